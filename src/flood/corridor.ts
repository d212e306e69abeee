import { type Game, Stage } from './game';
import type { Outlook } from './outlook';

/**
 * Picks about `size` regions that matter most to the next moves of a game too large to search whole: those within
 * `horizon` wild moves that lie on, or near, a shortest way to the farthest regions. They come nearest first.
 */
export function chooseCorridor(game: Game, outlook: Outlook, horizon: number, size: number): Int32Array {
  const { order, distances, depth } = outlook;
  const detours = measureDetours(game, outlook);
  const countsByDetour = new Int32Array(depth + 1);
  for (let i = 0; i < order.length && distances[order[i]] <= horizon; i++) countsByDetour[detours[order[i]]]++;
  let longestDetour = 0;
  for (let count = countsByDetour[0]; count < size && longestDetour < depth;) count += countsByDetour[++longestDetour];

  // Gathering outwards from the flood leaves out whatever could only be reached from outside the corridor.
  const { firstNeighbour, neighbours } = game.regions;
  const corridor: number[] = [];
  const gather = (region: number): void => {
    if (detours[region] > longestDetour || distances[region] > horizon) return;
    detours[region] = depth + 1;
    corridor.push(region);
  };
  for (let i = 0; i < order.length && game.stages[order[i]] === Stage.Reached; i++) gather(order[i]);
  const mostRegions = corridor.length + 2 * size;
  for (let next = 0; next < corridor.length && corridor.length < mostRegions; next++) {
    const region = corridor[next];
    for (let i = firstNeighbour[region]; i < firstNeighbour[region + 1]; i++) {
      if (game.stages[neighbours[i]] === Stage.Unreached) gather(neighbours[i]);
    }
  }
  return Int32Array.from(corridor);
}

/**
 * For each region, how far it is from mattering: the least, over all targets, of the steps lost by going to the target
 * by way of the region, plus the steps by which the target is nearer than the farthest one.
 *
 * It is one breadth-first search back from all targets, in which a nearer target sets out two rounds later per step.
 */
function measureDetours({ regions, stages }: Game, { order, distances, depth }: Outlook): Int32Array {
  const { regionCount, firstNeighbour, neighbours } = regions;
  const detours = new Int32Array(regionCount).fill(-1);
  const queue = new Int32Array(order.length);
  let length = 0;
  let round = 0;
  const visit = (region: number): void => {
    if (detours[region] >= 0 || stages[region] === Stage.Flooded) return;
    detours[region] = Math.max(0, round + distances[region] - depth);
    queue[length++] = region;
  };
  for (let next = 0, target = order.length - 1; length < order.length; round++) {
    for (const end = length; next < end; next++) {
      for (let i = firstNeighbour[queue[next]]; i < firstNeighbour[queue[next] + 1]; i++) visit(neighbours[i]);
    }
    for (; target >= 0 && 2 * (depth - distances[order[target]]) <= round; target--) visit(order[target]);
  }
  return detours;
}
