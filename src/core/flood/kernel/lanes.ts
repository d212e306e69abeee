// Sets of lanes, as the bits of a vector.
import { LANES } from './memory';

export function noLanes(): v128 {
  return i64x2.splat(0);
}

export function allLanes(): v128 {
  return i64x2.splat(-1);
}

/** Lanes 0 to count - 1. */
function firstLanes(count: u32): v128 {
  if (count >= LANES) return allLanes();
  const part = ((<i64>1) << (count & 63)) - 1;
  return count < 64 ? i64x2(part, 0) : i64x2(-1, part);
}

export function laneRange(start: u32, count: u32): v128 {
  return v128.andnot(firstLanes(start + count), firstLanes(start));
}

/** Repeats the first `span` lanes across the vector. The other lanes must be empty. */
export function repeatLanes(lanes: v128, span: u32): v128 {
  if (span == LANES) return lanes;
  let bits = i64x2.extract_lane(lanes, 0);
  for (; span < 64; span *= 2) bits |= bits << span;
  return i64x2.splat(bits);
}

export function or4(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.or(v128.or(a, b), v128.or(c, d));
}

/** Where a lane ends up when the bits of a vector are fanned out: bit j of byte b goes to 16j + b. */
export function fannedOut(lane: u32): u32 {
  return ((lane & 7) << 4) | (lane >>> 3);
}
