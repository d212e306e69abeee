import type { Range } from './problem';
import { decode, firstLines, linesOf, rangeIn, type Content, type Line } from './text';

export interface WrittenMove {
  /** The colour, as the puzzle's file numbers it. */
  readonly label: number;
  readonly range: Range;
}

export interface WrittenMeeting {
  readonly days: number;
  /** Absent where the file is a bare number. */
  readonly meeting?: { readonly row: number; readonly column: number };
  readonly range: Range;
}

const MEETING_HEADER = 'days,meeting_row,meeting_column';

/** The name of the file in which a puzzle's solution belongs. Given a path, it returns a path. */
export function solutionName(fileName: string): string {
  return `${fileName.replace(/\.csv$/i, '')}.solution.csv`;
}

export function isSolutionName(fileName: string): boolean {
  return /\.solution\.csv$/i.test(fileName);
}

export function writeMoves(labels: readonly number[]): string {
  return labels.length === 0 ? '' : `${labels.join('\n')}\n`;
}

export function writeMeeting({ days, meeting }: Required<Omit<WrittenMeeting, 'range'>>): string {
  return `${MEETING_HEADER}\n${days},${meeting.row},${meeting.column}\n`;
}

/** Reads moves given one a line, all on one line, or on one line below their count. Anything else is undefined. */
export function readMoves(content: Content): WrittenMove[] | undefined {
  const moves: WrittenMove[] = [];
  let lines = 0;
  for (const line of linesOf(decode(content))) {
    // Only the last line may hold several numbers. This is what tells a solution from a grid.
    if (moves.length !== lines++) return undefined;
    const numbers = numbersOn(line);
    if (!numbers) return undefined;
    if (numbers.length > 1 && lines > 1) {
      if (lines > 2 || moves[0].label !== numbers.length) return undefined;
      if (firstLines(decode(content), 3).length > 2) return undefined;
      return numbers;
    }
    for (const move of numbers) moves.push(move);
  }
  return moves;
}

/** Reads a lake's answer, as written by `writeMeeting` or as a bare number. Anything else is undefined. */
export function readMeeting(content: Content): WrittenMeeting | undefined {
  const lines = firstLines(decode(content), 3);
  const headed = lines[0]?.text.replace(/["\s]/g, '').replaceAll(';', ',').toLowerCase() === MEETING_HEADER;
  if (lines.length !== (headed ? 2 : 1)) return undefined;
  const numbers = numbersOn(lines[lines.length - 1]);
  if (numbers?.length !== (headed ? 3 : 1)) return undefined;
  const [days, row, column] = numbers.map(({ label }) => label);
  return { days, ...(headed && { meeting: { row, column } }), range: numbers[0].range };
}

/** Whether this is a solution file of either puzzle, right or wrong. */
export function readsAsSolution(content: Content): boolean {
  return (readMeeting(content) ?? readMoves(content)) !== undefined;
}

/**
 * Whether a file that reads as moves could well be a grid: one row, rows of digits, or a column in which a colour
 * follows itself, as it never does in a sensible solution. Its content alone then gives no right to replace it.
 */
export function mayBeGrid(content: Content): boolean {
  const moves = readMoves(content) ?? [];
  if (moves.length < 2) return false;
  const text = decode(content);
  const repeats = moves.some((move, i) => move.label === moves[i - 1]?.label);
  return repeats || firstLines(text, 2).length === 1 || isRowsOfDigits(text);
}

/** Whether the text begins like a grid without separators: lines of digits, all of one length. */
export function isRowsOfDigits(text: string): boolean {
  const rows = firstLines(text, 16).map((line) => line.text.trim());
  const even = rows.length > 1 && rows.every((row) => row.length === rows[0].length && /^\d\d+$/.test(row));
  return even && (rows[0].length > 2 || rows.some((row) => row.startsWith('0')));
}

/** The whole numbers on a line, or undefined if it holds none or anything else. */
function numbersOn(line: Line): WrittenMove[] | undefined {
  const numbers: WrittenMove[] = [];
  for (const { 0: word, index } of line.text.matchAll(/[^\s,;]+/g)) {
    const label = Number(/^("?)(0|[1-9]\d*)\1$/.exec(word)?.[2]);
    if (!Number.isSafeInteger(label)) return undefined;
    numbers.push({ label, range: rangeIn(line, index, index + word.length) });
  }
  return numbers.length > 0 ? numbers : undefined;
}
