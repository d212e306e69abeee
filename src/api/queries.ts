// What can be asked about a file without a search. Every answer is plain data.
import type { MoveList } from '../core/formats/answers/moves';
import { mayBeGrid } from '../core/formats/solution-file';
import type { Standing } from '../core/puzzles/puzzle';
import { reviewCollection } from './check-collection';
import { decode, type Content } from './decode';
import { exportQueries } from './exporting/queries';
import { isReadAsInVersion1 } from './migrations/version-1-reading';
import { findOtherStart } from './other-start';
import { bounded, PAGE, partQueries, summaryOf } from './parts';
import type { Opened } from './read';
import { readRows } from './rows';
import { replayQueries } from './scoring/replays';

export const queries = {
  summary: ({ puzzle, collection, problems, format, readings }: Opened) => ({
    puzzle: puzzle && summaryOf(puzzle),
    collection: collection && { kind: collection.kind, count: collection.count },
    problems,
    format,
    readings,
  }),

  isReadAsInVersion1: (opened: Opened, content: Content) => isReadAsInVersion1(opened, decode(content)),

  layout: ({ puzzle, cellMap }: Opened) => puzzle && cellMap && { picture: puzzle.picture(), cellMap },

  /** A valid answer comes with the bound that takes no search. Nothing solves what is not a puzzle. */
  standing({ puzzle }: Opened, answer: Content): Standing {
    return puzzle ? bounded(puzzle.standingOf(decode(answer)), puzzle) : { is: 'wrong' };
  },

  otherStart: (opened: Opened, answer: Content, writtenFor?: string) =>
    findOtherStart(opened, decode(answer), writtenFor),

  mayBeGrid: (_: Opened, answer: Content) => mayBeGrid(decode(answer)),

  review: ({ puzzle, collection }: Opened, answer: Content) =>
    collection ? reviewCollection(collection, decode(answer)) : puzzle?.review(decode(answer)),

  reviewList: ({ puzzle }: Opened, moves: MoveList) => puzzle?.review(moves),

  timeline: ({ puzzle }: Opened, moves?: readonly number[]) => puzzle?.timeline(moves),

  describeCell: ({ puzzle }: Opened, cell: number, moves?: readonly number[]) =>
    puzzle?.describeCell(cell, moves) ?? [],

  /** The index of the puzzle of a collection that begins on or above a line. */
  partAt: ({ collection }: Opened, line: number) =>
    collection &&
    Math.max(
      0,
      collection.lines.findLastIndex((first) => first <= line),
    ),

  /** The rows of a collection's solution file, as one text for each page. */
  rowPages({ collection }: Opened, answer: Content): string[] {
    const rows = collection ? readRows(decode(answer), collection.kind) : [];
    const pageAt = (at: number): string => rows.slice(at * PAGE, (at + 1) * PAGE).join('\n');
    return Array.from({ length: Math.ceil(rows.length / PAGE) }, (_, at) => pageAt(at));
  },

  ...partQueries,
  ...replayQueries,
  ...exportQueries,
};

export type Queries = typeof queries;
export type Answer<Name extends keyof Queries> = ReturnType<Queries[Name]>;
export type QueryArguments<Name extends keyof Queries> = Queries[Name] extends (
  opened: Opened,
  ...rest: infer Rest
) => unknown
  ? Rest
  : never;
