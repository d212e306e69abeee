// Keeps a run's answers, and its cases, in folders that `check` can score.
import fs from 'node:fs';
import path from 'node:path';
import { reasonFor } from '../../api/failures';
import type { Trial } from '../../api/judge/trials';
import type { Entrant } from '../../api/marking/entrants';
import { fileNamesOfCases, fileNamesOfEntrants, KEPT_FOLDERS } from '../../api/marking/file-names';
import { solutionName } from '../../core/formats/file-names';
import { inputOf, type Board } from '../../core/judge/board';
import type { CaseLabel } from '../../core/judge/case';
import type { Message } from '../../core/message';

/** The folder itself, or else a new one in it, so that nothing is replaced and no two runs are mixed. */
export function folderForRun(folder: string): string {
  const isUsed = Object.values(KEPT_FOLDERS).some((name) => fs.existsSync(path.join(folder, name)));
  if (!isUsed) return folder;
  for (let number = 2; ; number++) {
    const next = path.join(folder, `run-${number}`);
    if (!fs.existsSync(next)) return next;
  }
}

/** A file that cannot be written is no reason to lose a verdict, so it only leaves a `fault`. */
export class Keeper {
  fault?: Message;
  private readonly caseNames: readonly string[];
  private readonly entrantNames: readonly string[];

  constructor(
    private readonly folder: string,
    entrants: readonly Entrant[],
    cases: readonly CaseLabel[],
  ) {
    this.caseNames = fileNamesOfCases(cases);
    this.entrantNames = fileNamesOfEntrants(entrants);
    for (const name of this.entrantNames)
      this.attempt(() => fs.mkdirSync(path.join(folder, KEPT_FOLDERS.answers, name), { recursive: true }));
  }

  failuresOf(entrant: number): string {
    return path.join(this.folder, KEPT_FOLDERS.failures, this.entrantNames[entrant]);
  }

  /** `trials` has an entry for each program. With only one, the folder is to hold no puzzle but the one that fails. */
  keep(index: number, board: Board, trials: readonly (Trial | undefined)[]): void {
    const name = `${this.caseNames[index]}.${board.kind === 'lake' ? 'txt' : 'csv'}`;
    if (trials.length > 1) this.write(path.join(KEPT_FOLDERS.puzzles, name), inputOf(board));
    for (const [entrant, trial] of trials.entries()) {
      if (!trial?.isValid && !trial?.got) continue;
      const file = path.join(KEPT_FOLDERS.answers, this.entrantNames[entrant], solutionName(name));
      this.write(file, trial.got && `${trial.got}\n`);
    }
  }

  private write(file: string, text: string): void {
    this.attempt(() => {
      fs.mkdirSync(path.join(this.folder, path.dirname(file)), { recursive: true });
      fs.writeFileSync(path.join(this.folder, file), text, { flag: 'wx' });
    });
  }

  private attempt(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      this.fault ??= reasonFor(error);
    }
  }
}
