// Makes a block of the new layer: its states get their parents' tips, play their moves, are weighed, and forget.
import { divideUp, List } from '../memory';
import { LegScratch } from './scratch';
import { Block, BLOCK_STATES, FAR, Layer, leg, States } from './state';
import { weighBlock } from './weigh';

export function makeBlocks(scratch: LegScratch, first: u32, end: u32): void {
  for (let index = first; index < end; index++) {
    const block = leg.layer.blocks[index];
    const firstState = index * BLOCK_STATES;
    const size = min(leg.size - firstState, BLOCK_STATES);
    block.live = u64.MAX_VALUE >>> (BLOCK_STATES - size);
    scratch.tipCount = 0;
    if (leg.depth == 0) reachEdge(scratch, block);
    else {
      const origins = leg.origins.from((leg.depth - 1) * leg.width + firstState);
      inherit(scratch, block, origins, size);
      play(scratch, origins, size);
    }
    weighBlock(scratch, block, leg.best / BLOCK_STATES == index ? (<States>1) << (leg.best % BLOCK_STATES) : 0);
    storeTips(scratch, block);
    scratch.work += 2 * scratch.tipCount + 256;
  }
}

function reachEdge(scratch: LegScratch, block: Block): void {
  for (let region: u32 = 0; region < leg.regionCount; region++) if (leg.depths[region] == 0) reach(scratch, region, 1);
  for (let i: u32 = 0; i < leg.landmarkCount; i++) block.firstEntries[i] = 0;
}

/** The states are in the order of their parents, so those come from only a few blocks. */
function inherit(scratch: LegScratch, block: Block, origins: List<u32>, size: u32): void {
  const firstEntries = block.firstEntries;
  for (let i: u32 = 0; i < leg.landmarkCount; i++) firstEntries[i] = FAR;
  for (let state: u32 = 0; state < size;) {
    const index = (origins[state] % leg.width) / BLOCK_STATES;
    const parents = leg.parentLayer.blocks[index];
    const byteCount = divideUp(<u32>popcnt(parents.live), 8);
    memory.fill(changetype<usize>(scratch.heirs), 0, 256 * byteCount * sizeof<States>());
    for (; state < size && (origins[state] % leg.width) / BLOCK_STATES == index; state++) {
      const parent = (origins[state] % leg.width) % BLOCK_STATES;
      scratch.heirs[256 * (parent / 8) + (1 << (parent % 8))] |= (<States>1) << state;
    }
    completeHeirs(scratch.heirs, byteCount);
    inheritTips(scratch, parents, byteCount);
    for (let i: u32 = 0; i < leg.landmarkCount; i++) firstEntries[i] = min(firstEntries[i], parents.firstEntries[i]);
  }
}

/** From the heirs of single parents, works out those of each set. */
function completeHeirs(heirs: List<States>, byteCount: u32): void {
  for (let byte: u32 = 0; byte < byteCount; byte++) {
    const table = heirs.from(256 * byte);
    for (let bits: u32 = 1; bits < 256; bits++) table[bits] = table[bits & (bits - 1)] | table[bits & -bits];
  }
}

function inheritTips(scratch: LegScratch, parents: Block, byteCount: u32): void {
  const regions = leg.parentLayer.tipRegions.from(parents.firstTip);
  const holders = leg.parentLayer.tipStates.from(parents.firstTip);
  const heirs = scratch.heirs;
  const reached = scratch.reached;
  const tips = scratch.tips;
  let count = scratch.tipCount;
  for (let i: u32 = 0, end = parents.tipCount; i < end; i++) {
    let states: States = 0;
    for (let byte: u32 = 0, rest = holders[i]; byte < byteCount; byte++, rest >>>= 8)
      states |= heirs[256 * byte + <u8>rest];
    const old = reached[regions[i]];
    reached[regions[i]] = old | states;
    tips[count] = regions[i];
    count += u32(old == 0) & u32(states != 0);
  }
  scratch.tipCount = count;
}

/** Neighbours differ in colour, so what a state reaches here cannot spread further in the same move. */
function play(scratch: LegScratch, origins: List<u32>, size: u32): void {
  const players = scratch.players;
  for (let state: u32 = 0; state < size; state++) players[origins[state] / leg.width] |= (<States>1) << state;
  for (let i: u32 = 0, count = scratch.tipCount; i < count; i++) {
    const region = scratch.tips[i];
    const states = scratch.reached[region] & players[leg.colours[region]];
    if (!states) continue;
    for (let link = leg.firstNeighbour[region], end = leg.firstNeighbour[region + 1]; link < end; link++) {
      reach(scratch, leg.neighbours[link], states);
    }
  }
  for (let state: u32 = 0; state < size; state++) players[origins[state] / leg.width] = 0;
}

function reach(scratch: LegScratch, region: u32, states: States): void {
  const old = scratch.reached[region];
  scratch.reached[region] = old | states;
  if (old) return;
  scratch.tips[scratch.tipCount++] = region;
  const isNear = leg.isNear;
  for (let link = leg.firstNeighbour[region], end = leg.firstNeighbour[region + 1]; link < end; link++) {
    // A needless write would take the line from the other threads' caches.
    if (!isNear[leg.neighbours[link]]) isNear[leg.neighbours[link]] = true;
  }
}

/** Stores the tips that some landmark needs, and leaves the scratch space empty for the next block. */
function storeTips(scratch: LegScratch, block: Block): void {
  const reached = scratch.reached;
  const isNeeded = scratch.isNeeded;
  const tips = scratch.tips;
  let count: u32 = 0;
  for (let i: u32 = 0, end = scratch.tipCount; i < end; i++) {
    const region = tips[i];
    reached[region] &= -u64(isNeeded[region]);
    tips[count] = region;
    count += u32(isNeeded[region]);
    isNeeded[region] = false;
  }

  const start = atomic.add<u64>(changetype<usize>(leg.layer) + offsetof<Layer>('tipCount'), count);
  block.firstTip = <u32>start;
  block.tipCount = start + count <= leg.tipCapacity ? count : 0;
  const regions = leg.layer.tipRegions.from(block.firstTip);
  const holders = leg.layer.tipStates.from(block.firstTip);
  for (let i: u32 = 0, end = block.tipCount; i < end; i++) {
    regions[i] = tips[i];
    holders[i] = reached[tips[i]];
  }
  for (let i: u32 = 0; i < count; i++) reached[tips[i]] = 0;
}
