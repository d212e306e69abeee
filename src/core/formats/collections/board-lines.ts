// Square boards, each written as one run of cells on a line of its own.
import { message } from '../../message';
import { mapOfRows } from '../cell-map';
import { labelOfCharacter } from '../colours/numbers';
import { notASymbol } from '../colours/symbol-faults';
import { SymbolTable } from '../colours/symbols';
import { readingOf, type Cells } from '../grids/cells';
import { hasLetters } from '../grids/layout';
import { MOST_CELLS, MOST_PROBLEMS, tooManyCells } from '../limits';
import { note, refusal, type Problem } from '../problem';
import { refused, type Reading } from '../reading';
import { contentOf } from '../text/line-kinds';
import { firstOf, rangeIn, type Line } from '../text/lines';
import type { Outline } from '../text/outline';
import { mayBeCells } from '../text/resemblance';
import { notesOn } from '../text/skipped';
import { bare, NO_SEPARATOR, spansOf, widthOf, wordsOn } from '../text/tokens';
import { collect, type Part } from './parts';

/** Shorter lines are always rows. From the second length on, hardly anyone writes a row so long but in round numbers. */
const BOARD_LENGTH = { least: 9, sure: 121 };

/** From this length on, lettered lines may be boards even if they are as many as they are long. */
const LONG_LETTERED_LINE = 64;

interface BoardLines {
  /** The length of the first line that could be a board. */
  readonly length: number;
  /** How many lines have another square length. */
  readonly others: number;
  /** How many lines there are. The count stops where they are too many for one grid. */
  readonly count: number;
  /** Whether the colours from 10 are letters. */
  readonly isLettered: boolean;
}

export function areBoardLines(outline: Outline): boolean {
  const lines = boardLinesIn(outline);
  if (!lines) return false;
  const { length, others, count, isLettered } = lines;
  if (boardOn(outline.sample[0]).optimum || others > 1 || count * length > MOST_CELLS.grid) return true;
  return count !== length && (isLettered || (length >= BOARD_LENGTH.sure && length % 100 !== 0));
}

export function mayBeBoardLines(outline: Outline): boolean {
  const lines = boardLinesIn(outline);
  if (!lines) return false;
  return lines.count !== lines.length || (lines.isLettered && lines.length >= LONG_LETTERED_LINE);
}

export function readBoardLines(outline: Outline): Reading {
  if (outline.sample.length === 1) return readBoardLine(outline);
  const words: Line[] = [];
  const reading = collect(outline, partsOf(outline, words), 'lines');
  return { ...reading, problems: [...reading.problems, ...notesOn(words, 'belowGrid')] };
}

/** Undefined unless half of the lines, at least, are runs of a square length. */
function boardLinesIn({ text, sample, separator, names }: Outline): BoardLines | undefined {
  if (separator || wordsOn(sample[0]).length > 2) return undefined;
  const runs = sample
    .map((line) => ({ ...line, text: boardOn(line).board }))
    .filter((run) => wordsOn(run).length === 1);
  const lengths = runs.map(widthOf).filter((each) => each >= BOARD_LENGTH.least && Number.isInteger(Math.sqrt(each)));
  if (lengths.length * 2 < sample.length) return undefined;
  const [length] = lengths;
  const mostLines = Math.floor(MOST_CELLS.grid / length) + sample.length + 1;
  return {
    length,
    others: Math.min(...[...new Set(lengths)].map((usual) => lengths.filter((each) => each !== usual).length)),
    count: firstOf(contentOf(text, sample[0]), mostLines).length - (sample.length - runs.length),
    isLettered: !names && hasLetters(runs),
  };
}

/** The board on a line, and the number of moves that may follow it. */
function boardOn(line: Line): { board: string; optimum?: string } {
  const text = bare(line.text);
  const [, board = text, optimum] = /^([\s"]*[^\s,;|"]{9,}"?[\s,;|]+)(\d{1,4})\s*$/.exec(text) ?? [];
  return { board, optimum };
}

/** Short words below the last board, such as “Done”, are no boards of 2×2. They are left in `words`. */
function* partsOf({ text, sample }: Outline, words: Line[]): Generator<Part> {
  const isShort = (line: Line): boolean => line.text.trim().length < BOARD_LENGTH.least;
  for (const line of contentOf(text, sample[0])) {
    words.push(line);
    if (isShort(line) && !/\d/.test(line.text) && !isShort(sample[0])) continue;
    for (const each of words.splice(0)) yield { first: each, last: each, rows: 1 };
  }
}

function readBoardLine({ text, above, sample: [line] }: Outline): Reading {
  const { board, optimum } = boardOn(line);
  const cells = board.length <= MOST_CELLS.grid && /^\d+$/.test(board) ? digitsOf(board) : cellsOf(board, line);
  if ('problems' in cells) return cells;
  const count = cells.numbers.length;
  const side = Math.sqrt(count);
  if (!Number.isInteger(side)) return refused(message('notASquareLine', { found: count }), line);

  const problems = notesOn(above, 'title', mayBeCells);
  if (optimum) problems.push(note(message('skippedOptimum', {}), rangeIn(line, board.length)));
  const cellMap = mapOfRows([line.number], count, NO_SEPARATOR);
  return readingOf({ rows: side, columns: side, cellMap, text, first: line, ...cells }, problems);
}

type LineCells = Pick<Cells, 'numbers' | 'symbols'>;

/** As `cellsOf` would, but several times as fast. A file may hold many thousands of such lines. */
function digitsOf(board: string): LineCells {
  return { numbers: new Uint8Array(board.length).map((_, at) => labelOfCharacter(board[at])) };
}

/** Beside digits, letters are the colours from 10. A board with no digit has named colours. */
function cellsOf(board: string, line: Line): LineCells | Pick<Reading, 'problems'> {
  const table = /\d(?![\ufe0f\u20e3])/.test(board) && !board.includes('#') ? undefined : new SymbolTable();
  const numbers = new Float64Array(Math.min(board.length, MOST_CELLS.grid));
  const errors: Problem[] = [];
  let count = 0;
  for (const { start, end } of spansOf(board, NO_SEPARATOR)) {
    if (count === MOST_CELLS.grid) return { problems: [tooManyCells('grid', line)] };
    const cell = board.slice(start, end);
    const label = (numbers[count++] = table ? table.labelOf(cell) : labelOfCharacter(cell));
    if (label >= 0) continue;
    const range = rangeIn(line, start, end);
    errors.push(table ? notASymbol(cell, range) : refusal(message('notADigitOrLetter', { text: cell }), range));
    if (errors.length === MOST_PROBLEMS) break;
  }
  return errors.length > 0 ? { problems: errors } : { numbers: numbers.subarray(0, count), symbols: table?.symbols };
}
