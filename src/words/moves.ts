// What is said of a move, beside it and in its hover.
import { spell } from '../core/formats/colours/symbols';
import { movesOnLine, type Span } from '../core/puzzles/move-places';
import type { ReviewedMoves } from '../core/puzzles/review';
import type { SpeltLoss } from '../core/puzzles/spelt-loss';
import { paddingOf, widthInColumns } from '../core/text-width';
import { t } from './language';
import { captionOfLoss } from './losses';
import { grouped, percent } from './numbers';

/** By the index of their moves. */
export type LossesByMove = ReadonlyMap<number, SpeltLoss>;

export function captionOf(moves: ReviewedMoves, move: number, losses: LossesByMove): string {
  const { lines } = moves;
  const sharesLine = lines[move - 1] === lines[move] || lines[move + 1] === lines[move];
  const caption = sharesLine ? briefCaption(moves, move) : fullCaption(moves, move);
  const loss = losses.get(move);
  return loss ? `${caption} · ${captionOfLoss(loss)}` : caption;
}

/** Tells whether a move is on a line whose captions have more characters in all than there is `room` for. */
export function overflowTest(moves: ReviewedMoves, losses: LossesByMove, room: number): (move: number) => boolean {
  const overflows = ({ first, end }: Span): boolean => {
    let length = 0;
    for (let move = first; move < end && length <= room; move++) length += captionOf(moves, move, losses).length;
    return length > room;
  };
  const byLine = new Map<number, boolean>();
  return (move) => {
    const line = moves.lines[move] - 1;
    if (!byLine.has(line)) byLine.set(line, room !== Infinity && overflows(movesOnLine(moves, line)));
    return byLine.get(line) === true;
  };
}

/** For a move on a line of its own. It is padded, so that the figures of many lines stand in columns. */
function fullCaption(moves: ReviewedMoves, move: number): string {
  const gain = gainOf(moves, move);
  const cells = alignedWith(`+${grouped(moves.cellCount)}`, `+${grouped(gain)}`);
  return t('checking.moveCaption', { gain, cells, share: alignedWith(percent(1, 1), shareAfter(moves, move)) });
}

function alignedWith(widest: string, text: string): string {
  return paddingOf(text, widthInColumns(widest)) + text;
}

/** For a move that shares its line. */
function briefCaption(moves: ReviewedMoves, move: number): string {
  return `+${gainOf(moves, move)} ${shareAfter(moves, move)}`;
}

/** Paragraphs of Markdown. */
export function describeMove(moves: ReviewedMoves, move: number): string[] {
  const { labels, symbols, cellCount: cells } = moves;
  const flooded = moves.flooded[move + 1];
  const gains = t('checking.moveGains', { gain: gainOf(moves, move) });
  const state = t('checking.floodHolds', { flooded, cells, left: cells - flooded, share: shareAfter(moves, move) });
  return [
    t('checking.moveTitle', { move: move + 1, length: labels.length, colour: spell(labels[move], symbols) }),
    `${gains} ${state}`,
  ];
}

function gainOf({ flooded }: ReviewedMoves, move: number): number {
  return flooded[move + 1] - flooded[move];
}

function shareAfter({ flooded, cellCount }: ReviewedMoves, move: number): string {
  return percent(flooded[move + 1], cellCount);
}
