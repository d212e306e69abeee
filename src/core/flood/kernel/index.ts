// What the kernel exports. ../beam/kernel-exports.ts is the same list for TypeScript; memory.ts draws the layout.
import { prepareDeadEnds } from './dead-ends';
import { subgraph, buildSubgraph } from './subgraph';
import { createScratch, ThreadScratch } from './scratch';
import { createSiblingSpace } from './sibling-space';
import { BATCH_BYTES, CHILD_BYTES, prepareLayers, setFirstLayer } from './layers';
import { allocate, allocateList, CACHE_LINE, divideUp, freeFrom, heapTop, LANES, List, VECTOR_BYTES } from './memory';
import { DIGEST_TILES, pass, TILE_STATES } from './state';

export { admit, screen } from './admit';
export { addDeadEnd } from './dead-ends';
export { expand } from './expand';
export {
  openRegionCount,
  batchesPerBlock,
  endLayer,
  hasOverflowed,
  keptCount,
  beginAdmission,
  beginLayer,
  readState,
  sharesLookAhead,
  traceChoices,
} from './layers';
export {
  addLegScratch,
  doTablesFit,
  fittingTableCount,
  greatestDistance,
  landmarkCount,
  prepareTables,
  setGraph,
  workDone,
} from './landmarks/index';
export { advance, beginBeam, blockCount, doTipsFit, prepareBeam, traceLeg } from './landmarks/advance';
export { makeBlocks } from './landmarks/blocks';
export { chooseLandmarks } from './landmarks/choose';
export { makeTables } from './landmarks/tables';
export { allocate, freeAll, heapTop } from './memory';
export { groupChildren, isSolved, rankChildren } from './rank';
export { siblingSpaceBytes } from './sibling-space';

let subgraphEnd: usize = 0;

export function setSubgraph(
  regionCount: u32,
  colourCount: u32,
  reachedCount: u32,
  colours: List<u32>,
  firstNeighbour: List<u32>,
  neighbours: List<u32>,
): void {
  subgraph.regionCount = regionCount;
  subgraph.colourCount = colourCount;
  subgraph.reachedCount = reachedCount;
  buildSubgraph(colours, firstNeighbour, neighbours);
  prepareLayers();
  pass.weights = allocateList<f32>(regionCount);
  subgraphEnd = heapTop();
}

export function addScratch(): ThreadScratch {
  freeFrom(subgraphEnd);
  const scratch = createScratch();
  subgraphEnd = heapTop();
  return scratch;
}

export function weights(): List<f32> {
  return pass.weights;
}

export function setProbeLimit(probeLimit: u32): void {
  pass.probeLimit = probeLimit;
}

/** Frees the last pass, and sets `deadEndBytes` aside for the next one. What is allocated next lasts as long. */
export function resetPass(deadEndBytes: u32): void {
  freeFrom(subgraphEnd);
  prepareDeadEnds(deadEndBytes);
  pass.hasSiblingSpace = false;
}

/** Lets the pass share look-aheads. It must be called for all threads or for none. */
export function addSiblingSpace(scratch: ThreadScratch): void {
  scratch.siblings = createSiblingSpace();
  pass.hasSiblingSpace = true;
}

/** Returns false if a pass of this width cannot keep within the first `memoryBytes` of the memory. */
export function beginPass(width: u32, maxChoices: u32, childrenPerState: u32, memoryBytes: f64): bool {
  const backPointerCount = <f64>width * maxChoices;
  const tileBytes = <f64>divideUp(width, TILE_STATES) * subgraph.regionCount * CACHE_LINE;
  const digestLength = divideUp(width, TILE_STATES * DIGEST_TILES) * subgraph.regionCount;
  const batchBytes = <f64>divideUp(width, LANES) * subgraph.colourCount * BATCH_BYTES;
  const childBytes = <f64>(divideUp(subgraph.regionCount, LANES) * VECTOR_BYTES + CHILD_BYTES);
  const room =
    memoryBytes - <f64>heapTop() - tileBytes - 8 * <f64>digestLength - 4 * (backPointerCount + maxChoices + 1);
  const mostChildren = <f64>width * subgraph.colourCount;
  if (room < batchBytes + childBytes * width * childrenPerState || mostChildren > <f64>i32.MAX_VALUE) return false;

  pass.backPointerStarts = allocateList<u32>(maxChoices + 1);
  pass.backPointers = allocateList<u32>(<u32>backPointerCount);
  pass.tiles = changetype<List<v128>>(allocate(<usize>tileBytes));
  pass.digests = allocateList<u64>(digestLength);
  pass.childrenBytes = <u32>min(room, batchBytes + childBytes * mostChildren);
  pass.childrenSpace = allocate(pass.childrenBytes);
  setFirstLayer();
  return true;
}
