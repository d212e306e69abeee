import type { Task } from '../../api/engine/searches';
import { gapOf, type Solution } from '../../core/puzzles/solution';
import { t } from '../../words/language';
import { say } from '../../words/say';
import type { PuzzleSnapshot } from '../model/analysis';
import type { Jobs } from '../model/jobs';
import type { Solutions } from '../model/solutions';
import { showProgress } from '../workbench/progress';
import { configuredLimits } from '../workbench/settings';

export interface WantedPuzzle {
  readonly key: string;
  readonly snapshot: PuzzleSnapshot;
  /** The best that is known. */
  readonly best?: Solution;
}

/** Searches for the solutions that a trace or a sheet shows. It remembers them, and writes no solution file. */
export class ExportSearches {
  constructor(
    private readonly jobs: Jobs,
    private readonly solutions: Solutions,
  ) {}

  /** One for each puzzle, or nothing if the user stops the search. A proven solution needs none. */
  async find(puzzles: readonly WantedPuzzle[]): Promise<Solution[] | undefined> {
    const found = puzzles.map(({ best }) => (best && gapOf(best) === 0 ? best : undefined));
    let failure: Error | undefined;
    const taskFor = ({ key, snapshot, best }: WantedPuzzle, at: number): Task => ({
      request: { puzzle: snapshot, known: best },
      finished: (outcome) => {
        if (outcome.is === 'solved') found[at] = this.solutions.record(key, outcome.solution);
        if (outcome.is === 'failed') failure = new Error(say(outcome.reason));
      },
    });
    const tasks = puzzles.flatMap((puzzle, at) => (found[at] ? [] : taskFor(puzzle, at)));
    if (tasks.length > 0) {
      const job = this.jobs.start('export', tasks, configuredLimits());
      const done = (): number => found.filter((solution) => solution).length;
      const describe = (): string =>
        puzzles.length > 1 ? t('sharing.solvingMany', { count: puzzles.length, done: done() }) : t('sharing.solving');
      showProgress(job, describe, () => done() / puzzles.length);
      await job.done;
      if (job.stopped.aborted) return undefined;
    }
    if (found.every((solution) => solution !== undefined)) return found;
    throw failure;
  }
}
