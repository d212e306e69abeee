// The step between two layers, which the leader takes alone: choose the cheapest children.
import { allocate, allocateList, allocateZeros, divideUp, List } from '../memory';
import { entry, keyOf, sortEntries } from '../sort';
import { LegScratch } from './scratch';
import { Block, BLOCK_STATES, firstOf, Layer, leg, States } from './state';

let children = changetype<List<u64>>(0);
let spareChildren = changetype<List<u64>>(0);

export function prepareBeam(width: u32, mostLayers: u32, tipCapacity: u32): void {
  leg.width = width;
  leg.tipCapacity = tipCapacity;
  leg.origins = allocateList<u32>(width * mostLayers);
  children = allocateList<u64>(width * leg.colourCount);
  spareChildren = allocateList<u64>(width * leg.colourCount);
  leg.layer = createLayer();
  leg.parentLayer = createLayer();
  // Sums are used up before the next layer is made, so the two layers share them.
  for (let index: u32 = 0; index < divideUp(width, BLOCK_STATES); index++) {
    const block = leg.layer.blocks[index];
    const other = leg.parentLayer.blocks[index];
    other.costs = block.costs = allocateList<f64>(BLOCK_STATES);
    other.gainers = block.gainers = allocateZeros<States>(leg.colourCount);
    other.gains = block.gains = allocateZeros<f64>(leg.colourCount * BLOCK_STATES);
  }
  leg.isNear = allocateZeros<bool>(leg.regionCount);
}

function createLayer(): Layer {
  const layer = changetype<Layer>(allocate(offsetof<Layer>()));
  const blockCount = divideUp(leg.width, BLOCK_STATES);
  layer.blocks = allocateList<Block>(blockCount);
  for (let index: u32 = 0; index < blockCount; index++) {
    layer.blocks[index] = changetype<Block>(allocate(offsetof<Block>()));
    layer.blocks[index].firstEntries = allocateList<u32>(leg.landmarkCount);
  }
  layer.tipRegions = allocateList<u32>(leg.tipCapacity);
  layer.tipStates = allocateList<States>(leg.tipCapacity);
  layer.tipCount = 0;
  return layer;
}

/** Once the tables are made. The first layer is one state, which has reached the flood's edge. */
export function beginBeam(scratch: LegScratch): void {
  leg.depth = 0;
  leg.size = 1;
  leg.best = 0;
  for (let each = changetype<usize>(scratch); each; each = changetype<LegScratch>(each).next) {
    memory.fill(changetype<usize>(changetype<LegScratch>(each).reached), 0, leg.regionCount * sizeof<States>());
  }
}

export function blockCount(): u32 {
  return divideUp(leg.size, BLOCK_STATES);
}

/** If not, the layer can have children, but they cannot be made. */
export function doTipsFit(): bool {
  return leg.layer.tipCount <= leg.tipCapacity;
}

/** Chooses the next layer from what the threads have weighed. Returns false if no move brings a landmark nearer. */
export function advance(scratch: LegScratch): bool {
  const childCount = listChildren();
  if (childCount == 0) return false;
  scratch.work += 2 * childCount + (blockCount() * leg.colourCount) / 4;
  const ranking = sortEntries(children, spareChildren, childCount, scratch.tallies);
  const cheapest = <u32>ranking[0];
  leg.size = keepCheapest(ranking, childCount);
  const kept = sortEntries(ranking, ranking == children ? spareChildren : children, leg.size, scratch.tallies);
  const origins = leg.origins.from(leg.width * leg.depth++);
  for (let state: u32 = 0; state < leg.size; state++) {
    origins[state] = <u32>kept[state];
    if (origins[state] == cheapest) leg.best = state;
  }
  const layer = leg.parentLayer;
  leg.parentLayer = leg.layer;
  leg.layer = layer;
  layer.tipCount = 0;
  return true;
}

/** Lists the choices that led to the best state. The leg is over, so the list can overwrite a table. */
export function traceLeg(): List<u32> {
  const choices = changetype<List<u32>>(leg.depths);
  for (let depth = leg.depth, state = leg.best; depth > 0; depth--) {
    const origin = leg.origins[leg.width * (depth - 1) + state];
    choices[depth - 1] = origin / leg.width;
    state = origin % leg.width;
  }
  return choices;
}

/** Lists each move that gains something, and clears the sums. */
function listChildren(): u32 {
  const blocks = leg.layer.blocks;
  let most: f64 = 0;
  for (let state: u32 = 0; state < leg.size; state++) {
    most = max(most, blocks[state / BLOCK_STATES].costs[state % BLOCK_STATES]);
  }
  let count: u32 = 0;
  for (let index: u32 = 0; index < blockCount(); index++) {
    const block = blocks[index];
    for (let colour: u32 = 0; colour < leg.colourCount; colour++) {
      const gains = block.gains.from(colour * BLOCK_STATES);
      for (let states = block.gainers[colour]; states; states &= states - 1) {
        const state = firstOf(states);
        if (gains[state] == 0) continue;
        const saving = <f32>(most - block.costs[state] + gains[state]);
        // Floats from 0 up sort as their bits do.
        children[count++] = entry(~reinterpret<u32>(saving), colour * leg.width + index * BLOCK_STATES + state);
        gains[state] = 0;
      }
      block.gainers[colour] = 0;
    }
  }
  return count;
}

/**
 * Leaves the children that are kept at the ranking's start, with their parents as keys. Children of equal cost are nearly
 * always the same moves in another order, so only the first is kept.
 */
function keepCheapest(ranking: List<u64>, count: u32): u32 {
  let size: u32 = 0;
  for (let rank: u32 = 0, lastKey: u32 = 0; rank < count && size < leg.width; rank++) {
    const child = ranking[rank];
    if (keyOf(child) != lastKey) ranking[size++] = entry(<u32>child % leg.width, <u32>child);
    lastKey = keyOf(child);
  }
  return size;
}
