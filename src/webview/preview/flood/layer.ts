// What a layer of a grid can do. Each is a file in `layers/`, and `scene.ts` lists them.
import type { Spelt } from '../../../core/formats/colours/symbols';
import type { Key } from '../../../words/catalogue/catalogue';
import type { Frame, Shader } from '../board/frame';
import type { Layer } from '../layer';
import type { LegendKey, Ramp } from '../legend';
import type { FloodHistory } from './history';
import type { LinkPaths } from './link-paths';

/** In CSS pixels. On the smallest cells, lines and dots give way to colour alone. */
export const SMALLEST_DRAWN_CELL = 4;
export const SMALLEST_GRAPHED_CELL = 8;

/** A grid at one step, with the layers that are on. */
export interface FloodView {
  readonly history: FloodHistory;
  readonly step: number;
  readonly layers: readonly FloodLayer[];
  readonly isSteady: boolean;
  /** Whether more moves may follow the last. */
  readonly isGame: boolean;
  /** The move that is hinted at, as the last of these. */
  readonly hint?: FloodHistory;
}

export interface FloodLayer extends Layer {
  /** Of the layers that are on, the first that has one is used. */
  readonly colouring?: Colouring;
  /** The board shows regions in place of tiles. With `all`, those that are flooded stay apart too. */
  readonly regions?: 'unflooded' | 'all';
  readonly lightsChain?: boolean;
  /** Of the layers that are on, the last that has one is used. */
  numbering?(view: FloodView): Numbering;
  /** Lines between the regions, under their nodes. */
  drawLinks?(frame: Frame, view: FloodView, paths: LinkPaths): void;
  /** Over everything else, on cells that `shade` has filled. */
  draw?(frame: Frame, view: FloodView, shade: Shader): void;
  legend?(view: FloodView): LegendKey[];
}

/** Colours that take the place of the cells' own. */
export interface Colouring {
  /** The flood has these colours too, so only its outline shows it. */
  readonly coversFlood?: boolean;
  /** Too dark for dark borders. */
  readonly isDark?: boolean;
  /** `flood` is the flood's pixel. */
  shader(view: FloodView, flood: number): Shader;
  ramp(view: FloodView): Ramp;
  /** The numbers that its colours stand for. */
  numbering(view: FloodView): Numbering;
}

export interface Numbering {
  readonly meaning: Key;
  /** The one that takes the most room. */
  largest(): Spelt;
  /** `colour` is that of the cell's tile or node. */
  of(cell: number, colour: number): Spelt | undefined;
}

export function colouringIn({ layers }: FloodView): Colouring | undefined {
  return layers.find(({ colouring }) => colouring)?.colouring;
}

export function numberingIn(view: FloodView): Numbering | undefined {
  return view.layers.findLast((layer) => layer.numbering)?.numbering?.(view);
}

export function hasLinks({ layers }: FloodView): boolean {
  return layers.some((layer) => layer.drawLinks);
}

export function showsRegions({ layers }: FloodView): boolean {
  return layers.some(({ regions }) => regions);
}

export function keepsRegionsApart({ layers }: FloodView): boolean {
  return layers.some(({ regions }) => regions === 'all');
}

/** Among flooded regions the outline would pass for links, so there it is drawn only if nothing else shows the flood. */
export function outlinesFlood(view: FloodView): boolean {
  return !keepsRegionsApart(view) || colouringIn(view)?.coversFlood === true;
}

export function showsChain({ layers }: FloodView): boolean {
  return layers.some(({ lightsChain }) => lightsChain);
}
