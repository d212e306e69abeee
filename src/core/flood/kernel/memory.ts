// The kernel searches a subgraph layer by layer. A *state* is the set of regions that the flood has reached, after all
// forced moves, and layer k holds the states worth keeping after k choices. All threads share one memory:
//
//   ┌─────────┬─────────┬──────────┬─────────┬───────────┬──────────┬───────────────┬───────┬─────────┬──────────┐
//   │ workers │ headers │ subgraph │ scratch │ dead ends │ learning │ back pointers │ tiles │ digests │ children │
//   └─────────┴─────────┴──────────┴─────────┴───────────┴──────────┴───────────────┴───────┴─────────┴──────────┘
//    ╰ fixed ──────────╯ ╰ for a subgraph ──╯ ╰ for a pass ─────────────────────────────────────────────────────╯
//
//   workers        the words by which threads share out work (../beam/workers.ts); the kernel never touches them
//   headers        the fields of `subgraph`, `pass`, `layer`, `children` and `counters`
//   subgraph       the regions and their neighbours, and the tables that describe the current layer
//   scratch        a `ThreadScratch` for each thread
//   dead ends      sets of regions that a state must not have left for its last choices (dead-ends.ts)
//   learning       in a pass that learns more of those, its buffers and tasks (../beam/learning-space.ts); in a wide
//                  beam, a `SiblingSpace` for each thread
//   back pointers  for every state ever kept, the parent and the colour that it came from
//   tiles          the kept states of one layer, in columns: for each region, a bit for each state
//   digests        for each region, a bit for each tile: whether any state there has reached it
//   children       the layer's children, in rows: for each state, a bit for each region
//
// Between passes, the beam in landmarks/ may use the same memory in its own way.
//
// Columns let one instruction work on a region in 128 states, called *lanes*. Rows let states be sorted and dropped.

export const LANES: u32 = 128;
export const VECTOR_BYTES: u32 = 16;
export const CACHE_LINE: u32 = 64;

// Each header has cache lines of its own, since some are written while others are read.
export const SUBGRAPH_HEADER: usize = 1024;
export const PASS_HEADER: usize = 1280;
export const LAYER_HEADER: usize = 1536;
export const CHILDREN_HEADER: usize = 1792;
export const COUNTERS_HEADER: usize = 2048;
export const LEG_HEADER: usize = 2304;
const HEAP: usize = 2560;

const PAGE_BITS: usize = 16;

/** Only the leading thread allocates. */
let heapEnd: usize = HEAP;

export function heapTop(): usize {
  return heapEnd;
}

export function freeFrom(address: usize): void {
  heapEnd = address;
}

export function freeAll(): void {
  heapEnd = HEAP;
}

/** The memory is not cleared. */
export function allocate(bytes: usize): usize {
  const address = heapEnd;
  heapEnd += roundUp(<u32>bytes, CACHE_LINE);
  const missingPages = <i32>(heapEnd >>> PAGE_BITS) + 1 - memory.size();
  if (missingPages > 0 && memory.grow(missingPages) < 0) unreachable();
  return address;
}

export function allocateList<T>(length: u32): List<T> {
  return changetype<List<T>>(allocate(length * sizeof<T>()));
}

export function allocateZeros<T>(length: u32): List<T> {
  const list = allocateList<T>(length);
  memory.fill(changetype<usize>(list), 0, length * sizeof<T>());
  return list;
}

export function divideUp(count: u32, size: u32): u32 {
  return (count + size - 1) / size;
}

export function roundUp(count: u32, size: u32): u32 {
  return divideUp(count, size) * size;
}

/** An array that is nothing but its address. */
@unmanaged
export class List<T> {
  [key: number]: T;

  @inline @operator('[]') get(index: u32): T {
    return load<T>(changetype<usize>(this) + index * sizeof<T>());
  }

  @inline @operator('[]=') set(index: u32, value: T): void {
    store<T>(changetype<usize>(this) + index * sizeof<T>(), value);
  }

  /** The same array, from `index` on. */
  @inline from(index: u32): List<T> {
    return changetype<List<T>>(changetype<usize>(this) + index * sizeof<T>());
  }
}

/** A region's number times 16: the offset of its vector in `Columns`. It saves the hot loops a shift on each load. */
export type Offset = u32;

export function regionOffset(region: u32): Offset {
  return region * VECTOR_BYTES;
}

export function regionAt(offset: Offset): u32 {
  return offset / VECTOR_BYTES;
}

/** For each region, the lanes that have reached it. */
@unmanaged
export class Columns {
  [key: number]: v128;

  @inline @operator('[]') get(offset: Offset): v128 {
    return v128.load(changetype<usize>(this) + offset);
  }

  @inline @operator('[]=') set(offset: Offset, lanes: v128): void {
    v128.store(changetype<usize>(this) + offset, lanes);
  }
}
