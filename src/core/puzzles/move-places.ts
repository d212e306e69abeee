// Where a review's moves are in its text. A move is known by its index, from 0.
import type { ReviewedMoves } from './review';
import type { TextPosition, TextRange } from './text-position';

/** The moves from `first` up to, but without, `end`. */
export interface Span {
  readonly first: number;
  readonly end: number;
}

/** More than a screen holds. Only a list on one line comes near it. */
const MOST_MOVES_DRAWN = 1000;
/** Lines drawn above and below the visible ones, so that scrolling does not outrun them. */
const MARGIN_LINES = 60;

/** The moves that touch a range, or as many of the first as are worth drawing. */
export function movesIn(moves: ReviewedMoves, range: TextRange): number[] {
  const { first, end } = spanOf(moves, range);
  return Array.from({ length: Math.min(end - first, MOST_MOVES_DRAWN) }, (_, offset) => first + offset);
}

/** The moves to draw in an editor that shows these ranges, which are in order. */
export function movesInView(moves: ReviewedMoves, visible: readonly TextRange[]): number[] {
  if (visible.length === 0) return [];
  const [{ start }, { end }] = [visible[0], visible[visible.length - 1]];
  // A long line that is wrapped can begin far above the screen.
  const from = start.character > 0 ? start : { line: start.line - MARGIN_LINES, character: 0 };
  return movesIn(moves, { start: from, end: { line: end.line + MARGIN_LINES, character: end.character } });
}

/** `line` counts from 0. */
export function movesOnLine(moves: ReviewedMoves, line: number): Span {
  return spanOf(moves, { start: { line, character: 0 }, end: { line, character: Infinity } });
}

/** The move at a position or, between moves, the one before it on its line. */
export function moveNear(moves: ReviewedMoves, position: TextPosition): number | undefined {
  const { first, end } = movesOnLine(moves, position.line);
  if (first === end) return undefined;
  return Math.max(first, spanOf(moves, { start: position, end: position }).end - 1);
}

function spanOf({ lines, starts, ends }: ReviewedMoves, { start, end }: TextRange): Span {
  const compare = (line: number, column: number, to: TextPosition): number =>
    line - 1 - to.line || column - 1 - to.character;
  return {
    first: countWhile(lines.length, (move) => compare(lines[move], ends[move], start) < 0),
    end: countWhile(lines.length, (move) => compare(lines[move], starts[move], end) <= 0),
  };
}

/** By bisection: `holds` is true of the first moves and of no others. */
function countWhile(length: number, holds: (move: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
