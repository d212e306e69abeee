// The table of formats. Each reads strictly, with no second guess, and writes what it reads.
import { readSquares } from './collections/blocks';
import { readBoardLines } from './collections/board-lines';
import { readHeaded } from './collections/headed';
import { readNumbered, readTotalled } from './grids/edges';
import { readGameId } from './grids/game-id';
import { readInline } from './grids/inline';
import { hasLetters, layoutOf, type Layout } from './grids/layout';
import { readList } from './grids/lists';
import { gridOf, readSheet, sheetOf } from './grids/sheet';
import { readSized } from './grids/sized';
import { readLake } from './lakes/lake-file';
import type { Format } from './format-names';
import type { Reading } from './reading';
import type { Outline } from './text/outline';
import { NO_SEPARATOR } from './text/tokens';

/** A grid's colours, or a lake's characters, row by row. */
export type Rows = readonly (readonly (number | string)[])[];

interface FormatEntry {
  /** The outline has a sample. */
  read(outline: Outline, format: Format): Reading;
  /** The lines for one puzzle. */
  write(rows: Rows): string[];
  /** The lines of a collection, from those of its puzzles. By default they follow one another. */
  join?(puzzles: string[][]): string[];
}

const readTable = (outline: Outline, layout: Layout): Reading => gridOf(readSheet(outline, layout));

const separated = (rows: Rows, separator = ','): string[] => rows.map((row) => row.join(separator));
const digits = (rows: Rows): string[] => rows.map((row) => row.map((cell) => cell.toString(36)).join(''));
const sized = (rows: Rows): string[] => [
  `${rows.length} ${rows[0].length} ${new Set(rows.flat()).size}`,
  ...separated(rows, ' '),
];
const lake = (rows: Rows): string[] => [`${rows.length} ${rows[0].length}`, ...separated(rows, '')];
const totals = (rows: Rows): number[] => rows[0].map((_, at) => rows.reduce((sum, row) => sum + Number(row[at]), 0));

export const FORMATS: Readonly<Record<Format, FormatEntry>> = {
  grid: {
    read: (outline) => readTable(outline, { ...layoutOf(outline), skipsNothing: true }),
    write: (rows) => separated(rows).map((row) => (/^\d\d+$/.test(row) ? `${row}.0` : row)),
  },
  table: { read: (outline) => gridOf(sheetOf(outline)), write: (rows) => ['sep=,', ...separated(rows)] },
  numbered: { read: readNumbered, write: (rows) => separated([rows[0].map((_, at) => at), ...rows]) },
  totalled: { read: readTotalled, write: (rows) => ['sep=,', ...separated([...rows, totals(rows)])] },
  digits: {
    read: (outline) => readTable(outline, { separator: NO_SEPARATOR, hasLetters: hasLetters(outline.sample) }),
    write: digits,
  },
  column: { read: (outline) => readTable(outline, { separator: ',' }), write: separated },
  sized: { read: readSized, write: sized },
  list: { read: readList, write: (rows) => [JSON.stringify(rows)] },
  inline: { read: readInline, write: (rows) => [separated(rows).join(' ')] },
  'game-id': {
    read: readGameId,
    write: (rows) => [`${rows[0].length}x${rows.length}:${digits(rows).join('').toUpperCase()}`],
  },
  lake: { read: readLake, write: lake },
  lines: { read: readBoardLines, write: (rows) => [digits(rows).join('')] },
  squares: { read: readSquares, write: separated, join: (all) => all.flatMap((lines) => ['', ...lines]).slice(1) },
  counted: {
    read: readHeaded,
    write: (rows) => [`${rows.length}`, ...digits(rows)],
    join: (all) => [`${all.length}`, ...all.flat()],
  },
  'until-0': {
    read: readHeaded,
    write: (rows) => [`${rows.length}`, ...separated(rows, ' ')],
    join: (all) => [...all.flat(), '0'],
  },
  boards: { read: readHeaded, write: sized },
  lakes: { read: readHeaded, write: lake },
};

/** The puzzles must suit the format: one unless it is a collection's, and squares or colours of one digit where it needs them. */
export function writePuzzles(format: Format, puzzles: readonly Rows[]): string {
  const entry = FORMATS[format];
  const all = puzzles.map((rows) => entry.write(rows));
  return `${(entry.join?.(all) ?? all.flat()).join('\n')}\n`;
}
