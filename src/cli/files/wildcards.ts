// `*` and `?` in paths, which cmd and PowerShell leave to each program.
import path from 'node:path';
import type { Command } from 'commander';
import { inNaturalOrder } from '../../api/folder-search';
import { IGNORES_CASE } from '../../api/paths';
import { t } from '../../words/language';
import { namesIn, statOf } from './identity';

const WILDCARD = /[*?]/;

/** Replaces a subcommand's arguments, which are all paths, by the files that they match. */
export function expandWildcards(command: Command): void {
  command.processedArgs = command.processedArgs.map((given: string | string[] | undefined) => {
    if (typeof given !== 'string') return given?.flatMap(matchesOf);
    const matches = matchesOf(given);
    if (matches.length > 1)
      command.error(`error: ${t('usage.matchesSeveral', { pattern: given, count: matches.length })}`);
    return matches[0];
  });
}

/** As in a shell, a pattern that matches nothing stands for itself. So does the name of a file that exists. */
function matchesOf(pattern: string): string[] {
  const isFolder = ['/', path.sep].some((slash) => pattern.endsWith(slash));
  const found = search(pattern).filter((file) => (isFolder ? statOf(file)?.isDirectory() : statOf(file)));
  return found.length > 0 ? found : [pattern];
}

function search(pattern: string): string[] {
  const { dir, base } = path.parse(pattern);
  if (!WILDCARD.test(pattern) || base === '' || statOf(pattern)) return [pattern];
  return search(dir).flatMap((folder) => {
    const names = WILDCARD.test(base) ? namesIn(folder || '.').filter(matcherFor(base)) : [base];
    return names.sort(inNaturalOrder).map((name) => path.join(folder, name));
  });
}

/** Brackets and braces are plain text, as they are in cmd. Only a dot matches the dot of a hidden file. */
function matcherFor(pattern: string): (name: string) => boolean {
  const source = pattern
    .normalize()
    .replace(/[\\^$.+()[\]{}|]/g, '\\$&')
    .replaceAll('?', '.')
    .replace(/\*+/g, '.*');
  const expression = new RegExp(`^${source}$`, IGNORES_CASE ? 'isu' : 'su');
  return (name) => (pattern.startsWith('.') || !name.startsWith('.')) && expression.test(name.normalize());
}
