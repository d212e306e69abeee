// Reading goes in stages: bytes to text (text.ts), text to lines or fields (text.ts, table.ts), and those to a puzzle
// (grid-file.ts, lake-file.ts). No stage keeps a position for each cell: a range is worked out from its line on demand.
import type { Grid } from '../flood/grid';
import type { Lake } from '../lake/lake';
import type { CellMap } from './cell-map';
import { readGrid } from './grid-file';
import { readLake } from './lake-file';
import { FILE_TOO_LARGE, MOST_BYTES } from './limits';
import type { Problem } from './problem';
import { HEAD_LENGTH, isMostlyLake, LAKE_HEADER } from './recognise';
import { isRowsOfDigits } from './solution-file';
import { decode, firstLines, rangeIn, type Content } from './text';
import { quoted, refusal } from './wording';

/** It holds a grid, a lake, or at least one error. */
export interface Reading {
  readonly grid?: Grid;
  readonly lake?: Lake;
  /** Present with a grid or a lake. */
  readonly cellMap?: CellMap;
  readonly problems: readonly Problem[];
}

/** How many lines decide which kind of puzzle a text is meant to be. */
const TELLING_LINES = 4;

export function readPuzzle(content: Content): Reading {
  if (content.length > MOST_BYTES) return { problems: [FILE_TOO_LARGE] };
  const text = decode(content);
  if (text.includes('\0')) return refuse('This is not a puzzle: it is a binary file, not text.');
  const lines = firstLines(text, TELLING_LINES);
  if (lines.length === 0) return refuse('This is not a puzzle: the file is empty.');

  const starts = lines.map((line) => line.text.slice(0, HEAD_LENGTH).trim());
  if (isMeantAsLake(starts)) return readLake(text);
  const range = rangeIn(lines[0]);
  if (!isMeantAsGrid(starts)) {
    const expected =
      'A grid is rows of whole numbers with commas between them, and a lake is rows of “.”, “X” and “L”.';
    return refuse(`This is not a puzzle: it begins with ${quoted(starts[0])}. ${expected}`, range);
  }
  if (isRowsOfDigits(text)) return refuse('These rows of digits need commas between their cells.', range);
  return readGrid(text);
}

function isMeantAsLake(lines: readonly string[]): boolean {
  if (!LAKE_HEADER.test(lines[0])) return isMostlyLake(lines.join(''));
  // Two numbers with a tab between them may also be a row of a grid.
  return lines.length === 1 ? !lines[0].includes('\t') : !/\d/.test(lines[1]) || isMostlyLake(lines.slice(1).join(''));
}

/** Whether there are more numbers than words. */
function isMeantAsGrid(lines: readonly string[]): boolean {
  const words = lines.join(' ').match(/[^\s,;|"]+/g) ?? [];
  return words.filter((word) => Number.isFinite(Number(word))).length * 2 > words.length;
}

function refuse(...problem: Parameters<typeof refusal>): Reading {
  return { problems: [refusal(...problem)] };
}
