// What one stroke of the brush does to a puzzle. The preview draws by it, and the editor rewrites the text by it.
import { ICE, SWAN, WATER } from '../lake/lake';
import type { Picture } from './picture';

/** What a cell holds: a colour as its grid's file numbers it, or `WATER`, `ICE` or `SWAN`. */
export type Ink = number;

/** A swan is only ever moved, so that a lake always has two. */
export type Stroke =
  | { readonly is: 'brush'; readonly ink: Ink; readonly cells: readonly number[] }
  | { readonly is: 'swan'; readonly from: number; readonly to: number };

/** Why a stroke, or its undoing, left the text as it was. */
export interface PaintMessages {
  paintedAnother: object;
  paintedUnreadable: object;
  paintedMisdecoded: object;
  paintedReadOnly: object;
  paintedUnopenable: object;
  paintedWhileTyping: object;
  paintedTotals: object;
  paintedWideColour: { colour: number; largest: number };
  paintedExtraColour: { promised: number };
  paintedAmbiguous: object;
  nothingToUndo: object;
  nothingToRedo: object;
  typedSinceStroke: object;
}

export function inkAt(picture: Picture, cell: number): Ink {
  return picture.kind === 'flood' ? picture.labels[picture.cells[cell]] : picture.cells[cell];
}

/** The cells that a stroke changes, with their new inks. A brush passes over swans, and a swan leaves water behind. */
export function changesOf(stroke: Stroke, kind: Picture['kind'], inkOf: (cell: number) => Ink): Map<number, Ink> {
  const isSwan = (cell: number): boolean => kind === 'lake' && inkOf(cell) === SWAN;
  const changes = new Map<number, Ink>();
  if (stroke.is === 'swan') {
    if (isSwan(stroke.from) && !isSwan(stroke.to)) changes.set(stroke.from, WATER).set(stroke.to, SWAN);
  } else if (kind === 'flood' || stroke.ink === WATER || stroke.ink === ICE) {
    for (const cell of stroke.cells) if (!isSwan(cell) && inkOf(cell) !== stroke.ink) changes.set(cell, stroke.ink);
  }
  return changes;
}
