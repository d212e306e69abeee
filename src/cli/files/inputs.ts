// From the paths on the command line to the files to solve.
import fs from 'node:fs';
import path from 'node:path';
import { reasonFor } from '../../api/failures';
import { decode } from '../../api/decode';
import { searchFolder, type Folders } from '../../api/folder-search';
import { caseless } from '../../api/paths';
import { isSetAside } from '../../api/save';
import { HEAD_LENGTH } from '../../core/formats/likeness';
import { isSolutionName, solutionName } from '../../core/formats/file-names';
import { mayBeSolution } from '../../core/formats/solution-file';
import { loadFileSync, loadHeadSync } from '../../host/files';
import { t } from '../../words/language';
import { say } from '../../words/say';
import { describeSkipped } from '../../words/table';
import { identityOf, statOf } from './identity';
import { STANDARD_INPUT } from './standard-input';
import { anError, type Remark } from '../printing/remark';
import type { Terminal } from '../printing/terminal';

export interface Input {
  readonly file: string;
  readonly isStandardInput?: boolean;
  /** Why there is nothing to solve here. */
  readonly error?: Remark;
}

export const NO_PUZZLES = anError(() => t('table.noPuzzles'));

export const FOLDERS: Folders<string> = {
  list: async (folder) =>
    fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const [address, isFolder] = [path.join(folder, entry.name), entry.isDirectory()];
      return isFolder || entry.isFile() || statOf(address)?.isFile() ? { name: entry.name, address, isFolder } : [];
    }),
  head: async (file) => loadHeadSync(file, HEAD_LENGTH),
};

/** Each file once, in the order given, with folders searched. It tells what was left out. */
export async function findInputs(paths: readonly string[], terminal: Terminal): Promise<Input[]> {
  const found: Input[][] = [];
  for (const file of paths) {
    if (file === STANDARD_INPUT) found.push([{ file, isStandardInput: true }]);
    else found.push(statOf(file)?.isDirectory() ? await inputsIn(file, terminal) : [{ file }]);
  }
  const inputs = found.flat();
  const solutions = new Set(inputs.map(({ file }) => identityOf(solutionName(file))));
  const seen = new Set<string>();
  return inputs.flatMap((input): Input[] => {
    const { file } = input;
    // A link is an input of its own, since its solution goes beside it. The same name in another case is not.
    const key = input.isStandardInput ? file : `${identityOf(file)} ${caseless(path.resolve(file))}`;
    if (seen.has(key)) return [];
    seen.add(key);
    if (isSetAside(file) && inputs.length > 1) {
      terminal.tell(`${file}: note: ${t('printing.skippedCopy')}`);
      return [];
    }
    if (!isSolutionFile(file)) return [input];
    if (!solutions.has(identityOf(file))) return [{ file, error: anError(() => t('printing.isSolution')) }];
    // `*.csv` catches the last run's solutions along with their puzzles.
    terminal.tell(`${file}: note: ${t('printing.skippedSolution')}`);
    return [];
  });
}

async function inputsIn(folder: string, terminal: Terminal): Promise<Input[]> {
  const found = await searchFolder(folder, FOLDERS);
  const inputs = found
    .filter(({ is }) => is !== 'skipped')
    .map((each) => ({
      file: each.address,
      error: 'error' in each ? folderFault(each.error) : undefined,
    }));
  if (inputs.length === 0) return [{ file: folder, error: NO_PUZZLES }];
  const skipped = found.filter(({ is }) => is === 'skipped').map(({ address }) => path.relative(folder, address));
  if (skipped.length > 0) terminal.tell(`${folder}: note: ${describeSkipped(skipped)}`);
  return inputs;
}

export function folderFault(error: unknown): Remark {
  return anError(() => t('printing.folderUnreadable', { reason: say(reasonFor(error)) }));
}

function isSolutionFile(file: string): boolean {
  if (!isSolutionName(file)) return false;
  const loaded = loadFileSync(file);
  return 'content' in loaded && mayBeSolution(decode(loaded.content));
}
