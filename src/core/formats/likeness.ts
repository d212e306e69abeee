// Whether a file that nobody has called a puzzle looks like one. The reader takes far more than this, since it is told
// that it has a puzzle. These rules err on the side of leaving a file alone.
import type { Grid } from '../flood/rules/grid';
import { isColourWord, namesColour } from './colours/names';
import type { Symbols } from './colours/symbols';
import { isSeries } from './grids/frame';
import { readPuzzle } from './read';
import type { Format } from './format-names';
import type { Reading } from './reading';
import { isContent, isNumbers, lakeShare } from './text/line-kinds';
import { linesOf, type Line } from './text/lines';
import { outlineOf } from './text/outline';
import { sizeOn } from './text/size';
import { glimpse, SPACES, withoutSeparators, wordsOn } from './text/tokens';

/** How much of a file is looked at, in characters. */
export const HEAD_LENGTH = 8192;

/** A head may be half as long as it was asked to be, as UTF-16 takes two bytes a character. */
const SHORTEST_CUT_HEAD = HEAD_LENGTH / 2 - 1;

const MOST_LINES_OF_TEXT = 4;

/** A judge's sample may begin with a tiny puzzle, so a collection is as telling as the best of this many. */
const TELLING_PARTS = 4;

/** A single row counts as a grid only with this many cells, when it is probably the start of a large one. */
const LONG_ROW = 256;

/** Names that only number the columns. Others, such as Q1 and Q2, head a list of records. */
const PLAIN_NAME = /^(\[,|[cvx]|col|column|colonne|columna|spalte|field|var|unnamed:)?[ _.]?([a-z]{1,2}|\d+\]?)$/i;

/** Whether the decoded start of a file is plainly a puzzle or a collection, and a sound one. */
export function isPlainlyPuzzle(head: string): boolean {
  return likenessOf(head) === 'sound';
}

/** The same, but it may have a typo or be ambiguous. */
export function resemblesPuzzle(head: string): boolean {
  return isUsualBoard(head) || likenessOf(head) !== undefined;
}

/**
 * A square of digits between commas, from 10×10, and not only of 0 and 1. The rules below take every such file. Folders
 * are full of them, and reading each would add a third to the time of solving it.
 */
function isUsualBoard(head: string): boolean {
  const rows = head.trimEnd().split(/\r?\n/);
  const isRow = (row: string): boolean => row.length === 2 * rows.length - 1 && /^\d(,\d)*$/.test(row);
  return rows.length >= 10 && head.length < SHORTEST_CUT_HEAD && rows.every(isRow) && /[2-9]/.test(head);
}

function likenessOf(head: string): 'sound' | 'faulty' | undefined {
  const isCut = head.length >= SHORTEST_CUT_HEAD;
  const text = isCut ? wholeRowsOf(head.slice(0, HEAD_LENGTH)) : head;
  const reading = readPuzzle(text);
  const isSound = isCut || !reading.problems.some(({ severity }) => severity === 'error');
  const sample = { text, isCut, isSized: false };
  return holdsPuzzle(sample, reading) ? (isSound ? 'sound' : 'faulty') : undefined;
}

/** Without the row that the cut has spoilt, unless that is most of it. */
function wholeRowsOf(head: string): string {
  if (/^\s*\[\s*\[/.test(head)) return `${head.slice(0, head.lastIndexOf(']') + 1)}]`;
  const end = Math.max(head.lastIndexOf('\n'), head.lastIndexOf('\r'));
  return end > head.length / 4 ? head.slice(0, end) : head.replace(/(?<=[\s,;|])[^\s,;|]{0,32}$/, '');
}

interface Sample {
  readonly text: string;
  readonly isCut: boolean;
  /** It stood below a size with the number of colours, which few other files have. */
  readonly isSized: boolean;
}

function holdsPuzzle(sample: Sample, reading: Reading, mayDropLines = 2): boolean {
  const { text } = sample;
  const { grid, collection, readings, format } = reading;
  if (readings) return readings.some((each) => holdsPuzzle(sample, readPuzzle(text, { format: each }), 0));
  if (format === 'game-id') return reading.problems.every(({ message }) => message.code !== 'otherSavedGame');
  if (collection) {
    const parts = Array.from(collection.starts.slice(0, TELLING_PARTS), (start, at) =>
      text.slice(start, collection.ends[at]),
    );
    const { partFormat } = collection;
    return parts.some((part) => holdsPuzzle({ ...sample, text: part }, readPuzzle(part, { format: partFormat })));
  }
  if (format === 'lake' || format === 'lakes') return isLake(sample);
  if (grid) return isBoard(grid, sample, reading) && hasLittleText(text, reading);
  const mended = format && mayDropLines > 0 ? withoutFaultyLines(sample, reading) : undefined;
  return mended !== undefined && holdsPuzzle(mended, readPuzzle(mended.text), mayDropLines - 1);
}

/** A board with a typo is a board without that line. A file with faults on many lines is something else. */
function withoutFaultyLines(sample: Sample, { problems }: Reading): Sample | undefined {
  const faulty = new Set(problems.filter(({ severity }) => severity === 'error').map(({ range }) => range?.start.line));
  const lines = [...linesOf(sample.text)];
  if (faulty.size > (lines.length > 3 ? 2 : 1)) return undefined;
  const kept = lines.filter(({ number }) => !faulty.has(number));
  const [first] = outlineOf(sample.text).sample;
  const size = first && faulty.has(first.number) ? sizeOn(first) : undefined;
  // A size that is cut off, or off by a row, still tells of a grid.
  const isNear =
    size &&
    (sample.isCut || (Math.abs(size.rows - kept.length) <= 1 && size.columns === wordsOn(kept[0] ?? size.line).length));
  if (size?.spaced && !isNear) return undefined;
  return { ...sample, text: kept.map(({ text }) => text).join('\n'), isSized: size?.count === 3 };
}

/** Other files use dots and crosses too. A lake shows its swans, or is so large that they may lie further down. */
function isLake({ text, isCut }: Sample): boolean {
  const { above, sample } = outlineOf(text);
  const hasSize = sample.slice(0, 2).some((line) => sizeOn(line)?.count === 2);
  const rows = sample.filter((line) => lakeShare(line) >= 0.5).map((line) => withoutSeparators(line.text));
  const cells = rows.join('').toUpperCase();
  const swans = cells.split('L').length - 1;
  const showsSwans = swans > 0 ? swans <= 3 : isCut && (hasSize || /^\.*X[.X]*$/.test(cells));
  const isPicture = hasSize || (rows.length > 1 && (cells.includes('.') || rows[0].length > 3));
  const linesOfText = above.filter(isContent).length + sample.length - rows.length - Number(hasSize);
  return showsSwans && isPicture && linesOfText <= Math.min(MOST_LINES_OF_TEXT, rows.length);
}

function isBoard(grid: Grid, { text, isCut, isSized }: Sample, { format, cellMap }: Reading): boolean {
  const { rows, columns, cells, symbols } = grid;
  const size = format === 'sized' ? sizeOn(outlineOf(text).sample[0]) : undefined;
  // A list of moves never has the same colour twice running.
  const mayBeMoves = (): boolean =>
    cells.every((cell, at) => cell !== cells[at + 1]) && !(isCut && grid.labels.length < 3);
  if (rows === 1) return columns >= LONG_ROW && !mayBeMoves() && hasFewColours(grid);
  if (columns === 1 || isOtherTable(grid)) return false;
  if (symbols) return isNamedBoard(grid, symbols);
  if (!hasFewColours(grid)) return false;
  if (isSized || size?.count === 3) return true;
  // Many problems' inputs begin with a size. Most of them are mazes of 0 and 1.
  if (size) return grid.labels.length > 2 && hasLowColours(grid);
  return hasBoardShape(grid, isCut, format, cellMap!.separator);
}

/** Two letters or words are more often answers, such as Y and N or TRUE and FALSE. */
function isNamedBoard({ rows, columns }: Grid, symbols: Symbols): boolean {
  if (symbols.length <= 2) return symbols.every(isColourWord);
  return symbols.every(namesColour) || (rows === columns && rows > 3 && symbols.length <= rows);
}

/** Numbers between spaces are most often another problem's input, and runs of digits are often codes. */
function hasBoardShape(grid: Grid, isCut: boolean, format: Format | undefined, separator: string): boolean {
  const { rows, columns, labels } = grid;
  const isTall = rows > 3 * columns && columns < 6;
  if (format === 'lines') return columns >= 4 && (columns > 8 || labels.length <= 10);
  if (format === 'list' || format === 'inline') return Math.min(rows, columns) >= 3;
  if (separator === SPACES) return !isTall && (rows === columns ? rows >= 3 : columns > 3 && (rows >= 3 || isCut));
  if (separator !== '') return true;
  if (columns > 24) return true;
  const isWideEnough = rows === columns ? rows >= 3 : rows >= 3 && columns > 3 && rows <= 3 * columns;
  return isWideEnough && hasLowColours(grid) && labels.length <= Math.min(columns + 1, 8);
}

/** Few colours differ, or they begin low and none is above the number of cells. Years, prices and marks fail both. */
function hasFewColours({ cells, columns, labels }: Grid): boolean {
  const areLow = labels[0] < 10 && labels.at(-1)! <= Math.max(columns ** 2, cells.length, 10);
  return areLow || labels.length <= Math.max(cells.length / 4, 3);
}

function hasLowColours({ labels }: Grid): boolean {
  return labels.at(-1)! <= labels.length + 1;
}

/** Numbered records, one-hot rows, distances, a sudoku, or a column of years or the like beside small numbers. */
function isOtherTable({ rows, columns, cells, labels }: Grid): boolean {
  if (rows < 4 || columns > 24) return false;
  const numbers = [...cells].map((colour) => labels[colour]);
  const table = Array.from({ length: rows }, (_, row) => numbers.slice(row * columns, (row + 1) * columns));
  const byColumn = table[0].map((_, column) => table.map((row) => row[column]));
  const isNumbered = rows > 2 * columns && byColumn[0].every((cell, row) => cell === numbers[0] + row);
  const isOneHot = columns > 2 && table.every((row) => row.filter(Boolean).join() === '1');
  const isSymmetric = table.every((row, index) => row[index] === 0) && String(table) === String(byColumn);
  const isSudoku = rows === 9 && columns === 9 && labels.length >= 9 && [...table, ...byColumn].every(repeatsNothing);
  const smallest = Math.min(...byColumn.map((column) => Math.max(...column)));
  const hasYears = byColumn.some((years) => Math.min(...years) > 10 * (smallest + 1));
  return isNumbered || isOneHot || (isSymmetric && labels.length > columns) || isSudoku || hasYears;
}

function repeatsNothing(line: readonly number[]): boolean {
  const given = line.filter(Boolean);
  return new Set(given).size === given.length;
}

/** Whether little text stands around a grid, none of it is source code, and its columns have no names of their own. */
function hasLittleText(text: string, { grid, cellMap, format, problems }: Reading): boolean {
  const lines = [...linesOf(text)];
  const isText = (line: Line): boolean => !cellMap!.lines.includes(line.number) && isContent(line) && !isNumbers(line);
  if (format === 'list' || format === 'inline') return !/[\p{L}=]/u.test(text.replace(/"[^"]*"|'[^']*'/g, ''));
  const prose = lines.filter(isText);
  if (prose.length > (cellMap!.separator === SPACES ? 1 : MOST_LINES_OF_TEXT)) return false;
  if (/```/.test(text) || prose.some((line) => /[[{(=]$/.test(glimpse(line)))) return false;
  const { rows, columns } = grid!;
  const header = problems.find(({ message }) => message.code === 'skippedColumnNames')?.range?.start.line;
  const isNumbered = problems.some(({ message }) => message.code === 'skippedIndex');
  if ((header || isNumbered) && rows > (isNumbered ? 2 : 3) * (columns + Number(isNumbered))) return false;
  const caption = lines.find(({ number }) => number === header);
  const isTitle = cellMap!.separator === SPACES && rows === columns;
  return !caption || isTitle || arePlainNames(caption, cellMap!.separator, columns);
}

function arePlainNames(header: Line, separator: string, columns: number): boolean {
  const names = header.text
    .replaceAll('"', '')
    .split(separator)
    .map((name) => name.trim())
    .filter(Boolean)
    .slice(-columns);
  return isSeries(names) && names.every((name) => PLAIN_NAME.test(name));
}
