import type { LossOptions, LossReport } from '../flood/review/losses';
import type { SearchResources } from '../flood/search/resources';
import type { MoveList } from '../formats/answers/moves';
import type { Symbols } from '../formats/colours/symbols';
import type { Thaw } from '../lake/fast-thaw';
import type { Message } from '../message';
import type { Picture } from './picture';
import type { Place } from './place';
import type { Review } from './review';
import type { Solution } from './solution';
import type { Timeline } from './timeline';

/** A puzzle of either kind. It lives on the thread that read it. An `answer` is the text of anyone's solution file. */
export interface Puzzle {
  readonly description: Description;
  /** Blocks until it has a proof or is told to stop. Reports every improvement on the way, the last included. */
  solve(context: SolveContext): Solution;
  /** Whether an answer solves this puzzle. */
  standingOf(answer: string): Standing;
  /** Finds every fault in an answer. */
  review(answer: string | MoveList): Review;
  /** Searches for the moves that made a game longer. Nothing if one of them is not a colour. */
  findLosses?(
    game: readonly number[],
    best: Solution,
    resources: SearchResources,
    options: LossOptions,
  ): LossReport | undefined;
  /** What is left to solve after `moves`. Nothing if one of them is not a colour. */
  after?(moves: readonly number[]): Puzzle | undefined;
  /** The same grid from another start cell. Nothing if the grid has no such cell, or starts there already. */
  from?(start: string): Puzzle | undefined;
  /** A lower bound on the cost that takes no search. */
  quickBound(): number;
  picture(): Picture;
  /** A grid plays `moves`. A lake needs none. */
  timeline(moves?: readonly number[]): Timeline;
  /** What a cell is, how large its region is, and when it changes. */
  describeCell(cell: number, moves?: readonly number[]): Message[];
}

export type Description = { readonly rows: number; readonly columns: number } & (
  | { readonly kind: 'lake' }
  | {
      readonly kind: 'grid';
      readonly colours: number;
      /** Absent for the top-left cell. */
      readonly start?: Place;
      readonly symbols?: Symbols;
      /** The most moves that its file allows a solution. */
      readonly moveLimit?: number;
    }
);

export function symbolsOf(description: Description): Symbols | undefined {
  return description.kind === 'grid' ? description.symbols : undefined;
}

export function moveLimitOf(description: Description | undefined): number | undefined {
  return description?.kind === 'grid' ? description.moveLimit : undefined;
}

export interface SolveContext extends SearchResources {
  readonly thaw: Thaw;
  /** A solution to start from. The search ends once it meets this one's bound. */
  readonly known?: Solution;
  readonly report: (solution: Solution) => void;
}

/** How an answer stands against a puzzle. */
export type Standing =
  | { readonly is: 'valid'; readonly solution: Solution }
  /** It reads as a solution, but not of this puzzle. A list of moves can still be played as far as it goes. */
  | { readonly is: 'wrong'; readonly moves?: readonly number[] }
  /** It is some other file, or holds someone's own words. Those may stand around a valid answer. */
  | { readonly is: 'foreign'; readonly solution?: Solution };

export function solutionIn(standing: Standing | undefined): Solution | undefined {
  return standing?.is === 'valid' ? standing.solution : undefined;
}
