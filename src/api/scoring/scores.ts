// The rows of a table of scores, and what they add up to.
import type { Loss } from '../../core/flood/review/losses';
import { firstError, type Problem } from '../../core/formats/problem';
import type { Review } from '../../core/puzzles/review';
import { boundOf, costOf, gapOf, type Solution } from '../../core/puzzles/solution';
import { worstStretchIn, type WorstStretch } from '../../core/puzzles/worst-stretch';
import { mistakeIn, type Mistake } from '../check';
import type { Comparer } from './comparer';
import { duelBetween, type Duel } from './duel';
import type { Pairing } from './pairing';
import type { ReplayedFile } from './replay-file';
import type { Absence, ReplayedPuzzle } from './replays';
import type { Unpaired } from './sets';

export type Status = Review['is'] | Absence | 'unpaired';

/** All that is known without a search. `files` has an entry for each of the pairing's puzzles. */
export interface Replayed<Address> {
  readonly pairing: Pairing<Address>;
  readonly files: readonly ReplayedFile[];
}

/** One set's answer to one puzzle. */
export interface Score<Address> {
  /** These two are absent if the answer is unpaired. */
  readonly puzzle?: Address;
  readonly of?: ReplayedPuzzle;
  readonly whyUnpaired?: Unpaired<Address>['reason'];
  readonly set: Address;
  /** Absent if no file, or more than one, is named after the puzzle. */
  readonly answer?: Address;
  /** The files that are named after it, if there are several. */
  readonly rivals?: readonly Address[];
  /** Of its row, in the answers to a collection. */
  readonly line?: number;
  readonly status: Status;
  readonly review?: Review;
  /** Why it does not count: an error in the answer or, if it is unchecked, in the puzzle. */
  readonly fault?: Problem;
  /** Of a valid answer to a grid. */
  readonly moves?: number;
  readonly best?: Solution;
  readonly excess?: number;
  readonly isOptimal: boolean;
  readonly mistake?: Mistake;
  readonly losses?: readonly Loss[];
  /** Where no mistake is proven. */
  readonly worstStretch?: WorstStretch;
}

export interface Total<Address> {
  /** Absent where it is of all the answers to one puzzle. */
  readonly set?: Address;
  readonly count: number;
  readonly statuses: Readonly<Record<Status, number>>;
  /** The answers that are proven optimal. */
  readonly optimal: number;
  /** These are of the valid answers to grids. All but `moves` wait until each of those has been compared. */
  readonly moves?: number;
  readonly best?: number;
  readonly gap?: number;
  readonly excess?: number;
}

export interface Scores<Address> {
  /** Puzzle by puzzle, so that the answers to each stand together, and then those that are unpaired. */
  readonly rows: readonly Score<Address>[];
  readonly totals: readonly Total<Address>[];
  readonly isOfOnePuzzle: boolean;
  /** What concerns a file and no single row: doubts about how a puzzle was read, and rows of answers left over. */
  readonly problems: readonly { readonly file: Address; readonly problem: Problem }[];
}

export function scoresOf<Address>({ pairing, files }: Replayed<Address>, comparer: Comparer): Scores<Address> {
  const { puzzles, sets } = pairing;
  const paired = files.flatMap((file, at) =>
    file.puzzles.flatMap((of) => {
      const best = comparer.bestOf(of);
      return of.replays.map((entry, set): Score<Address> => {
        const named = sets[set].files[at];
        const replay = typeof entry === 'string' ? undefined : entry;
        const moves = replay?.solution?.moves.length;
        const isOptimal = best !== undefined && moves === boundOf(best);
        const lossReport = replay && comparer.lossesIn(replay);
        const mistake = mistakeIn(lossReport);
        return {
          puzzle: puzzles[at],
          of,
          set: sets[set].address,
          answer: named.length === 1 ? named[0] : undefined,
          rivals: named.length > 1 ? named : undefined,
          line: replay?.line,
          status: typeof entry === 'string' ? entry : entry.review.is,
          review: replay?.review,
          fault: firstError(replay?.review.problems ?? of.problems),
          moves,
          best,
          excess: best && moves !== undefined ? moves - costOf(best) : undefined,
          isOptimal,
          mistake,
          worstStretch: mistake ? undefined : worstStretchIn(lossReport?.losses ?? [], moves ?? 0),
          losses: isOptimal ? [] : lossReport?.losses,
        };
      });
    }),
  );
  const problems = files.flatMap((file, at) => [
    ...[file, ...file.puzzles]
      .flatMap(({ problems }) => problems.filter(({ severity }) => severity === 'warning'))
      .map((problem) => ({ file: puzzles[at], problem })),
    ...file.surplus.flatMap((problem, set) => (problem ? { file: sets[set].files[at][0], problem } : [])),
  ]);
  const unpaired = pairing.unpaired.map(({ file, set, reason }): Score<Address> => ({
    set,
    answer: file,
    status: 'unpaired',
    whyUnpaired: reason,
    isOptimal: false,
  }));
  const rows = [...paired, ...unpaired];
  const isOfOnePuzzle = paired.length === sets.length;
  const rowsOf = (set: Address, at: number): Score<Address>[] => [
    ...column(paired, at, sets.length),
    ...unpaired.filter((row) => row.set === set),
  ];
  const totals = isOfOnePuzzle
    ? [countsOf(rows)]
    : sets.map(({ address }, at) => ({ set: address, ...totalOf(rowsOf(address, at)) }));
  return { rows, totals, isOfOnePuzzle, problems };
}

/** Nothing unless there are exactly two totals, with a grid in common. */
export function duelOf<Address>({ rows, totals }: Scores<Address>): Duel<Address> | undefined {
  if (totals.length !== 2) return undefined;
  const paired = rows.filter(({ status }) => status !== 'unpaired');
  const sets = paired.slice(0, 2).map(({ set }) => set);
  const lengths = column(paired, 0, 2).map(({ moves }, at) => [moves, paired[2 * at + 1].moves]);
  return duelBetween(sets, lengths);
}

function column<Row>(rows: readonly Row[], set: number, sets: number): Row[] {
  return Array.from({ length: rows.length / sets }, (_, puzzle) => rows[puzzle * sets + set]);
}

function countsOf<Address>(rows: readonly Score<Address>[]): Total<Address> {
  const statuses = { valid: 0, wrong: 0, unreadable: 0, missing: 0, ambiguous: 0, unpaired: 0, unchecked: 0 };
  for (const { status } of rows) statuses[status]++;
  const optimal = rows.filter(({ isOptimal }) => isOptimal).length;
  return { count: rows.length, statuses, optimal };
}

function totalOf<Address>(rows: readonly Score<Address>[]): Total<Address> {
  const solved = rows.filter(({ moves }) => moves !== undefined);
  if (solved.length === 0) return countsOf(rows);
  const moves = sum(solved.map((row) => row.moves ?? 0));
  const bests = solved.map(({ best }) => best).filter((best) => best !== undefined);
  if (bests.length < solved.length) return { ...countsOf(rows), moves };
  const best = sum(bests.map(costOf));
  return { ...countsOf(rows), moves, best, gap: sum(bests.map(gapOf)), excess: moves - best };
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
