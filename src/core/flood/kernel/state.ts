// What the threads share about the pass under way. The leading thread writes it, between phases.
import { COUNTERS_HEADER, LANES, LAYER_HEADER, List, CHILDREN_HEADER, PASS_HEADER, Offset } from './memory';

/** A tile holds the columns of this many states, so that a column fills a cache line. */
export const TILE_BLOCKS: u32 = 4;
export const TILE_STATES: u32 = TILE_BLOCKS * LANES;
/** A digest has a word for each slot, with a bit for each of this many tiles: whether any state there holds the region. */
export const DIGEST_TILES: u32 = 64;

@unmanaged
class Pass {
  /** A child is dropped if a kept state has this many of its rarest regions. A proof has to ask for them all. */
  probeLimit: u32;
  /** What a region adds to a state's score for being still unreached after so many wild moves. */
  weights: List<f32>;
  /** The origins of the states kept, layer after layer. */
  backPointers: List<u32>;
  /** Where each layer starts among them. */
  backPointerStarts: List<u32>;
  /** For each number of choices, the address of the last dead end added, or 0. */
  newestDeadEnds: List<usize>;
  /** The space that is left for more of them. */
  deadEndSpace: usize;
  deadEndBytes: u32;
  /** Whether each thread has a `SiblingSpace`. */
  hasSiblingSpace: bool;
  tiles: List<v128>;
  digests: List<u64>;
  childrenSpace: usize;
  childrenBytes: u32;
  tallies: List<u32>;
}

@unmanaged
class Layer {
  /** Differs for every layer of every pass, so that a thread can tell when its scratch space is stale. */
  serial: u32;
  /** The choices made so far. */
  depth: u32;
  /** The wild moves that a child may need and still be worth keeping. */
  stepsLeft: u32;
  size: u32;
  /** The lanes that a block of parents takes up: 128, or a smaller power of two if that holds the whole layer. */
  span: u32;
  /** The batches that a block needs to try every option. */
  batchesPerBlock: u32;
  batchCount: u32;
  /** Whether one look-ahead scores all the children of a block (siblings.ts). */
  sharesLookAhead: bool;
  /** The most children that may be kept. */
  room: u32;
  /** Most regions are in every state of a layer or in none. Only the others get a *slot*, a column in the tiles. */
  slots: List<Offset>;
  slotCount: u32;
  /** For each region, how many of the states have reached it. */
  holders: List<u32>;
  /** The regions that some state lacks, in the order in which wild moves could first reach them. */
  openRegions: List<Offset>;
  openRegionCount: u32;
  /** How many of them can be reached after each wild move. The last entry is `openRegionCount`. */
  reachableBy: List<u32>;
  /** The nearest of them all, and the nearest of those still to come after each wild move. */
  nearestOpen: Offset;
  nearestToCome: List<Offset>;
  /** Likewise the colours that some state has yet to finish, and how many can be finished after each wild move. */
  finishableColours: List<u32>;
  finishableCount: u32;
  finishableBy: List<u32>;
  lastStep: u32;
  /** The colours that may reach a new region in some state. */
  options: List<u32>;
  optionCount: u32;
}

/**
 * The children of a layer. A *batch* is those made in one go: a block of 128 parents playing one colour, or a smaller
 * block repeated across the lanes, with each copy playing another colour.
 */
@unmanaged
class Children {
  /** The regions that get a bit in a row, rarest first. They become the slots of the next layer. */
  slots: List<Offset>;
  slotCount: u32;
  rowVectors: u32;
  capacity: u32;
  rows: List<v128>;
  scores: List<f32>;
  /** A child's parent times the number of colours, plus the colour played. */
  origins: List<u32>;
  /** Threads store batches in any order. These say where each one went. */
  batchStarts: List<u32>;
  batchSizes: List<u32>;
  /** Each child's score above its number, best first once sorted. */
  ranking: List<u64>;
  spareRanking: List<u64>;
}

/** Written during a phase, by whichever thread has something to add. */
@unmanaged
export class Counters {
  childCount: u32;
  kept: u32;
  /** Whether a child that no state covers was dropped because the layer was full. */
  overflowed: bool;
}

export const pass = changetype<Pass>(PASS_HEADER);
export const layer = changetype<Layer>(LAYER_HEADER);
export const children = changetype<Children>(CHILDREN_HEADER);
export const counters = changetype<Counters>(COUNTERS_HEADER);

/** The tile's column for slot s is its vectors 4s to 4s + 3. */
export function tileAt(tile: u32, slotCount: u32): List<v128> {
  return pass.tiles.from(tile * slotCount * TILE_BLOCKS);
}

export function digestAt(tile: u32): List<u64> {
  return pass.digests.from((tile / DIGEST_TILES) * children.slotCount);
}

export function rowOf(child: u32): List<v128> {
  return children.rows.from(child * children.rowVectors);
}
