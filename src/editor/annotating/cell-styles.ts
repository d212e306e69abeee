// How the cells of a puzzle's text look, as the properties of an editor's decorations.
import { cellsOnLine, type CellMap, type LineReader } from '../../core/formats/cell-map';
import { css, inkOn, type Rgb } from '../../core/puzzles/palette';
import type { Timeline } from '../../core/puzzles/timeline';
import type { ColouredRange } from './coloured-ranges';

type Style = Readonly<Record<string, string | undefined>>;

/** The room that labels need. */
export interface LabelRoom {
  readonly digits: number;
  /** The fewest characters from one cell to the next. */
  readonly pitch: number;
}

/** The size of a label's digits, beside the text's. */
const LABEL_SCALE = 0.8;
/** Between two labels, in characters. */
const LABEL_GAP = 0.4;

/** A theme's cursor may be the very colour of a tint. Black within white shows on any. */
export const CURSOR_STYLE = withCss('box-shadow: inset 0 0 0 1px black, 0 0 0 1px white');

export function tintStyle(tint: Rgb): Style {
  return { backgroundColor: css(tint), color: css(inkOn(tint)) };
}

/** By the tint as CSS. */
export function groupByTint(ranges: readonly ColouredRange[]): Map<string, ColouredRange[]> {
  const groups = new Map<string, ColouredRange[]>();
  for (const range of ranges) {
    const key = css(range.tint);
    const group = groups.get(key) ?? [];
    group.push(range);
    groups.set(key, group);
  }
  return groups;
}

/** Labels each cell with the step at which it changes. A dash stands on a cell that never does. */
export function labellerOf({ changesAt, lastStep, firstLabel }: Timeline): (cell: number) => string | undefined {
  return (cell) =>
    changesAt[cell] > lastStep ? '–' : changesAt[cell] >= firstLabel ? String(changesAt[cell]) : undefined;
}

export function labelRoom(cellMap: CellMap, read: LineReader, { lastStep }: Timeline): LabelRoom {
  const [line] = cellMap.lines;
  const [first, second] = cellsOnLine(cellMap, line, read(line));
  return { digits: String(lastStep).length, pitch: second && second.start > first.end ? 2 : 1 };
}

/** A label is a tile that lies over its cell: its margin gives back the width that it takes. */
export function labelStyle({ start, end, tint, label }: ColouredRange, room: LabelRoom): Style {
  const width = ch((Math.max(end - start, room.pitch) * stretchOf(room)) / LABEL_SCALE);
  // Widths are rounded to pixels, which would leave a gap here and there.
  const seam = `box-shadow: 1px 0 ${css(tint)}, -1px 0 ${css(tint)}`;
  return {
    contentText: label,
    width,
    margin: `0 -${width} 0 0`,
    ...tintStyle(tint),
    ...withCss(`font-size: ${LABEL_SCALE}em; letter-spacing: 0; text-align: center; vertical-align: top; ${seam}`),
  };
}

/** How many times wider the text must be for its labels to fit. */
export function stretchOf({ digits, pitch }: LabelRoom): number {
  return digits === 1 ? 1 : Math.max(1, (digits * LABEL_SCALE + LABEL_GAP) / pitch);
}

export function spacerStyle(stretch: number): Style {
  return { letterSpacing: ch(stretch - 1) };
}

/** Decorations lack some properties, but pass this one on to CSS as it is. */
function withCss(declarations: string): Style {
  return { textDecoration: `none; ${declarations}` };
}

function ch(characters: number): string {
  return `${characters.toFixed(3)}ch`;
}
