// What the command knows of a puzzle once it is done with it.
import type { Outcome } from '../../api/request';
import type { PuzzleResult } from '../../api/table';
import { refusal, type Problem } from '../../core/formats/problem';
import { t } from '../../words/language';
import { anError, type Remark } from './remark';

/** What to say on standard error about a file, or about one of its puzzles. */
export interface Remarks {
  readonly file: string;
  /** From 1, in a collection. */
  readonly index?: number;
  readonly remarks: readonly Remark[];
}

/** An error may come with a solution, as when that could not be written. */
export interface Result extends PuzzleResult, Remarks {
  /** The file that now holds the solution, or one as good that was there before. */
  readonly saved?: { readonly file: string; readonly kept: boolean };
  /** From reading the puzzle, and the collection that it is in. */
  readonly problems?: readonly Problem[];
  /** An error that many puzzles of a collection have, so it is told only once, and is not among the remarks. */
  readonly sharedError?: Remark;
  /** The solution is a row that a stopped run had saved. */
  readonly isCarriedOver?: boolean;
}

export const NOT_REACHED = anError(() => t('printing.notReached'));

export function errorOf({ remarks, sharedError }: Result): Remark | undefined {
  return remarks.find(({ severity }) => severity === 'error') ?? sharedError;
}

export function failure(file: string, error: Remark): Result {
  return { file, remarks: [error] };
}

export function refused(file: string, problems: readonly Problem[]): Result {
  return { file, remarks: problems, problems };
}

export function resultOf(file: string, outcome: Outcome): Result {
  switch (outcome.is) {
    case 'solved': {
      const { solution, description, seconds, problems } = outcome;
      return { file, solution, description, seconds, remarks: problems, problems };
    }
    case 'refused':
      return refused(file, outcome.problems);
    case 'failed':
      return { ...failure(file, refusal(outcome.reason)), solution: outcome.best };
    case 'skipped':
      return failure(file, NOT_REACHED);
  }
}
