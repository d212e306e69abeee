// Makes each landmark's table of distances. Threads take a landmark each.
import { List } from '../memory';
import { entry, sortEntries } from '../sort';
import { LegScratch } from './scratch';
import { FAR, Landmark, landmarkAt, Leg, leg, MOST_LAG, STEP } from './state';

/** A table has only the regions on ways that are at most so many links, and such a fraction, longer than the shortest. */
const DETOUR_LINKS: i32 = 4;
const DETOUR_FRACTION: f64 = 0.07;
/** A region's links and its entry. */
const WORK_PER_REGION: u32 = 6;
/** Marks a region that is in the queue, and has no distance yet. */
const QUEUED: i32 = FAR - 1;

export function makeTables(scratch: LegScratch, first: u32, end: u32): void {
  for (let index = first; index < end; index++) {
    const landmark = landmarkAt(index);
    const count = measureDistances(scratch, landmark.region);
    storeTable(scratch, landmark, count);
    scratch.work += WORK_PER_REGION * count;
  }
}

/** A breadth-first search from the landmark towards the flood. Returns how many regions it has queued. */
function measureDistances(scratch: LegScratch, landmark: u32): u32 {
  const distances = scratch.distances;
  const queue = scratch.queue;
  const depths = leg.depths;
  const firstNeighbour = leg.firstNeighbour;
  const neighbours = leg.neighbours;
  let deepest = DETOUR_LINKS + <i32>((1 + DETOUR_FRACTION) * depths[landmark]);
  let length: u32 = 1;
  queue[0] = landmark;
  for (let next: u32 = 0; next < length;) {
    deepest--;
    for (const levelEnd = length; next < levelEnd; next++) {
      const region = queue[next];
      let nearest = FAR;
      for (let link = firstNeighbour[region], end = firstNeighbour[region + 1]; link < end; link++) {
        const neighbour = neighbours[link];
        const distance = distances[neighbour];
        const isNew = i32(distance == FAR) & i32(depths[neighbour] <= deepest);
        distances[neighbour] = distance - isNew * (FAR - QUEUED);
        queue[length] = neighbour;
        length += isNew;
        nearest = smoothMin(nearest, distance);
      }
      distances[region] = next ? nearest + STEP : 0;
    }
  }
  return length;
}

/** Up to a quarter of a step less than the least. A region with several ways on is as good as nearer: more colours suit it. */
function smoothMin(a: i32, b: i32): i32 {
  const closeness = max(0, STEP - abs(a - b));
  return min(a, b) - <i32>(<u32>(closeness * closeness) / <u32>(4 * STEP));
}

/** Keeps the part of the search that the flood can get to in this leg, and clears it all. */
function storeTable(scratch: LegScratch, landmark: Landmark, count: u32): void {
  const distances = scratch.distances;
  const queue = scratch.queue;
  let fromFlood = FAR;
  for (let i: u32 = 0; i < count; i++) if (leg.depths[queue[i]] == 0) fromFlood = min(fromFlood, distances[queue[i]]);

  let length: u32 = 0;
  for (let i: u32 = 0; i < count; i++) {
    const region = queue[i];
    const gain = fromFlood - distances[region];
    if (gain >= -MOST_LAG && gain <= leg.span * STEP) queue[length++] = region;
    else distances[region] = FAR;
  }

  landmark.length = length;
  const start = atomic.add<u64>(changetype<usize>(leg) + offsetof<Leg>('tablesLength'), length);
  const fits = start + length <= leg.tablesCapacity;
  const table = leg.tables.from(<u32>start);
  for (let i: u32 = 0; i < length; i++) {
    if (fits) table[i] = entry(distances[queue[i]], queue[i]);
    distances[queue[i]] = FAR;
  }
  if (!fits) return;

  const sorted = sortEntries(table, changetype<List<u64>>(queue), length, scratch.tallies);
  memory.copy(changetype<usize>(table), changetype<usize>(sorted), length * sizeof<u64>());
  landmark.table = table;
  landmark.distance = fromFlood;
}
