// The second phase of a layer: take the children best first, and keep each that no kept state covers.
//
// A state covers a child if it has reached all of the child's regions. Whatever moves end the child's game then end that
// state's too, so a proof does not need the child. This also drops duplicates.
import { Desk, GROUP } from './desk';
import { allLanes, noLanes, or4 } from './lanes';
import { CACHE_LINE, divideUp, List } from './memory';
import { Counters, counters, layer, nursery, pass, rowOf, TILE_BLOCKS, TILE_STATES, tileAt } from './state';

/** Replaces the entry of a child that is out. */
const DROPPED: u64 = u64.MAX_VALUE;

/** Drops the children that a full tile covers, and returns how many tiles it tried. Any number of threads may screen. */
export function screen(desk: Desk, firstRank: u32, endRank: u32): u32 {
  const fullTiles = atomic.load<u32>(changetype<usize>(counters) + offsetof<Counters>('kept')) / TILE_STATES;
  if (fullTiles == 0) return 0;
  for (let rank = firstRank; rank < endRank; rank++) {
    if (isCovered(desk, listProbes(desk, <u32>nursery.ranking[rank]), 0, fullTiles)) nursery.ranking[rank] = DROPPED;
  }
  return fullTiles;
}

/** Finishes what `screen` began. Threads take turns at this, in order of rank. */
export function admit(desk: Desk, firstRank: u32, endRank: u32, tilesTried: u32): void {
  for (let rank = firstRank; rank < endRank && !counters.overflowed; rank++) {
    if (nursery.ranking[rank] == DROPPED) continue;
    const child = <u32>nursery.ranking[rank];
    const probeCount = listProbes(desk, child);
    if (isCovered(desk, probeCount, tilesTried, divideUp(counters.kept, TILE_STATES))) continue;
    if (counters.kept == pass.width) counters.overflowed = true;
    else keep(desk, child, probeCount);
  }
}

/** Lists the offsets in a tile of the child's columns, rarest first, and pads the list to whole groups. */
function listProbes(desk: Desk, child: u32): u32 {
  const probes = desk.probes;
  const words = changetype<List<u64>>(rowOf(child));
  let count: u32 = 0;
  for (let word: u32 = 0, end = divideUp(nursery.slotCount, 64); word < end; word++) {
    for (let bits = words[word]; bits; bits &= bits - 1) probes[count++] = (64 * word + <u32>ctz(bits)) * CACHE_LINE;
  }
  for (let i: u32 = 0; i < GROUP; i++) probes[count + i] = probes[0];
  return count;
}

function isCovered(desk: Desk, probeCount: u32, firstTile: u32, endTile: u32): bool {
  probeCount = min(probeCount, pass.probeLimit);
  for (let tile = firstTile; tile < endTile; tile++) {
    const columns = changetype<usize>(tileAt(tile, nursery.slotCount));
    if (
      pass.tolerance ? tileNearlyCovers(columns, desk.probes, probeCount) : tileCovers(columns, desk.probes, probeCount)
    )
      return true;
  }
  return false;
}

function tileCovers(tile: usize, probes: List<u32>, probeCount: u32): bool {
  let a = allLanes();
  let b = allLanes();
  let c = allLanes();
  let d = allLanes();
  for (let start: u32 = 0; start < probeCount; start += GROUP) {
    for (let i = start; i < start + GROUP; i++) {
      const column = changetype<List<v128>>(tile + probes[i]);
      a = v128.and(a, column[0]);
      b = v128.and(b, column[1]);
      c = v128.and(c, column[2]);
      d = v128.and(d, column[3]);
    }
    if (!v128.any_true(or4(a, b, c, d))) return false;
  }
  return true;
}

function tileNearlyCovers(tile: usize, probes: List<u32>, probeCount: u32): bool {
  if (probeCount <= pass.tolerance + 8) return tileCovers(tile, probes, probeCount);
  const bias = 15 - pass.tolerance;
  for (let block: u32 = 0; block < TILE_BLOCKS; block++) {
    let ones = i32x4.splat(-(bias & 1));
    let twos = i32x4.splat(-((bias >> 1) & 1));
    let fours = i32x4.splat(-((bias >> 2) & 1));
    let eights = i32x4.splat(-((bias >> 3) & 1));
    let close = allLanes();
    for (let i: u32 = 0; i < probeCount && v128.any_true(close); i++) {
      const column = v128.load(tile + probes[i] + 16 * block);
      const c1 = v128.andnot(ones, column);
      ones = v128.xor(ones, v128.not(column));
      const c2 = v128.and(twos, c1);
      twos = v128.xor(twos, c1);
      const c3 = v128.and(fours, c2);
      fours = v128.xor(fours, c2);
      close = v128.andnot(close, v128.and(eights, c3));
      eights = v128.xor(eights, c3);
    }
    if (v128.any_true(close)) return true;
  }
  return false;
}

function keep(desk: Desk, child: u32, probeCount: u32): void {
  const state = counters.kept;
  const tile = tileAt(state / TILE_STATES, nursery.slotCount);
  const lane = state % TILE_STATES;
  if (lane == 0) for (let i: u32 = 0, end = nursery.slotCount * TILE_BLOCKS; i < end; i++) tile[i] = noLanes();
  const bytes = changetype<List<u8>>(tile).from(lane / 8);
  const bit = <u8>((<u32>1) << (lane % 8));
  const probes = desk.probes;
  for (let i: u32 = 0; i < probeCount; i++) bytes[probes[i]] |= bit;
  pass.trail[pass.trailStarts[layer.depth] + state] = nursery.origins[child];
  // Threads that screen trust a tile once the count says that it is full, so that count must come after the bits.
  if (lane == TILE_STATES - 1) atomic.store<u32>(changetype<usize>(counters) + offsetof<Counters>('kept'), state + 1);
  else counters.kept = state + 1;
}
