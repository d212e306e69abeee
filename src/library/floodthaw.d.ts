// The library's types, as its users get them. The results have the fields of the command's JSON.

/** A number, or a name as the grid writes it. */
type Colour = number | string;

/** The text or bytes of a file in any format that the command reads, its lines, or its rows of cells. */
type Puzzle = string | Uint8Array | readonly string[] | readonly (readonly Colour[])[];

interface Problem {
  severity: 'error' | 'warning' | 'note';
  message: string;
  /** Both count from 1. */
  line?: number;
  column?: number;
}

interface FloodProgress<Move extends Colour = Colour> {
  kind: 'flood';
  moves: Move[];
  /** Proven: no solution has fewer moves. */
  lowerBound: number;
  /** Whether `lowerBound` equals the number of moves. */
  optimal: boolean;
  limitedBy?: 'memory';
  days?: undefined;
  meeting?: undefined;
}

interface LakeProgress {
  kind: 'lake';
  days: number;
  /** Both count from 1. */
  meeting: { row: number; column: number };
  moves?: undefined;
  lowerBound?: undefined;
  optimal?: undefined;
}

/** Present where a game ID has a limit on moves. */
interface MoveLimit {
  moveLimit?: number;
  withinLimit?: boolean;
}

interface Finished extends MoveLimit {
  seconds: number;
  /** Warnings and notes from reading the puzzle. */
  problems: Problem[];
}

interface Loss {
  /** From 1. With `lastMove`, the cost is for the moves from this one to that. */
  move: number;
  lastMove?: number;
  played: Colour;
  better?: Colour;
  cost: number;
  proven: boolean;
  shorterBy: number;
  finish?: readonly Colour[];
}

export interface Options {
  /** Seconds for the search, 10 by default. A proof ends it sooner. */
  time?: number;
  /** Where a flood starts: `top-left` by default, another corner, `centre`, or `row,column` counted from 1. */
  start?: string;
  /** A name that the command's `--format` takes, for a text that can be read in two ways. */
  format?: string;
  /** Every core by default. Calls that run at once share them. A browser gives each puzzle one thread. */
  threads?: number;
  /** Megabytes for the search, 1024 by default. */
  memory?: number;
  /** Ends the search, with the best so far. */
  signal?: AbortSignal;
  /** Hears of each shorter solution and each higher bound, once a search has taken more than a moment. */
  onProgress?(best: FloodProgress): void;
}

export type Solution = (FloodProgress | LakeProgress) & Finished;

export interface Check extends MoveLimit {
  kind: 'flood' | 'lake';
  valid: boolean;
  /** The same in words. */
  verdict: string;
  /** With lines and columns in the answer. In a list of moves, each is a line. */
  problems: Problem[];
  puzzleWarnings?: Problem[];
  /** A grid's moves, and the cells that they leave. */
  length?: number;
  cellsLeft?: number;
  /** For valid moves: the fewest that were found, and whether these are proven best. */
  best?: number;
  lowerBound?: number;
  optimal?: boolean;
  losses?: readonly Loss[];
  /** The first loss, if it is proven. */
  mistake?: { move: number; played: Colour; better?: Colour; optimalMoves: readonly Colour[] };
  /** A lake's true day, and the one in the answer. */
  days?: number;
  claimedDays?: number;
}

export type Order = (
  | { kind: 'grid'; colors?: number; optimum?: number; greedyLoses?: boolean }
  | { kind: 'lake'; shape?: 'natural' | 'random' | 'solid' | 'channel'; days?: number }
) & {
  /** The side of a square, or `ROWSxCOLUMNS`. */
  size?: number | string;
  /** The same order and seed give the same text on every machine. */
  seed?: number;
  /** Rejects the promise with its reason. */
  signal?: AbortSignal;
};

/** What each function rejects with when its input is bad. Its message is that of the first error. */
export interface InputError extends Error {
  name: 'InputError';
  problems: Problem[];
}

/** Finds the fewest moves that flood a grid, or the day on which the swans of a lake meet. */
export function solve(
  rows: readonly (readonly number[])[],
  options?: Options,
): Promise<FloodProgress<number> & Finished>;
export function solve(puzzle: Puzzle, options?: Options): Promise<Solution>;

/** Replays an answer: the text or bytes of a solution file, a grid's moves, or a lake's day. A wrong answer is a result, not an error. */
export function check(
  puzzle: Puzzle,
  answer: string | Uint8Array | number | readonly Colour[],
  options?: Options,
): Promise<Check>;

/** Makes a puzzle, and gives the text that `floodthaw generate` prints. */
export function generate(order: Order): Promise<string>;

// Without this, the names above that are not marked would be exported too.
export {};
