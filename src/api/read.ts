import { FILE_TOO_LARGE, MOST_BYTES } from '../core/formats/limits';
import { refusal } from '../core/formats/problem';
import { readPuzzle } from '../core/formats/read';
import type { Collection, Reading, ReadOptions } from '../core/formats/reading';
import { DEFAULT_START, startCell } from '../core/formats/start';
import { message } from '../core/message';
import { floodPuzzle } from '../core/puzzles/flood';
import { lakePuzzle } from '../core/puzzles/lake';
import type { Puzzle } from '../core/puzzles/puzzle';
import { decode, type Content } from './decode';

/** All that decides what a puzzle is. */
export interface PuzzleInput extends ReadOptions {
  readonly content: Content;
  /** A grid's start cell, in the words of the setting. By default the top-left one. A lake ignores it. */
  readonly start?: string;
}

/** It holds a puzzle, a collection, or at least one error. */
export interface Opened extends Omit<Reading, 'grid' | 'lake' | 'collection'> {
  readonly puzzle?: Puzzle;
  readonly collection?: OpenedCollection;
}

/** Its puzzles are read one at a time, when they are wanted. */
export interface OpenedCollection extends Pick<Collection, 'kind' | 'lines'> {
  readonly count: number;
  /** What reads as the puzzle at an index from 0, with the file's line numbers. */
  part(index: number): PuzzleInput;
}

/** Reads a file of either kind of puzzle. It never throws. */
export function openPuzzle({ content, start, ...options }: PuzzleInput): Opened {
  if (content.length > MOST_BYTES) return { problems: [FILE_TOO_LARGE] };
  try {
    const text = decode(content);
    const { grid, lake, collection, ...reading } = readPuzzle(text, options);
    if (collection) return { collection: openCollection(text, collection, start), ...reading };
    if (!grid) return { puzzle: lake && lakePuzzle(lake), ...reading };
    const cell = startCell(grid, start ?? DEFAULT_START);
    if (typeof cell !== 'number') return { ...reading, cellMap: undefined, problems: [cell, ...reading.problems] };
    return { puzzle: floodPuzzle({ ...grid, start: cell }), ...reading };
  } catch (error) {
    // The reader reports bad input itself, so this is the machine failing, as when memory runs out.
    return { problems: [refusal(message('fileUnreadable', { cause: (error as Error).message }))] };
  }
}

function openCollection(text: string, collection: Collection, start: string | undefined): OpenedCollection {
  const { kind, partFormat: format, starts, ends, lines } = collection;
  const part = (index: number): PuzzleInput => ({
    content: text.slice(starts[index], ends[index]),
    start,
    format,
    firstLine: lines[index],
  });
  return { kind, lines, count: lines.length, part };
}
