// A thread's own space during a leg.
import { allocate, allocateList, allocateZeros, List } from '../memory';
import { createTallies } from '../sort';
import { FAR, leg, BLOCK_STATES, States } from './state';

@unmanaged
export class LegScratch {
  /** The leader visits every thread's space by these links. The last is 0. */
  next: usize;
  /** For each region. Between two searches, all are `FAR`. */
  distances: List<i32>;
  /** It has two words for each region, so that it can also serve to sort a table. */
  queue: List<u32>;
  tallies: List<u32>;
  /** For each region, the states of the block in hand that have it. It takes the queue's place once the tables are made. */
  reached: List<States>;
  /** The regions that any of them has. It takes the place of the distances. */
  tips: List<u32>;
  tipCount: u32;
  /** For each region, whether a landmark has asked for it to be remembered. */
  isNeeded: List<bool>;
  /** For each byte of a set of parents, and each value of that byte, their children in the block. */
  heirs: List<States>;
  /** For each colour, the states that play it. */
  players: List<States>;
  /** For the landmark in hand: each state's cost, and for each colour, the states that it brings nearer. */
  costs: List<f64>;
  gainers: List<States>;
  /** The colours that have any `gainers`. */
  gainingColours: List<u32>;
  /** The entries and links that this thread has looked at. */
  work: f64;
}

export function createLegScratch(next: usize): LegScratch {
  const scratch = changetype<LegScratch>(allocate(offsetof<LegScratch>()));
  scratch.next = next;
  scratch.distances = allocateList<i32>(leg.regionCount + 1);
  for (let region: u32 = 0; region < leg.regionCount; region++) scratch.distances[region] = FAR;
  scratch.queue = allocateList<u32>(2 * leg.regionCount);
  scratch.tallies = createTallies();
  scratch.reached = changetype<List<States>>(scratch.queue);
  scratch.tips = changetype<List<u32>>(scratch.distances);
  scratch.isNeeded = allocateZeros<bool>(leg.regionCount);
  scratch.heirs = allocateList<States>(256 * sizeof<States>());
  scratch.players = allocateZeros<States>(leg.colourCount);
  scratch.costs = allocateList<f64>(BLOCK_STATES);
  scratch.gainers = allocateZeros<States>(leg.colourCount);
  scratch.gainingColours = allocateList<u32>(leg.colourCount);
  scratch.work = 0;
  return scratch;
}
