// Solution files: what is written in them, and how they are told from other files.
import { isMeetingHeader, MEETING_HEADER, readMeeting } from './answers/meeting';
import { readMoves } from './answers/moves';
import { foldSymbol, namesColour } from './colours/names';
import { isSymbol, spellAll, type Symbols } from './colours/symbols';
import { firstOf, linesOf } from './text/lines';

const TELLING_ROWS = 256;

export function writeMoves(labels: readonly number[], symbols?: Symbols): string {
  return labels.length === 0 ? '' : `${spellAll(labels, symbols).join('\n')}\n`;
}

/** In brackets, so that the first move is never read as a count. */
export function writeGame(labels: readonly number[], symbols: Symbols | undefined): string {
  return `[${spellAll(labels, symbols).join()}]`;
}

export function writeMeeting({ days, meeting }: { days: number; meeting: Record<'row' | 'column', number> }): string {
  return `${MEETING_HEADER}\n${days},${meeting.row},${meeting.column}\n`;
}

/** Whether this is a solution of one puzzle of either kind, right or wrong, and nothing else that a user could lose. */
export function isBareAnswer(text: string, symbols: Symbols = []): boolean {
  return 'days' in readMeeting(text) || Array.isArray(readMoves(text)) || Array.isArray(readMoves(text, symbols));
}

/** Whether this is a solution file, of one puzzle or of a collection. */
export function readsAsSolution(text: string): boolean {
  return isBareAnswer(text) || isRowsOfAnswers(text) || isRowsOfNames(text, namesColour);
}

/** The same for a file that is named as a solution, whose symbols need not name colours. */
export function mayBeSolution(text: string): boolean {
  return readsAsSolution(text) || isRowsOfNames(text, isSymbol);
}

function isRowsOfNames(text: string, isName: (cell: string) => boolean): boolean {
  const rows = firstOf(linesOf(text), TELLING_ROWS).map((line) => foldSymbol(line.text.trim()).split(',', 256));
  const areMoves = (row: string[]): boolean => row.every((cell, at) => isName(cell) && cell !== row[at - 1]);
  return rows.every(areMoves);
}

/** A row of a grid soon has one colour twice running, which a sensible row of moves never has. */
function isRowsOfAnswers(text: string): boolean {
  const rows = firstOf(linesOf(text), TELLING_ROWS).map((line) => line.text.trim());
  const isHeaded = rows.length > 0 && isMeetingHeader(rows[0]);
  return rows
    .slice(Number(isHeaded))
    .every((row) => /^\d[\d,]*$/.test(row) && (isHeaded || !/(^|,)(\d+),\2(,|$)|(^|,)0\d/.test(row)));
}

/**
 * Whether a file that reads as a solution could well be a grid: one row, rows of one length, or a column in which a
 * colour follows itself. Such a file is not safe to overwrite.
 */
export function mayBeGrid(text: string): boolean {
  const rows = firstOf(linesOf(text), 16).map((line) => line.text.trim());
  const isEven = (width: (row: string) => number): boolean => rows.every((row) => width(row) === width(rows[0]));
  const areDigits = rows.length > 0 && rows.every((row) => /^\d\d+$/.test(row)) && isEven((row) => row.length);
  if (areDigits && (rows[0].length > 2 || rows.some((row) => row.startsWith('0')))) return true;
  const moves = /\d/.test(rows[0] ?? '') && !rows[0].startsWith('#') ? readMoves(text) : readMoves(text, []);
  if (!Array.isArray(moves)) return /^\d/.test(rows[0]) && isEven((row) => row.split(',').length);
  return moves.length > 1 && (rows.length === 1 || moves.some((move, at) => move === moves[at - 1]));
}
