import { decode, firstLines } from './text';

/** How much of a file `recognise` looks at, in characters. */
export const HEAD_LENGTH = 8192;

/** A lake's first line: its rows and columns. */
export const LAKE_HEADER = /^\s*(\d+)[ \t]+(\d+)\s*$/;

export const SEPARATORS = [',', ';', '\t', '|'];

/** A puzzle with a slip in it is still a puzzle, and its owner wants to hear of the slip. */
const SOUND_SHARE = 0.75;

/** A single row is taken for a grid only at a length that suggests that the head ends inside it. */
const LONG_ROW = 256;

/**
 * Says from the start of a file whether it is meant as a puzzle. In doubt it says no, so that other files are left
 * alone; the reader accepts more than this does.
 */
export function recognise(head: string): 'flood' | 'lake' | undefined {
  const lines = firstLines(decode(head.slice(0, HEAD_LENGTH)), 64).map(({ text }) => text.trim());
  if (lines.length === 0) return undefined;
  if (isLake(lines)) return 'lake';
  return isGrid(lines) ? 'flood' : undefined;
}

/** Whether most of a text is water, ice and swans. */
export function isMostlyLake(text: string): boolean {
  return text.length > 0 && text.replace(/[^.XL]/gi, '').length >= text.length * SOUND_SHARE;
}

function isLake(lines: readonly string[]): boolean {
  if (LAKE_HEADER.test(lines[0])) return isMostlyLake(lines.slice(1).join(''));
  // Dots and crosses draw many things. Without a header, it takes a swan.
  const cells = lines.join('');
  return /^[.XL]+$/i.test(cells) && /L/i.test(cells) && cells.includes('.') && lines[0].length === lines[1]?.length;
}

function isGrid(lines: readonly string[]): boolean {
  const separator = SEPARATORS.find((candidate) => lines[0].includes(candidate));
  if (!separator) return false;
  const rows = lines.map((line) => line.split(separator).map((cell) => cell.replaceAll('"', '').trim()));
  const columns = rows[0].filter(Boolean).length;
  if (columns < (rows.length > 1 ? 2 : LONG_ROW) || !coloursAmong(rows[0])) return false;
  const colours = coloursAmong(rows.flat());
  if (!colours || isNumbered(rows)) return false;
  // Colours are few, or are numbered from 0 with at most one to a cell. Years, prices and identifiers are neither.
  const bound = Math.max(columns ** 2, colours.length, 10);
  return colours.every((colour) => colour <= bound) || new Set(colours).size <= colours.length / 4;
}

/** The whole numbers among some cells, unless too many of the cells hold something else. */
function coloursAmong(cells: readonly string[]): number[] | undefined {
  const filled = cells.filter(Boolean);
  const colours = filled.filter((cell) => /^\d+$/.test(cell)).map(Number);
  return colours.length > filled.length * SOUND_SHARE ? colours : undefined;
}

/** Whether these are records with a running number: a table much taller than wide, whose first column counts up. */
function isNumbered(rows: readonly string[][]): boolean {
  const tall = rows.length > 2 * rows[0].length;
  return tall && rows.slice(0, -1).every(([first], row) => Number(first) === Number(rows[0][0]) + row);
}
