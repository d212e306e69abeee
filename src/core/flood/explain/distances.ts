// The region graph as it stands after some moves: the flood is one node, and every other region is some links from it.
import { linkTable, type LinkTable, ROW } from './link-table';
import { regionSteps } from './region-steps';
import type { Regions } from '../rules/regions';

export interface FloodDistances {
  /** For each region, the fewest links between it and the flood. A flooded region has 0. */
  readonly distances: Int32Array;
  /**
   * A shortest way from the flood to a farthest region: `chain[d]` is at distance d. A move takes only regions that touch
   * the flood, so it lowers no distance by more than 1, and no finish has fewer moves than the chain has links.
   */
  readonly chain: Int32Array;
}

/** A breadth-first search from the flood. A preview searches at every step, so the tables are kept. They go by rows. */
export class DistanceSearch {
  readonly #table: LinkTable;
  /** 1 or 0. */
  readonly #unseen: Uint8Array;
  readonly #distances: Int32Array;
  /** The regions at the distance in hand, and those at the next. Each has room for one more than the rows. */
  #ring: Int32Array;
  #nextRing: Int32Array;

  constructor(
    private readonly regions: Regions,
    columns: number,
  ) {
    this.#table = linkTable(regions, columns);
    this.#unseen = new Uint8Array(regions.regionCount);
    this.#distances = new Int32Array(regions.regionCount);
    this.#ring = new Int32Array(this.#table.rows.length / ROW + 1);
    this.#nextRing = new Int32Array(this.#ring.length);
  }

  /** It may overwrite an earlier search's `distances`. */
  after(
    timeline: Int32Array,
    step: number,
    distances: Int32Array = new Int32Array(this.regions.regionCount),
  ): FloodDistances {
    const { regions } = this;
    let farthest = 0;
    for (let count = this.#startAtFlood(timeline, step); count > 0;) {
      count = this.#spread(count, ++farthest);
      [this.#ring, this.#nextRing] = [this.#nextRing, this.#ring];
    }
    this.#copyByRegion(distances);
    const end = farthest > 0 ? distances.lastIndexOf(farthest) : regions.start;
    return { distances, chain: chainTo(end, regions, distances) };
  }

  /** Makes a ring of the regions that touch the flood, and leaves those beyond unseen. Returns the ring's length. */
  #startAtFlood(timeline: Int32Array, step: number): number {
    const { flooded, touched } = regionSteps(this.regions, timeline);
    const { rowOf } = this.#table;
    const ring = this.#ring;
    const unseen = this.#unseen.fill(1);
    this.#distances.fill(0);
    let count = 0;
    for (let region = 0; region < flooded.length; region++) {
      if (flooded[region] > step && touched[region] > step) continue;
      unseen[rowOf[region]] = 0;
      if (flooded[region] > step) ring[count++] = rowOf[region];
    }
    return count;
  }

  /** Gives the ring's regions their distance, and makes the next ring of what is unseen around them. Returns its length. */
  #spread(count: number, distance: number): number {
    const { rows } = this.#table;
    const unseen = this.#unseen;
    const distances = this.#distances;
    const ring = this.#ring;
    const nextRing = this.#nextRing;
    for (let at = 0; at < count; at++) distances[ring[at]] = distance;
    let length = 0;
    for (let at = 0, end = count; at < end; at++) {
      const row = ROW * ring[at];
      // A loop over these takes about a sixth longer.
      length = addIfUnseen(rows[row], nextRing, length, unseen);
      length = addIfUnseen(rows[row + 1], nextRing, length, unseen);
      length = addIfUnseen(rows[row + 2], nextRing, length, unseen);
      length = addIfUnseen(rows[row + 3], nextRing, length, unseen);
      const furtherRow = rows[row + 4];
      ring[end] = furtherRow;
      end += Number(furtherRow > 0);
    }
    return length;
  }

  #copyByRegion(distances: Int32Array): void {
    const { rowOf } = this.#table;
    const byRow = this.#distances;
    for (let region = 0; region < distances.length; region++) distances[region] = byRow[rowOf[region]];
  }
}

/** Returns the ring's new length. A seen row is written too, and then overwritten, which is quicker than a branch. */
function addIfUnseen(row: number, ring: Int32Array, length: number, unseen: Uint8Array): number {
  const added = unseen[row];
  unseen[row] = 0;
  ring[length] = row;
  return length + added;
}

function chainTo(end: number, { firstNeighbour, neighbours }: Regions, distances: Int32Array): Int32Array {
  const chain = new Int32Array(distances[end] + 1).fill(end);
  for (let distance = chain.length - 2; distance >= 0; distance--) {
    let link = firstNeighbour[chain[distance + 1]];
    while (distances[neighbours[link]] !== distance) link++;
    chain[distance] = neighbours[link];
  }
  return chain;
}

/** Each link once, from its end that is nearer to the flood. The starting region stands for the whole flood. */
export function mergedLinks(regions: Regions, distances: Int32Array): [from: number, to: number][] {
  const { regionCount, firstNeighbour, neighbours, start } = regions;
  const links: [number, number][] = [];
  for (let to = 0; to < regionCount; to++) {
    if (distances[to] === 1) links.push([start, to]);
    for (const from of neighbours.subarray(firstNeighbour[to], firstNeighbour[to + 1])) {
      const isNearer = (distances[from] - distances[to] || from - to) < 0;
      if (distances[from] > 0 && isNearer) links.push([from, to]);
    }
  }
  return links;
}
