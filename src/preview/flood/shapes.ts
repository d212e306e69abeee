import type { Grid } from '../../flood/grid';
import { regionAnchors } from '../../flood/prospects';
import { findRegions, type Regions } from '../../flood/regions';
import { floodColour } from '../../puzzles/palette';
import type { FloodPicture } from '../../puzzles/picture';
import { pixelOf } from '../board/colours';

/** What is known of a grid whatever the moves. Each part is worked out when it is first needed. */
export class Shapes {
  readonly grid: Grid;
  readonly #pixels: Int32Array;
  #regions?: Regions;
  #anchors?: Int32Array;

  constructor({ rows, columns, cells, labels, start }: FloodPicture) {
    this.grid = { rows, columns, start, cells: new Int32Array(cells), labels: Array.from(labels) };
    this.#pixels = new Int32Array(labels.length);
  }

  get regions(): Regions {
    return (this.#regions ??= findRegions(this.grid));
  }

  get anchors(): Int32Array {
    return (this.#anchors ??= regionAnchors(this.grid, this.regions));
  }

  pixelOf(colour: number): number {
    return (this.#pixels[colour] ||= pixelOf(floodColour(colour, this.#pixels.length)));
  }
}
