// Which stretches of the text get which colour. The work grows with what is in view, never with the file.
import { cellsOnLine, type CellMap } from '../../formats/cell-map';
import type { Rgb } from '../../puzzles/palette';
import type { Tinter } from '../../puzzles/tints';

/** Neighbouring cells of one colour, or one cell with a label. Lines and offsets count from 0. */
export interface Stroke {
  readonly line: number;
  readonly start: number;
  end: number;
  readonly tint: Rgb;
  readonly label?: string;
}

export interface LineInView {
  readonly line: number;
  readonly text: string;
  /** The stretches that are selected. A tint would hide the selection, so they get none. */
  readonly selected: readonly (readonly [start: number, end: number])[];
}

export interface View {
  readonly lines: readonly LineInView[];
  /** VS Code does not tell how far a view is scrolled sideways. It is taken to be near one of these offsets. */
  readonly anchors: readonly number[];
}

export interface Painter {
  readonly cellMap: CellMap;
  readonly tintOf: Tinter;
  readonly labelOf?: (cell: number) => string | undefined;
}

/** In characters from an anchor. It covers the widest lake that the judge sets. */
const REACH = 1500;
/** About the width of a wide editor. Strokes farther from an anchor are drawn only while there are few in all. */
const NEAR = 200;
const FEW_STROKES = 2000;
const MOST_STROKES = 8000;
/** A label costs the editor several times what a tint does. */
const MOST_LABELLED_STROKES = 5000;

export function strokesIn({ lines, anchors }: View, painter: Painter): Stroke[] {
  const distanceTo = (start: number, end: number): number =>
    anchors.reduce((least, anchor) => Math.min(least, Math.max(start - anchor, anchor - end, 0)), Infinity);
  const farthest = Math.max(...anchors) + REACH;
  const strokes = lines.flatMap((line) => strokesOn(line, painter, farthest, distanceTo));

  if (strokes.length <= FEW_STROKES) return strokes;
  const distances = new Int32Array(strokes.length).map((_, i) => distanceTo(strokes[i].start, strokes[i].end));
  const sorted = distances.toSorted();
  const most = painter.labelOf ? MOST_LABELLED_STROKES : MOST_STROKES;
  const cut = Math.min(Math.max(sorted[FEW_STROKES], NEAR), sorted[most] ?? Infinity);
  return strokes.filter((_, i) => distances[i] < cut);
}

function strokesOn(
  { line, text, selected }: LineInView,
  { cellMap, tintOf, labelOf }: Painter,
  farthest: number,
  distanceTo: (start: number, end: number) => number,
): Stroke[] {
  const strokes: Stroke[] = [];
  let previous: Stroke | undefined;
  for (const { cell, start, end } of cellsOnLine(cellMap, line + 1, text)) {
    if (start > farthest) break;
    // A cell's tint runs on over the separator, so that a region reads as one shape.
    if (previous) previous.end = start;
    if (distanceTo(start, end) > REACH || selected.some(([from, to]) => from < end && start < to)) {
      previous = undefined;
      continue;
    }
    const tint = tintOf(cell);
    const label = labelOf?.(cell);
    if (previous?.tint === tint && previous.label === undefined && label === undefined) previous.end = end;
    else strokes.push((previous = { line, start, end, tint, label }));
  }
  return strokes;
}
