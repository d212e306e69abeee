// What a run is given, what it reports, and how it gets one puzzle searched.
import { firstError, type Problem } from '../../core/formats/problem';
import { message } from '../../core/message';
import { gapOf, type Solution } from '../../core/puzzles/solution';
import type { CollectionSummary, PuzzleSummary } from '../parts';
import type { Outcome, SolveRequest } from '../request';
import type { Policy } from '../save';
import type { Source } from '../source';
import type { Ports } from './ports';
import type { LostRows, RowSaving } from './rows-file';
import type { Searches, SearchSettings } from './searches';
import type { Saving } from './write';

export interface Run<File, Address> extends Ports<File, Address>, SearchSettings {
  readonly policy: Policy;
  /** The least time between two writes of a collection's solution file. */
  readonly saveMilliseconds: number;
  /** The run hands over no more of a collection's puzzles until the promise for `queued` resolves. */
  listen(event: RunEvent<File, Address>): Promise<void> | void;
}

/** One puzzle of a run. It is the same object in each event about it. */
export interface Subject<File> {
  readonly file: File;
  /** From 0, in a collection. */
  readonly index?: number;
  /** Present if it was read before its search, as it always is where solutions are remembered. */
  readonly puzzle?: PuzzleSummary;
}

/** Every file is `ended` once. Every puzzle is `queued`, in its file's order, and then `searched`, in any order. */
export type RunEvent<File, Address> =
  /** A file has turned out to hold several puzzles. If it was `queued` as one, that is withdrawn. */
  | { readonly is: 'collection'; readonly file: File; readonly count: number }
  /** A collection's turn has come. */
  | {
      readonly is: 'opened';
      readonly file: File;
      readonly source: Source;
      readonly collection: CollectionSummary;
      /** From reading the file as a whole. */
      readonly problems: readonly Problem[];
      /** How many rows a stopped run has left, if this one carries on from them. */
      readonly carriedRows?: number;
    }
  | { readonly is: 'queued'; readonly subject: Subject<File> }
  | { readonly is: 'improved'; readonly subject: Subject<File>; readonly solution: Solution }
  | {
      readonly is: 'searched';
      readonly subject: Subject<File>;
      readonly outcome: Outcome;
      /** The solution is a row that a stopped run had saved. */
      readonly isCarriedOver?: boolean;
      /** Resolves once its row is on the disk, or cannot get there. A single puzzle's is told when its file has ended. */
      readonly rowSaving?: Promise<RowSaving<Address>>;
    }
  | {
      readonly is: 'ended';
      readonly file: File;
      /** Absent if there was nothing to save. */
      readonly saving?: Saving<Address>;
      readonly rows?: { readonly lost?: LostRows; readonly isComplete: boolean };
    };

/** What reading a puzzle before its search has shown. */
export interface Foreknown {
  readonly problems: readonly Problem[];
  /** The best of the saved solution and the remembered one. */
  readonly known?: Solution;
}

/** Searches a puzzle, unless what is known of it is final. What it finds is remembered. */
export async function searchOne<File, Address>(
  run: Run<File, Address>,
  searches: Searches,
  subject: Subject<File>,
  request: Omit<SolveRequest, 'known'>,
  { problems, known }: Foreknown = { problems: [] },
): Promise<Outcome> {
  const { puzzle } = subject;
  const { solutions } = run.store;
  const record = (solution: Solution): Solution =>
    solutions && puzzle ? solutions.record(puzzle.key, solution) : solution;
  if (firstError(problems)) return { is: 'refused', problems };
  if (puzzle && known && (request.isCarriedOver || gapOf(known) === 0))
    return { is: 'solved', solution: record(known), description: puzzle.description, seconds: 0, problems };
  const improved = (solution: Solution): void =>
    void run.listen({ is: 'improved', subject, solution: record(solution) });
  const outcome = await searches.solve({ known, ...request }, improved);
  return outcome.is === 'solved' ? { ...outcome, solution: record(outcome.solution) } : outcome;
}

/** For a failure that no file explains, as when memory runs out. */
export function brokenDown(error: unknown): Outcome {
  return {
    is: 'failed',
    reason: message('solverFailed', { cause: error instanceof Error ? error.message : String(error) }),
  };
}
