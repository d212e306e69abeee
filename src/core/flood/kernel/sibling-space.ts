// A thread's own space for a shared look-ahead. siblings.ts says what its parts are for.
import { allocate, allocateList, allocateZeros, LANES, List, Offset, VECTOR_BYTES } from './memory';
import { subgraph } from './subgraph';

/** The most colours that share a look-ahead. With the parents, they fill a record of 32 vectors. */
export const MOST_SIBLINGS: u32 = 31;
/** A record is padded to a multiple of this many vectors, so that its loop can be unrolled. */
export const RECORD_UNIT: u32 = 4;
/** A small grid's waves have a large share of its regions. */
const SPARE_VECTORS: u32 = 1 << 14;
const SUM_VECTORS: u32 = ((MOST_SIBLINGS + 1) * LANES) / 4;
/** The headers, and the padding of each list. */
const HEADER_BYTES: u32 = 1024;

@unmanaged
export class Wave {
  length: u32;
  regions: List<Offset>;
  records: List<v128>;
}

@unmanaged
export class SiblingSpace {
  wave: Wave;
  next: Wave;
  /** The vectors in each record. */
  recordSize: u32;
  /** The ways on from the wave. Each has a region that is new to some lane as its key, and a place in the wave. */
  links: List<u64>;
  /** For each region of the next wave, its place there. The other entries are stale. */
  places: List<u32>;
  /** For each vector of a record, a score for each lane: the parents' scores, and then what each colour saves. */
  sums: List<v128>;
}

/** The vectors that a wave's records may take. The smallest records always fit. */
export function waveCapacity(): u32 {
  return RECORD_UNIT * subgraph.regionCount + SPARE_VECTORS;
}

function linkCapacity(): u32 {
  return subgraph.firstNeighbour[subgraph.regionCount] + 1;
}

export function siblingSpaceBytes(): f64 {
  const vectors = 2 * <f64>waveCapacity() + SUM_VECTORS;
  return vectors * VECTOR_BYTES + 8 * <f64>linkCapacity() + 12 * <f64>subgraph.regionCount + HEADER_BYTES;
}

export function createSiblingSpace(): SiblingSpace {
  const space = changetype<SiblingSpace>(allocate(offsetof<SiblingSpace>()));
  space.wave = createWave();
  space.next = createWave();
  space.links = allocateList<u64>(linkCapacity());
  space.places = allocateZeros<u32>(subgraph.regionCount);
  space.sums = allocateList<v128>(SUM_VECTORS);
  return space;
}

function createWave(): Wave {
  const wave = changetype<Wave>(allocate(offsetof<Wave>()));
  wave.regions = allocateList<Offset>(subgraph.regionCount + 1);
  wave.records = allocateList<v128>(waveCapacity());
  return wave;
}
