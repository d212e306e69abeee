import { heatColour, type Rgb } from '../../core/puzzles/palette';
import type { Chip } from './chip';

/** What the board's colours and marks mean, at every step. */
export interface Legend {
  readonly ramp?: Ramp;
  readonly keys: readonly LegendKey[];
}

/** Colours for the numbers from 0 to `last`. */
export interface Ramp {
  readonly title: string;
  readonly last: number;
  colourAt(share: number): Rgb;
  /** For the cells that are off the scale, if there are any. */
  readonly unchanged?: string;
}

export interface LegendKey {
  readonly chip: Chip;
  /** A line across the chip. Its width is in CSS pixels. */
  readonly line?: { readonly colour: Rgb; readonly width: number };
  readonly text: string;
  /** Present if it is not drawn on small cells. */
  readonly detail?: Detail;
}

export interface Detail {
  /** As in "The cells are too small for the tree". */
  readonly name: string;
  /** In CSS pixels. */
  readonly smallestCell: number;
  /** On smaller cells it is still drawn at some steps. */
  readonly isPartlyKept?: boolean;
}

export function heatRamp(title: string, last: number, unchanged?: string): Ramp {
  return { title, last, unchanged, colourAt: heatColour };
}
