import { colourOf, type Grid } from '../../../core/flood/rules/grid';
import { regionAnchors } from '../../../core/flood/explain/anchors';
import { DistanceSearch } from '../../../core/flood/explain/distances';
import { findRegions, type Regions } from '../../../core/flood/rules/regions';
import { shortened, spell, type Spelt, type Symbols } from '../../../core/formats/colours/symbols';
import { floodPalette, type Palette, type Rgb } from '../../../core/puzzles/palette';
import type { FloodPicture } from '../../../core/puzzles/picture';
import { pixelOf, rgbOf } from '../board/colours';
import type { Chip } from '../chip';

const MISSING_COLOUR: Rgb = [96, 96, 96];

/** A grid with its regions and colours, which no move changes. Each part is worked out when it is first needed. */
export class GridModel {
  readonly grid: Grid;
  /** What is written on the cells of each named colour. */
  readonly marks?: Symbols;
  readonly #palette: Palette;
  readonly #pixels: Int32Array;
  #regions?: Regions;
  #anchors?: Int32Array;
  #distances?: DistanceSearch;
  #signature?: string;

  constructor({ rows, columns, cells, labels, symbols, looks, start }: FloodPicture) {
    this.grid = { rows, columns, start, cells: new Int32Array(cells), labels: Array.from(labels), symbols };
    this.marks = symbols && shortened(symbols);
    this.#palette = floodPalette({ labels, symbols, looks });
    this.#pixels = new Int32Array(labels.length);
  }

  get regions(): Regions {
    return (this.#regions ??= findRegions(this.grid));
  }

  get anchors(): Int32Array {
    return (this.#anchors ??= regionAnchors(this.grid, this.regions));
  }

  get distances(): DistanceSearch {
    return (this.#distances ??= new DistanceSearch(this.regions, this.grid.columns));
  }

  /** It changes with the cells and the start, but not with how the file lays them out. */
  get signature(): string {
    const { rows, columns, start, cells, labels, symbols = [] } = this.grid;
    return (this.#signature ??= [
      rows,
      columns,
      start,
      hash(cells),
      hash(new Int32Array(Float64Array.from(labels).buffer)),
      ...symbols,
    ].join());
  }

  /** `label` is a colour as the file numbers it. One that the grid lacks is grey. */
  chipOf(label: number): Chip {
    const colour = colourOf(this.grid, label);
    return { colour: colour < 0 ? MISSING_COLOUR : rgbOf(this.pixelOf(colour)), text: this.nameOf(label) };
  }

  /** As the file writes it. Only an answer can have a named colour that the grid lacks. */
  nameOf(label: number): string {
    const { symbols } = this.grid;
    return symbols ? (symbols[label] ?? '?') : String(label);
  }

  /** What is written on the cells of a colour. */
  markOf(colour: number): Spelt {
    return spell(this.grid.labels[colour], this.marks);
  }

  /** What is added to a label to give the number that is typed for it. Named colours count from 1. */
  get keyShift(): number {
    return this.grid.symbols ? 1 : 0;
  }

  pixelOf(colour: number): number {
    return (this.#pixels[colour] ||= pixelOf(this.#palette(colour)));
  }
}

/** FNV-1a by words, with a shift that mixes the high bits into the low ones. */
function hash(words: Int32Array): number {
  let sum = 0x811c9dc5;
  for (let i = 0; i < words.length; i++) {
    sum = Math.imul(sum ^ words[i], 0x01000193);
    sum ^= sum >>> 15;
  }
  return sum;
}
