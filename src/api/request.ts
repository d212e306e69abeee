// What the solver is asked, and what it answers. Both are plain data.
import type { LossOptions, LossReport } from '../core/flood/review/losses';
import type { Problem } from '../core/formats/problem';
import type { Message } from '../core/message';
import type { Description } from '../core/puzzles/puzzle';
import { gapOf, type Solution } from '../core/puzzles/solution';
import type { Content } from './decode';
import type { PuzzleInput } from './read';

/** One puzzle to search. */
export interface SolveRequest extends LossOptions {
  readonly puzzle: PuzzleInput;
  /** Moves to play first. All else in the request is about the position that they reach. */
  readonly opening?: readonly number[];
  /** The best known so far. It is replayed before it is used. */
  readonly known?: Solution;
  /** Anyone's answer. The search starts from it, and then looks for the moves that it lost. */
  readonly answer?: Content;
  /** The same for a player's moves, which need not flood the grid. */
  readonly game?: readonly number[];
  /** What the puzzle's solution file holds for it. If that is valid, the search starts from it. */
  readonly saved?: Content;
  /** The same for the file beside the puzzle, if this solution goes elsewhere or nowhere. */
  readonly bypassed?: Content;
  /** A stopped run has searched it, so what is known is only replayed. */
  readonly isCarriedOver?: boolean;
}

export interface Limits {
  /** For each puzzle. */
  readonly seconds: number;
  /** These two are for all puzzles together. */
  readonly threads: number;
  readonly megabytes: number;
}

/** What a caller of the command or the library may ask for. */
export const LIMITS = {
  seconds: { least: 0, most: 1_000_000, usual: 10 },
  threads: { least: 1, most: 1024 },
  megabytes: { least: 1, most: 1_000_000, usual: 1024 },
} as const;

export interface Solved {
  readonly is: 'solved';
  readonly solution: Solution;
  readonly description: Description;
  readonly seconds: number;
  /** Warnings and notes from reading the puzzle. */
  readonly problems: readonly Problem[];
  /** Of the request's answer or game. */
  readonly lossReport?: LossReport;
  /** It was stopped while it still had time, and no proof. */
  readonly isCutShort?: boolean;
}

export type Outcome =
  | Solved
  /** The file is not a puzzle, or could not be read. `problems` holds at least one error. */
  | {
      readonly is: 'refused';
      readonly problems: readonly Problem[];
      /** Present for a collection, whose puzzles each need a request of their own. */
      readonly puzzleCount?: number;
    }
  /** The solver broke down. `best` is the last solution that it had reported. */
  | { readonly is: 'failed'; readonly reason: Message; readonly best?: Solution }
  /** It was stopped before it began. */
  | { readonly is: 'skipped' };

/** The best solution that a search had when it ended, however it ended. */
export function solutionOf(outcome: Outcome): Solution | undefined {
  return outcome.is === 'solved' ? outcome.solution : outcome.is === 'failed' ? outcome.best : undefined;
}

/** For a search that was stopped before its time was up. */
export function cutShort(outcome: Outcome): Outcome {
  return outcome.is === 'solved' && gapOf(outcome.solution) > 0 ? { ...outcome, isCutShort: true } : outcome;
}
