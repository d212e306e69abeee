// From the lines of a table to a rectangle of numbers.
import { message } from '../../message';
import { mapOfRows } from '../cell-map';
import { namesColour } from '../colours/names';
import type { Symbols } from '../colours/symbols';
import type { Shape } from '../messages';
import { firstError, note, refusal, type Problem } from '../problem';
import type { Reading } from '../reading';
import { rowsOf, type Row } from '../text/csv';
import { declaredSeparator, filledLines, isContent } from '../text/line-kinds';
import { lineAt, rangeIn, type Line } from '../text/lines';
import { mayBeNamedRow } from '../text/named-rows';
import type { Outline } from '../text/outline';
import { mayBeRow, mayBeSize, resemblesGridRow, touches } from '../text/resemblance';
import { doubtfulLine, notesOn, notesOnGaps } from '../text/skipped';
import { quote, wordsOn } from '../text/tokens';
import { mostlyText, walk } from '../text/walk';
import { readingOf } from './cells';
import { frameOf, frameOfNames, holdsRecords, NO_FRAME, type Frame } from './frame';
import { layoutOf, type Layout } from './layout';
import { gridRows } from './rows';

export interface Sheet extends Omit<Frame, 'notes'> {
  /** Row by row. Those of a row with an error mean nothing. */
  readonly numbers: Float64Array;
  readonly symbols?: Symbols;
  readonly columns: number;
  /** The number of each row's line. */
  readonly lines: readonly number[];
  readonly separator: string;
  readonly problems: readonly Problem[];
  readonly text: string;
  /** The line at which it begins. */
  readonly first: Line;
}

/** How many rows show a table's frame and its width. */
const TELLING_ROWS = 8;

const sheets = new WeakMap<Outline, Sheet>();

/** The whole text as a table. It is read once, however many questions are asked of it. */
export function sheetOf(outline: Outline): Sheet {
  const sheet = sheets.get(outline) ?? readSheet(outline, layoutOf(outline));
  sheets.set(outline, sheet);
  return sheet;
}

export function readSheet({ text, above, sample, names }: Outline, layout: Layout): Sheet {
  const { separator, skipsNothing } = layout;
  const isRow = (line: Line): boolean =>
    skipsNothing ? !declaredSeparator(line) : !names && resemblesGridRow(line, sample[0], separator);
  const first = above.find(isRow) ?? sample[0];
  const titles = above.filter(({ start }) => start < first.start);
  const rest = rowsOf(filledLines(text, first), separator);
  const top: Row[] = [];
  for (let row; top.length < TELLING_ROWS && (row = rest.next().value);) top.push(row);
  const caption = titles.findLast(isContent);
  const frame = skipsNothing ? NO_FRAME : (names ? frameOfNames : frameOf)(caption, top, separator);
  const { header, margin, skipped } = frame;
  const rows = top.filter((row) => row !== header);
  const reader = gridRows({ names, ...layout }, frame, rows, text.length);
  const { lines, errors, below } = walk(chain(rows, rest), reader);

  const { columns, model, symbols } = reader;
  const numbers = reader.numbers.subarray(0, lines.length * columns);
  const sheet = { numbers, symbols, columns, lines, separator, header, margin, skipped, text, first, problems: errors };
  if (header && !names && errors.length > 0 && holdsRecords(frame, rows))
    return { ...sheet, problems: [refusal(message('holdsRecords', { text: quote(header) }), header)] };

  const prose = outweighingText(sheet, titles, below);
  const isLost = (line: Line): boolean => mayBeLost(line, sheet, names);
  const captions = titles.filter(({ start }) => start !== header?.start);
  const problems = errors.concat(prose ? mostlyText(prose) : [], frame.notes, notesOn(captions, 'title', isLost));
  if (errors.length > 0 || prose) return { ...sheet, problems };
  problems.push(...notesOn(below, 'belowGrid', isLost), ...notesOnGaps(lines), ...doubtsOnLastRow(sheet));
  // Column names such as A, B, C could be the first row of a square of letters.
  if (header && names && skipped === margin && lines.length + 1 === columns && isLost(header))
    problems.push(doubtfulLine('skippedPossibleRow', header));
  const { length: end } = model.text.trimEnd();
  if (model.text[end - 1] === separator)
    problems.push(note(message('skippedEmptyEnds', {}), rangeIn(model, end - 1, end)));
  return { ...sheet, problems };
}

/** The grid that a sheet holds, in its own shape unless a header gives another. */
export function gridOf(sheet: Sheet, shape: Shape = { rows: sheet.lines.length, columns: sheet.columns }): Reading {
  const { numbers, symbols, text, first, lines, columns, separator, skipped, problems } = sheet;
  if (firstError(problems)) return { problems };
  const cellMap = mapOfRows(lines, columns, separator, skipped);
  return readingOf({ rows: shape.rows, columns: shape.columns, numbers, symbols, cellMap, text, first }, problems);
}

/** A sheet without some rows at its top and its bottom, and perhaps without its first column. */
export function cropped(sheet: Sheet, { top = 0, left = 0, bottom = 0 }): Sheet {
  const { numbers, columns, lines, skipped } = sheet;
  const end = lines.length - bottom;
  const rows = numbers.subarray(top * columns, end * columns);
  const kept = left ? rows.filter((_, cell) => cell % columns > 0) : rows;
  return { ...sheet, numbers: kept, columns: columns - left, lines: lines.slice(top, end), skipped: skipped + left };
}

export function largestIn({ numbers }: Sheet): number {
  return numbers.reduce((largest, number) => Math.max(largest, number), 0);
}

/** A file with more text than cells is a document, or another problem's input, that happens to hold numbers. */
function outweighingText({ lines, numbers, problems }: Sheet, titles: Line[], below: Line[]): Line | undefined {
  const prose = [...below, ...titles].filter(isContent);
  if (problems.length > 0 || prose.length < 2) return undefined;
  const proseBelow = below.filter(isContent);
  const isOutweighed = proseBelow.length > lines.length && proseBelow.flatMap(wordsOn).length > numbers.length;
  return isOutweighed || prose.length >= numbers.length ? prose[0] : undefined;
}

/** Whether a skipped line may be a damaged row, or the damaged size of cells that are all in one line. */
function mayBeLost(line: Line, { lines, columns, numbers, separator }: Sheet, names: Outline['names']): boolean {
  if (!touches(line, lines)) return false;
  if (names) return mayBeNamedRow(line, columns, names);
  const isStrip = Math.min(lines.length, columns) === 1 && numbers.length > 3;
  return mayBeRow(line, columns, separator) || (isStrip && mayBeSize(line));
}

/** Words below named colours may happen to be as many as a row has cells. They are then seen nowhere else. */
function doubtsOnLastRow({ numbers, symbols, columns, lines, text, first }: Sheet): Problem[] {
  if (!symbols || lines.length <= 3) return [];
  const above = new Set(numbers.subarray(0, -columns));
  const strangers = new Set(numbers.subarray(-columns).filter((label) => !above.has(label)));
  if (strangers.size < 2 || strangers.size * 2 < columns) return [];
  // Late in a game, some colours are left only in the last row.
  if ([...strangers].every((label) => namesColour(symbols[label]))) return [];
  return [doubtfulLine('readPossibleText', lineAt(text, first, lines.at(-1)!))];
}

function* chain<Item>(first: Iterable<Item>, second: Iterable<Item>): Generator<Item> {
  yield* first;
  yield* second;
}
