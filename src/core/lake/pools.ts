import { findBasins, forEachBorder } from './basins';
import type { Lake } from './lake';
import type { ThawDays } from './thaw';

/** `pool` becomes part of `into` as `cell` thaws. */
export interface Merge {
  readonly pool: number;
  readonly into: number;
  readonly cell: number;
}

const NEVER = 2 ** 31 - 1;

/**
 * A lake's pools on every day. Those of day 0 are numbered from 0 in reading order. Of two that merge, the one that melts
 * more of the lake keeps its number.
 *
 * It is a union-find whose paths are never shortened, and whose links are dated, so that it can answer for any day. Since
 * the smaller pool joins the larger, no path has more than log₂(cells) links.
 */
export class Pools {
  /** By day. */
  readonly counts: Int32Array;
  private readonly basinOf: Int32Array;
  /** For each pool, the one that it joins, and when. */
  private readonly into: Int32Array;
  private readonly joinDay: Int32Array;
  /** For each merge, in the order in which they happen. */
  private readonly mergedPools: Int32Array;
  private readonly mergeCells: Int32Array;

  constructor(
    lake: Lake,
    private readonly thaw: ThawDays,
    lastDay: number,
  ) {
    const basins = findBasins(lake, thaw);
    const { basinCount, ofCell } = basins;
    this.basinOf = ofCell;
    this.into = new Int32Array(basinCount);
    this.joinDay = new Int32Array(basinCount).fill(NEVER);
    this.mergedPools = new Int32Array(basinCount - 1);
    this.mergeCells = new Int32Array(basinCount - 1);
    const sizes = new Int32Array(basinCount);
    for (let cell = 0; cell < ofCell.length; cell++) sizes[ofCell[cell]]++;

    const counts = (this.counts = new Int32Array(lastDay + 1));
    let merges = 0;
    forEachBorder(lake, thaw, basins, lastDay, (cell, other, day) => {
      const a = this.poolAt(other, day);
      const b = this.poolAt(cell, day);
      if (a === b) return;
      const pool = sizes[a] < sizes[b] ? a : b;
      this.into[pool] = pool === a ? b : a;
      this.joinDay[pool] = day;
      sizes[a] = sizes[b] = sizes[a] + sizes[b];
      this.mergedPools[merges] = pool;
      this.mergeCells[merges++] = thaw[cell] === day ? cell : other;
      counts[day]--;
    });
    counts[0] = basinCount;
    for (let day = 1; day <= lastDay; day++) counts[day] += counts[day - 1];
  }

  /** For a cell that is water on that day. */
  poolAt(cell: number, day: number): number {
    let pool = this.basinOf[cell];
    while (this.joinDay[pool] <= day) pool = this.into[pool];
    return pool;
  }

  mergeCountOn(day: number): number {
    return day > 0 ? this.counts[day - 1] - this.counts[day] : 0;
  }

  /** One of a day's merges, counted from 0 in the order in which they happen. */
  mergeOn(day: number, index: number): Merge {
    const at = this.counts[0] - this.counts[day - 1] + index;
    const pool = this.mergedPools[at];
    return { pool, into: this.into[pool], cell: this.mergeCells[at] };
  }

  /** For each cell, the first day on which it is in one pool with `start`, which is water from day 0. */
  reachDaysFrom(start: number): ThawDays {
    const { thaw, basinOf, into, joinDay, mergedPools } = this;
    const reached = new Int32Array(into.length).fill(NEVER);
    let own = basinOf[start];
    for (reached[own] = 0; joinDay[own] !== NEVER; own = into[own]) reached[into[own]] = joinDay[own];
    // Any other pool is reached through the one that it joins, which merges later and so is dated first.
    for (let at = mergedPools.length - 1; at >= 0; at--) {
      const pool = mergedPools[at];
      if (reached[pool] === NEVER) reached[pool] = Math.max(joinDay[pool], reached[into[pool]]);
    }
    const days = thaw.slice();
    for (let cell = 0; cell < days.length; cell++) days[cell] = Math.max(days[cell], reached[basinOf[cell]]);
    return days;
  }
}
