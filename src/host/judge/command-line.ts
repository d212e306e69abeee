// From the text of a command to what is started.
import * as shlex from 'shlex';
import which from 'which';
import { message } from '../../core/message';
import { IS_WINDOWS } from '../platform';
import { Refusal } from './refusal';

export interface Invocation {
  readonly file: string;
  readonly parameters: readonly string[];
  /** Then `file` is a whole line for the system's shell. */
  readonly needsShell?: boolean;
}

/** A word with its quotes. On Windows, backslashes and apostrophes are only parts of paths. */
const WORD = IS_WINDOWS ? /(?:"[^"]*"|[^\s"|&<>])+/g : /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\|&;<>])+/gs;

/** Text in which a shell expands nothing, and what it expands elsewhere. */
const LITERAL = /\\.|'[^']*'|"(?:\\.|[^"\\$`])*"/gs;
const EXPANSION = IS_WINDOWS ? /%\w+%/ : /[$`*]|(^|\s)~/;

/** What to try for a tool that goes by several names. On Windows, `python3` is mostly a stub that opens the Store. */
const OTHER_NAMES = new Map([
  ['python3', IS_WINDOWS ? ['python', 'py'] : ['python']],
  ['g++', ['clang++', 'c++']],
  ['gcc', ['clang', 'cc']],
  ['node', [process.execPath]],
]);

export function wordsOf(command: string): string[] {
  if (/["']/.test(command.replace(WORD, ''))) throw new Refusal(message('commandUnclosedQuote', {}));
  return (command.match(WORD) ?? []).map(unquoted);
}

export function afterFirstWord(command: string): string {
  return command.replace(new RegExp(WORD.source, 's'), '');
}

/** Takes `cd folder && rest` apart. */
export function splitAtChangeOfFolder(command: string): { folder?: string; rest: string } {
  const [change = '', folder] = new RegExp(`^\\s*cd\\s+(${WORD.source})\\s*(?:&&|;)`, 's').exec(command) ?? [];
  return { folder: folder && unquoted(folder), rest: command.slice(change.length) };
}

/** Changes some of a command's words, and quotes those so that each stays one word. */
export function withWords(command: string, change: (word: string, index: number) => string): string {
  let index = 0;
  return command.replace(WORD, (written) => {
    const changed = change(unquoted(written), index++);
    return changed === unquoted(written) ? written : quoted(changed);
  });
}

/** Only a command with pipes, redirections, variables or the like gets a shell, which adds to every case's time. */
export function invocationOf(command: string): Invocation {
  const [file, ...parameters] = wordsOf(command);
  if (!file) throw new Refusal(message('commandEmpty', {}));
  const hasOperator = command.replace(WORD, '').trim() !== '';
  const needsShell = hasOperator || /^\s*\w+=/.test(command) || EXPANSION.test(command.replace(LITERAL, '_'));
  return needsShell ? { file: command, parameters: [], needsShell } : { file, parameters };
}

/** The name under which this machine has a tool. */
export function installedName(tool: string): string {
  const others = OTHER_NAMES.get(tool);
  const isInstalled = (name: string): boolean => !/^$|\\WindowsApps\\/.test(which.sync(name, { nothrow: true }) ?? '');
  return (others && [tool, ...others].find(isInstalled)) ?? tool;
}

function unquoted(word: string): string {
  return IS_WINDOWS ? word.replaceAll('"', '') : (shlex.split(word)[0] ?? '');
}

/** A shell sees no variable in `'NAME=value'`, so the name stays outside. */
export function quoted(word: string): string {
  const name = /^\w+=/.exec(word)?.[0] ?? '';
  return IS_WINDOWS ? `"${word}"` : name + shlex.quote(word.slice(name.length));
}
