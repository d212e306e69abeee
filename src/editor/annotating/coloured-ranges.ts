// Which stretches of the text get which colour. The work grows with what is in view, never with the file.
import { cellsOnLine, type CellMap } from '../../core/formats/cell-map';
import type { Rgb } from '../../core/puzzles/palette';
import type { Tinter } from './tints';

/** Offsets in a line, from 0. */
export type Stretch = readonly [start: number, end: number];

export interface LineInView {
  /** From 0. */
  readonly line: number;
  readonly text: string;
  /** Where along the line the view is known or guessed to be. */
  readonly anchors: readonly Stretch[];
  /** A tint would hide the selection, so what is selected gets none. */
  readonly selected: readonly Stretch[];
}

/** Neighbouring cells of one colour, or one cell with a label. */
export interface ColouredRange {
  readonly line: number;
  readonly start: number;
  end: number;
  readonly tint: Rgb;
  readonly label?: string;
  /** In characters, to the nearest anchor. */
  distance: number;
}

export interface Colouring {
  readonly cellMap: CellMap;
  readonly tintOf: Tinter;
  readonly labelOf?: (cell: number) => string | undefined;
}

/** In characters from an anchor. It covers the widest lake that the judge sets. */
const REACH = 1500;
/** About the width of a wide editor. Ranges farther from an anchor are drawn only while there are few in all. */
const NEAR = 200;
const FEW_RANGES = 2000;
const MOST_RANGES = 8000;
/** A label costs the editor several times what a tint does. */
const MOST_LABELLED_RANGES = 5000;

export function colourRanges(lines: readonly LineInView[], colouring: Colouring): ColouredRange[] {
  const ranges = lines.flatMap((line) => colourLine(line, colouring));
  if (ranges.length <= FEW_RANGES) return ranges;
  const most = colouring.labelOf ? MOST_LABELLED_RANGES : MOST_RANGES;
  const distances = new Int32Array(ranges.length).map((_, i) => ranges[i].distance).sort();
  const farthest = Math.min(Math.max(distances[FEW_RANGES], NEAR), distances[most] ?? Infinity);
  return ranges.filter(({ distance }) => distance === 0 || distance < farthest).slice(0, most);
}

function colourLine(
  { line, text, anchors, selected }: LineInView,
  { cellMap, tintOf, labelOf }: Colouring,
): ColouredRange[] {
  const ranges: ColouredRange[] = [];
  const limit = Math.max(...anchors.map(([, end]) => end)) + REACH;
  let previous: ColouredRange | undefined;
  for (const { cell, start, end } of cellsOnLine(cellMap, line + 1, text)) {
    if (start > limit) break;
    // A cell's tint runs on over the separator, so that a region reads as one shape.
    if (previous) previous.end = start;
    const distance = distanceTo(anchors, start);
    if (distance > REACH || selected.some(([from, to]) => from < end && start < to)) {
      previous = undefined;
      continue;
    }
    const tint = tintOf(cell);
    const label = labelOf?.(cell);
    if (previous?.tint === tint && previous.label === undefined && label === undefined) {
      previous.end = end;
      previous.distance = Math.min(previous.distance, distance);
    } else {
      ranges.push((previous = { line, start, end, tint, label, distance }));
    }
  }
  return ranges;
}

function distanceTo(anchors: readonly Stretch[], offset: number): number {
  return anchors.reduce((least, [start, end]) => Math.min(least, Math.max(start - offset, offset - end, 0)), Infinity);
}
