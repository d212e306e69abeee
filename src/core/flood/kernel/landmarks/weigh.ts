// What each state of a block costs, and what each move would save.
import { List } from '../memory';
import { LegScratch } from './scratch';
import {
  Block,
  BLOCK_STATES,
  distanceOf,
  firstOf,
  Landmark,
  landmarkAt,
  leg,
  MOST_LAG,
  raised,
  States,
  STEP,
} from './state';

/** A move seldom brings a state more than this nearer. */
const MOST_GAIN: i32 = STEP + STEP / 4;

/** `best` is the layer's cheapest state, if the block has it. */
export function weighBlock(scratch: LegScratch, block: Block, best: States): void {
  for (let state: u32 = 0; state < BLOCK_STATES; state++) block.costs[state] = 0;
  for (let index: u32 = 0; index < leg.landmarkCount; index++) {
    const landmark = landmarkAt(index);
    const first = (block.firstEntries[index] = lookFurther(scratch.reached, landmark.table, block.firstEntries[index]));
    const last = weighStates(scratch, block, landmark, first, best);
    weighGains(scratch, block, landmark.table, first, last);
    markTips(scratch, landmark, first, last);
  }
}

function costAt(distance: i32): f64 {
  return floor(leg.costScale * raised(<f64>distance));
}

/** Moves on from the first entry so far, to where the state that is nearest to the landmark could be after a move. */
function lookFurther(reached: List<States>, table: List<u64>, oldFirst: u32): u32 {
  let nearest = oldFirst;
  while (!reached[<u32>table[nearest]]) nearest++;
  let first = nearest;
  for (; first > 0 && distanceOf(table[nearest]) - distanceOf(table[first - 1]) <= MOST_GAIN; first--) {
    if (reached[<u32>table[first - 1]]) nearest = first - 1;
  }
  return first;
}

/** A state's distance is that of the first entry that it has reached. Returns the index of the farthest state's. */
function weighStates(scratch: LegScratch, block: Block, landmark: Landmark, first: u32, best: States): u32 {
  const table = landmark.table;
  const reached = scratch.reached;
  const landmarkCosts = scratch.costs;
  const costs = block.costs;
  let index = first;
  for (let behind = block.live; behind; index++) {
    let arrived = behind & reached[<u32>table[index]];
    if (!arrived) continue;
    behind ^= arrived;
    if (arrived & best) landmark.distance = distanceOf(table[index]);
    const cost = costAt(distanceOf(table[index]));
    for (; arrived; arrived &= arrived - 1) {
      landmarkCosts[firstOf(arrived)] = cost;
      costs[firstOf(arrived)] += cost;
    }
  }
  return index - 1;
}

/** A state gets to an entry by playing the colour of a neighbour that it has reached. Each colour counts at its first. */
function weighGains(scratch: LegScratch, block: Block, table: List<u64>, first: u32, last: u32): void {
  const reached = scratch.reached;
  const isNear = leg.isNear;
  const neighbours = leg.neighbours;
  const gainers = scratch.gainers;
  let colourCount: u32 = 0;
  let behind = block.live;
  for (let index = first; index < last; index++) {
    const region = <u32>table[index];
    behind &= ~reached[region];
    if (!isNear[region]) continue;
    for (let link = leg.firstNeighbour[region], end = leg.firstNeighbour[region + 1]; link < end; link++) {
      const colour = leg.colours[neighbours[link]];
      const states = reached[neighbours[link]] & behind & ~gainers[colour];
      if (!states) continue;
      if (!gainers[colour]) scratch.gainingColours[colourCount++] = colour;
      gainers[colour] |= states;
      addGains(block.gains.from(colour * BLOCK_STATES), scratch.costs, states, costAt(distanceOf(table[index])));
    }
  }
  for (let i: u32 = 0; i < colourCount; i++) {
    const colour = scratch.gainingColours[i];
    block.gainers[colour] |= gainers[colour];
    gainers[colour] = 0;
  }
  scratch.work += last - first + (colourCount * <u32>popcnt(block.live)) / 4;
}

function addGains(gains: List<f64>, costs: List<f64>, states: States, newCost: f64): void {
  for (; states; states &= states - 1) gains[firstOf(states)] += costs[firstOf(states)] - newCost;
}

function markTips(scratch: LegScratch, landmark: Landmark, first: u32, last: u32): void {
  const table = landmark.table;
  const reached = scratch.reached;
  const isNeeded = scratch.isNeeded;
  // Once all states are at the table's start, the landmark needs no way on.
  const farthest = distanceOf(table[last]) + (last ? MOST_LAG : 0);
  let index = first;
  for (; index < landmark.length && distanceOf(table[index]) <= farthest; index++) {
    if (reached[<u32>table[index]]) isNeeded[<u32>table[index]] = true;
  }
  scratch.work += index - first;
}
