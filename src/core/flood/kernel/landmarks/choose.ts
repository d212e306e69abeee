// Chooses a leg's landmarks: the farthest region, then the farthest that is not near that one, and so on.
import { allocate, allocateList, freeFrom, heapTop, List } from '../memory';
import { FAR, Landmark, landmarkAt, leg, raised, STEP } from './state';

/** As a fraction of the greatest. A nearer landmark would add next to nothing to a cost. */
const LEAST_DEPTH: f64 = 0.15;
const LEAST_RADIUS: i32 = 2;
/** Costs are whole numbers that add up to less than this. So sums are exact, and equal states have equal costs. */
const MOST_COST: f64 = <f64>((<u64>1) << 52);

/** As in rules/game.ts. */
const enum Stage {
  Unreached,
  Reached,
}

/** Returns the greatest depth. Landmarks are at least `spacing` times that from each other. */
export function chooseLandmarks(stages: List<u8>, spacing: f64, exponent: f64, mostLandmarks: u32): i32 {
  leg.landmarks = allocate(mostLandmarks * offsetof<Landmark>());
  leg.landmarkCount = 0;
  const top = heapTop();
  const order = allocateList<u32>(leg.regionCount + 1);
  const queue = allocateList<u32>(leg.regionCount + 1);
  const shade = allocateList<i32>(leg.regionCount);
  const length = measureDepths(stages, order);
  const depth = leg.depths[order[length - 1]];
  const radius = max(LEAST_RADIUS, <i32>(spacing * depth));

  for (let region: u32 = 0; region < leg.regionCount; region++) shade[region] = stages[region] ? FAR : 0;
  for (let i = length; i > 0 && leg.landmarkCount < mostLandmarks; i--) {
    const region = order[i - 1];
    if (leg.depths[region] < LEAST_DEPTH * depth) break;
    if (shade[region]) continue;
    landmarkAt(leg.landmarkCount++).region = region;
    castShade(region, radius, shade, queue);
  }
  leg.halfPowers = <u32>(2 * exponent);
  leg.costScale = MOST_COST / (raised(<f64>depth * STEP) * leg.landmarkCount);
  freeFrom(top);
  return depth;
}

/** Lists the regions that are not flooded, nearest first, and returns their number. */
function measureDepths(stages: List<u8>, order: List<u32>): u32 {
  const depths = leg.depths;
  const firstNeighbour = leg.firstNeighbour;
  const neighbours = leg.neighbours;
  let length: u32 = 0;
  for (let region: u32 = 0; region < leg.regionCount; region++) {
    const stage = stages[region];
    depths[region] = stage == Stage.Unreached ? -1 : stage == Stage.Reached ? 0 : FAR;
    if (stage == Stage.Reached) order[length++] = region;
  }
  for (let next: u32 = 0; next < length; next++) {
    const region = order[next];
    const depth = depths[region] + 1;
    for (let link = firstNeighbour[region], end = firstNeighbour[region + 1]; link < end; link++) {
      const neighbour = neighbours[link];
      const old = depths[neighbour];
      depths[neighbour] = select(depth, old, old < 0);
      order[length] = neighbour;
      length += u32(old < 0);
    }
  }
  return length;
}

/** Shades the regions around a landmark, the nearest most. */
function castShade(centre: u32, radius: i32, shade: List<i32>, queue: List<u32>): void {
  const firstNeighbour = leg.firstNeighbour;
  const neighbours = leg.neighbours;
  queue[0] = centre;
  shade[centre] = radius + 1;
  for (let next: u32 = 0, length: u32 = 1; next < length; next++) {
    const region = queue[next];
    const lighter = shade[region] - 1;
    for (let link = firstNeighbour[region], end = firstNeighbour[region + 1]; link < end; link++) {
      const neighbour = neighbours[link];
      const old = shade[neighbour];
      shade[neighbour] = max(old, lighter);
      queue[length] = neighbour;
      length += u32(old < lighter);
    }
  }
}
