// A thread's own scratch space.
import { SiblingSpace } from './sibling-space';
import { subgraph } from './subgraph';
import { allocate, allocateList, Columns, LANES, List, Offset, regionOffset } from './memory';

/** Lists of offsets are read in groups of this many, and padded with `sentinel()`. */
export const GROUP: u32 = 8;

@unmanaged
export class ThreadScratch {
  /** The block of parents that is laid out, and the layer that it belongs to. */
  block: u32;
  serial: u32;
  parents: Columns;
  /** For each colour that is finishable at the first step, the parents that have finished it. */
  parentsFinished: List<v128>;
  reached: Columns;
  /** The finishable colours that some lane has yet to finish, and for each, those lanes. */
  pendingColours: List<u32>;
  pendingLanes: List<v128>;
  pendingCount: u32;
  /** The regions that a wild move could still change. */
  front: List<Offset>;
  frontNext: List<v128>;
  /** A score for each lane, in fanned-out order. */
  scores: List<v128>;
  /** The children's rows, before it is known which of them survive: 128 vectors for each 128 slots. */
  slotColumns: List<v128>;
  square: List<v128>;
  probes: List<u32>;
  /** Only if the pass has them. */
  siblings: SiblingSpace;
}

/** An offset after the last region, which no lane ever reaches. */
export function sentinel(): Offset {
  return regionOffset(subgraph.regionCount);
}

export function createScratch(): ThreadScratch {
  const regions = subgraph.regionCount;
  const scratch = changetype<ThreadScratch>(allocate(offsetof<ThreadScratch>()));
  scratch.serial = 0;
  scratch.parents = changetype<Columns>(allocateList<v128>(regions + 1));
  scratch.parentsFinished = allocateList<v128>(subgraph.colourCount);
  scratch.reached = changetype<Columns>(allocateList<v128>(regions + 1));
  scratch.pendingColours = allocateList<u32>(subgraph.colourCount);
  scratch.pendingLanes = allocateList<v128>(subgraph.colourCount);
  scratch.front = allocateList<Offset>(max(regions + GROUP, LANES));
  scratch.frontNext = allocateList<v128>(regions);
  scratch.scores = allocateList<v128>(LANES / 4);
  scratch.slotColumns = allocateList<v128>(regions + LANES);
  scratch.square = allocateList<v128>(LANES);
  scratch.probes = allocateList<u32>(regions + GROUP);
  return scratch;
}
