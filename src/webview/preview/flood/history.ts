import type { FloodDistances } from '../../../core/flood/explain/distances';
import { colourOf } from '../../../core/flood/rules/grid';
import { spanningTree } from '../../../core/flood/explain/region-steps';
import { replay } from '../../../core/flood/rules/replay';
import type { GridModel } from './grid-model';

/** When each cell is flooded by some moves. They may be stale, and then leave cells over or name colours that are gone. */
export class FloodHistory {
  /** Each move's colour, or -1 if the grid does not have it. */
  readonly moves: readonly number[];
  readonly timeline: Int32Array;
  readonly flooded: Int32Array;
  #parents?: Int32Array;
  #latest?: FloodDistances & { readonly step: number };
  #depth?: number;

  constructor(
    readonly model: GridModel,
    readonly labels: ArrayLike<number>,
  ) {
    this.moves = Array.from(labels, (label) => colourOf(model.grid, label));
    ({ timeline: this.timeline, flooded: this.flooded } = replay(model.grid, this.moves));
  }

  /** The region from which each is taken, or -1. */
  get parents(): Int32Array {
    return (this.#parents ??= spanningTree(this.model.regions, this.timeline));
  }

  /** The farthest region's distance before the first move. No step has a greater one. */
  get depth(): number {
    return (this.#depth ??= this.model.distances.after(this.timeline, 0).chain.length - 1);
  }

  /** They last until another step is asked for. Making megabytes of garbage at each step would make playback stutter. */
  distancesAt(step: number): FloodDistances {
    if (this.#latest?.step !== step)
      this.#latest = { step, ...this.model.distances.after(this.timeline, step, this.#latest?.distances) };
    return this.#latest;
  }

  /** The colour of the flooded area. */
  colourAt(step: number): number {
    while (step > 0 && this.moves[step - 1] < 0) step--;
    const { cells, start } = this.model.grid;
    return step === 0 ? cells[start] : this.moves[step - 1];
  }

  cellsTakenAt(step: number): number {
    return this.flooded[step] - (this.flooded[step - 1] ?? 0);
  }
}
