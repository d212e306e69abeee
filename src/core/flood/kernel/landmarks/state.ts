// A second, far cheaper beam, for grids that are too large to look ahead on. It ranks a state by its distances to a few
// *landmarks*, and so needs only the *tips* of the flood: the reached regions that are nearest to one. A *leg* is the part
// of a game that is played with one set of landmarks. It uses the same memory as a pass, at other times:
//
//   ┌─────────┬─────────┬───────┬─────────┬───────────┬───────────────┬────────┬──────┬────────┐
//   │ workers │ headers │ graph │ scratch │ landmarks │ back pointers │ blocks │ tips │ tables │
//   └─────────┴─────────┴───────┴─────────┴───────────┴───────────────┴────────┴──────┴────────┘
//
// A layer is cut into *blocks* of 64 states, so a set of a block's states is the bits of a word. Threads take a block each.
import { LEG_HEADER, List } from '../memory';

export type States = u64;
export const BLOCK_STATES: u32 = 64;

/** One link, in the units of a landmark's table. */
export const STEP: i32 = 64;
/** A state forgets a region that is this far behind its tips, for every landmark. Remembering more gains nothing. */
export const MOST_LAG: i32 = 2 * STEP;
/** The distance of a region that a search has not seen, or must not enter. */
export const FAR: i32 = 1 << 30;

@unmanaged
export class Landmark {
  region: u32;
  /** The regions on the ways to it, each with its distance as the key, nearest first. */
  table: List<u64>;
  length: u32;
  /** From the best state. */
  distance: i32;
}

@unmanaged
export class Block {
  live: States;
  /** Where its tips are among those of the layer. */
  firstTip: u32;
  tipCount: u32;
  /** For each landmark, the entries of its table before this one are out of any move's reach. */
  firstEntries: List<u32>;
  /** For each state. */
  costs: List<f64>;
  /** For each colour, the states that it brings nearer to some landmark. */
  gainers: List<States>;
  /** For each colour and state, the cost that the move saves. */
  gains: List<f64>;
}

@unmanaged
export class Layer {
  blocks: List<Block>;
  tipRegions: List<u32>;
  /** For each of those, the states of its block that have reached it and not forgotten it. */
  tipStates: List<States>;
  /** Threads add to this as they store tips. Beyond the capacity they store nothing. */
  tipCount: u64;
}

@unmanaged
export class Leg {
  regionCount: u32;
  colourCount: u32;
  colours: List<u32>;
  firstNeighbour: List<u32>;
  neighbours: List<u32>;
  /** For each region, its links from the flood's edge as the leg begins. A flooded region is `FAR`. */
  depths: List<i32>;
  landmarks: usize;
  landmarkCount: u32;
  /** Twice the exponent. */
  halfPowers: u32;
  /** A state's cost is the sum of its raised distances, times this. */
  costScale: f64;
  /** The links by which the flood may come nearer to a landmark before the leg ends. */
  span: i32;
  tables: List<u64>;
  tablesCapacity: u32;
  /** Threads add to this as they store tables. Beyond the capacity they store nothing. */
  tablesLength: u64;
  /** The most states in a layer, and the most tips. */
  width: u32;
  tipCapacity: u32;
  layer: Layer;
  parentLayer: Layer;
  /** The choices made so far. */
  depth: u32;
  /** The layer's states, which are in the order of their parents, and the cheapest of them. */
  size: u32;
  best: u32;
  /** For each layer after the first, and each state: the colour that led to it times the width, plus its parent. */
  origins: List<u32>;
  /** Whether a region touches one that some state has reached, or once had. It only saves time, so threads may race. */
  isNear: List<bool>;
}

export const leg = changetype<Leg>(LEG_HEADER);

export function landmarkAt(index: u32): Landmark {
  return changetype<Landmark>(leg.landmarks + index * offsetof<Landmark>());
}

/** To the leg's exponent. The library's power function would need static data. */
export function raised(distance: f64): f64 {
  let power = leg.halfPowers & 1 ? sqrt(distance) : 1;
  for (let i = leg.halfPowers / 2; i > 0; i--) power *= distance;
  return power;
}

export function firstOf(states: States): u32 {
  return <u32>ctz(states);
}

export function distanceOf(entry: u64): i32 {
  return <i32>(entry >>> 32);
}
