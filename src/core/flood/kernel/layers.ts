// The steps between the phases, which the leading thread takes alone.
import { prepareOpenRegions, orderOpenRegions } from './open-regions';
import { nextEdge, subgraph, fillLists, firstEdgeOf, trimLists } from './subgraph';
import { sentinel } from './scratch';
import { allocateList, divideUp, LANES, List, Offset, regionAt, roundUp, VECTOR_BYTES } from './memory';
import { entry, createTallies, sortEntries } from './sort';
import { counters, layer, children, pass, TILE_BLOCKS, TILE_STATES, tileAt } from './state';

/** Beside its row, a child has a score, an origin and two entries in the ranking. */
export const CHILD_BYTES: u32 = 24;
export const BATCH_BYTES: u32 = 8;
/** Trimming the lists takes a few batches' time, and only a layer of many can make up for that. */
const TRIM_FROM_BATCHES: u32 = 16;
/** At 5 colours, a shared look-ahead takes as long as one for each. */
const LEAST_SIBLINGS: u32 = 7;
/** It ignores forced moves and drops no hopeless child. So it stops this many wild moves before either is likely to matter. */
const LEAST_SHARED_STEPS: u32 = 4;
const LEAST_SPARE_STEPS: u32 = 6;

let slotEntries = changetype<List<u64>>(0);
let spareSlotEntries = changetype<List<u64>>(0);

export function prepareLayers(): void {
  prepareOpenRegions();
  pass.tallies = createTallies();
  slotEntries = allocateList<u64>(subgraph.regionCount);
  spareSlotEntries = allocateList<u64>(subgraph.regionCount);
  layer.options = allocateList<u32>(subgraph.colourCount);
  layer.holders = allocateList<u32>(subgraph.regionCount);
  layer.slots = allocateList<Offset>(subgraph.regionCount + LANES);
  children.slots = allocateList<Offset>(subgraph.regionCount + LANES);
}

export function setFirstLayer(): void {
  fillLists();
  layer.depth = 0;
  layer.size = 1;
  layer.slotCount = 0;
  pass.backPointerStarts[0] = 0;
  for (let region: u32 = 0; region < subgraph.regionCount; region++) {
    layer.holders[region] = u32(region < subgraph.reachedCount);
  }
}

/** Gets ready to expand, and returns the number of batches. */
export function beginLayer(stepsLeft: u32): u32 {
  layer.serial++;
  layer.stepsLeft = stepsLeft;
  orderOpenRegions();
  listOptions();
  layer.span = min(LANES, (<u32>1) << (32 - clz(layer.size - 1)));
  layer.batchesPerBlock = divideUp(layer.optionCount, LANES / layer.span);
  layer.batchCount = divideUp(layer.size, LANES) * layer.batchesPerBlock;
  layer.sharesLookAhead = suitsSharedLookAhead();
  if (layer.batchCount >= TRIM_FROM_BATCHES) trimLists(layer.holders, layer.size);
  counters.childCount = 0;
  chooseSlots();
  layOutChildren();
  return layer.batchCount;
}

function suitsSharedLookAhead(): bool {
  const isLargeEnough = layer.span == LANES && layer.optionCount >= LEAST_SIBLINGS;
  const isEndFar = layer.lastStep >= LEAST_SHARED_STEPS && layer.stepsLeft >= layer.lastStep + LEAST_SPARE_STEPS;
  return pass.hasSiblingSpace && isLargeEnough && isEndFar;
}

export function sharesLookAhead(): bool {
  return layer.sharesLookAhead;
}

function listOptions(): void {
  layer.optionCount = 0;
  for (let colour: u32 = 0; colour < subgraph.colourCount; colour++) {
    if (mayGain(colour)) layer.options[layer.optionCount++] = colour;
  }
}

function mayGain(colour: u32): bool {
  const holders = layer.holders;
  for (let edge = firstEdgeOf(colour); edge.to >= layer.nearestOpen; edge = nextEdge(edge)) {
    if (holders[regionAt(edge.from)] > 0 && holders[regionAt(edge.to)] < layer.size) return true;
  }
  return false;
}

/** A region that few parents hold is rare among the children too, and so the quickest to tell two of them apart. */
function chooseSlots(): void {
  const count = layer.reachableBy[1];
  for (let i: u32 = 0; i < count; i++) {
    const offset = layer.openRegions[count - 1 - i];
    slotEntries[i] = entry(layer.holders[regionAt(offset)], offset);
  }
  const sorted = sortEntries(slotEntries, spareSlotEntries, count, pass.tallies);
  for (let i: u32 = 0; i < roundUp(count, LANES); i++) children.slots[i] = i < count ? <Offset>sorted[i] : sentinel();
  children.slotCount = count;
  children.rowVectors = divideUp(count, LANES);
}

function layOutChildren(): void {
  const batches = layer.batchCount;
  const room = (pass.childrenBytes - batches * BATCH_BYTES) / (children.rowVectors * VECTOR_BYTES + CHILD_BYTES);
  const capacity = (children.capacity = min(room, layer.size * layer.optionCount));
  children.rows = changetype<List<v128>>(pass.childrenSpace);
  children.ranking = changetype<List<u64>>(children.rows.from(capacity * children.rowVectors));
  children.spareRanking = children.ranking.from(capacity);
  children.scores = changetype<List<f32>>(children.spareRanking.from(capacity));
  children.origins = changetype<List<u32>>(children.scores.from(capacity));
  children.batchStarts = children.origins.from(capacity);
  children.batchSizes = children.batchStarts.from(batches);
}

/** Gets ready to keep up to `room` of the children, which is at most the pass's width. */
export function beginAdmission(room: u32): void {
  layer.room = room;
  counters.kept = 0;
  counters.overflowed = false;
}

export function batchesPerBlock(): u32 {
  return layer.batchesPerBlock;
}

export function keptCount(): u32 {
  return counters.kept;
}

/** The regions that a look-ahead from this layer has to reach. */
export function openRegionCount(): u32 {
  return layer.openRegionCount;
}

export function hasOverflowed(): bool {
  return counters.overflowed;
}

/** Makes the kept children the current layer. */
export function endLayer(): void {
  const holders = layer.holders;
  const size = counters.kept;
  for (let region: u32 = 0; region < subgraph.regionCount; region++) {
    holders[region] = holders[region] == layer.size ? size : 0;
  }
  const slots = children.slots;
  for (let tile: u32 = 0; tile < divideUp(size, TILE_STATES); tile++) {
    const words = changetype<List<u64>>(tileAt(tile, children.slotCount));
    const wordsInUse = min(divideUp(size - tile * TILE_STATES, 64), 2 * TILE_BLOCKS);
    for (let slot: u32 = 0; slot < children.slotCount; slot++) {
      let count: u64 = 0;
      for (let word: u32 = 0; word < wordsInUse; word++) count += popcnt(words[slot * 2 * TILE_BLOCKS + word]);
      holders[regionAt(slots[slot])] += <u32>count;
    }
  }
  children.slots = layer.slots;
  layer.slots = slots;
  layer.slotCount = children.slotCount;
  layer.size = size;
  pass.backPointerStarts[layer.depth + 1] = pass.backPointerStarts[layer.depth] + size;
  layer.depth++;
}

/** Writes a byte for each region: 1 if this state of the layer has reached it, or else 0. */
export function readState(state: u32, isReached: List<u8>): void {
  for (let region: u32 = 0; region < subgraph.regionCount; region++)
    isReached[region] = u8(layer.holders[region] == layer.size);
  const lane = state % TILE_STATES;
  const bytes = changetype<List<u8>>(tileAt(state / TILE_STATES, layer.slotCount)).from(lane / 8);
  for (let slot: u32 = 0; slot < layer.slotCount; slot++)
    isReached[regionAt(layer.slots[slot])] = (bytes[slot * (TILE_STATES / 8)] >>> (<u8>(lane % 8))) & 1;
}

/** Lists the choices that led to the best child. The pass is over, so the list can overwrite a table. */
export function traceChoices(): List<u32> {
  let origin = children.origins[<u32>children.ranking[0]];
  const choices = changetype<List<u32>>(layer.reachableBy);
  for (let depth = <i32>layer.depth; depth >= 0; depth--) {
    choices[depth] = origin % subgraph.colourCount;
    if (depth > 0) origin = pass.backPointers[pass.backPointerStarts[depth - 1] + origin / subgraph.colourCount];
  }
  return choices;
}
