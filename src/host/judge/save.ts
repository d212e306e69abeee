import fs from 'node:fs/promises';
import path from 'node:path';
import { fingerprintOf } from '../../api/hashes';
import { failingCaseName, type Counterexample, type SavedFiles } from '../../api/judge/request';
import { solutionName } from '../../core/formats/file-names';
import type { Kind } from '../../core/kind';
import { loadFile, writeAtomically } from '../files';
import type { JudgeRequest } from './protocol';

/** Writes the puzzle, its solution file and the program's answer. That is named like a solution, so no search takes it for a grid. */
export async function saveCounterexample(
  { puzzle, expected, trial }: Counterexample,
  kind: Kind,
  { folder, isOurs }: NonNullable<JudgeRequest['save']>,
): Promise<SavedFiles> {
  await fs.mkdir(folder, { recursive: true });
  for (let number = 1; ; number++) {
    const file = path.join(folder, failingCaseName(kind, number));
    const files = { puzzle: file, expected: solutionName(file), got: solutionName(file.replace(/\w+$/, 'got')) };
    const writes = [
      [files.puzzle, puzzle],
      [files.expected, expected && `${expected}\n`],
      [files.got, trial.got && `${trial.got}\n`],
    ];
    if (!isOurs && (await Promise.all(writes.map(([name, text]) => holdsOther(name, text)))).includes(true)) continue;
    for (const [name, text] of writes) await writeAtomically(name, text);
    return files;
  }
}

async function holdsOther(file: string, text: string): Promise<boolean> {
  const loaded = await loadFile(file);
  if ('content' in loaded) return fingerprintOf(loaded.content) !== fingerprintOf(text);
  // Where the folder itself cannot be read, no number would be free. The write reports that.
  return fs.lstat(file).then(
    () => true,
    () => false,
  );
}
