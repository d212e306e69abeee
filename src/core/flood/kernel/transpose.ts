import { LANES, List } from './memory';

/** Turns 128 columns into 128 rows, in place. Lane l's row ends up at `fannedOut(l)`. */
export function transpose(square: List<v128>, spare: List<v128>): void {
  for (let group: u32 = 0; group < LANES; group += 8) transposeBits(square.from(group));
  interleaveQuarters(square, spare);
  interleaveQuarters(spare, square);
}

/** Transposes the 8×8 bits that each byte position holds across eight vectors. */
export function transposeBits(eight: List<v128>): void {
  for (let i: u32 = 0; i < 4; i++) swapBits(eight.from(i), 4, 0x0f);
  for (let i: u32 = 0; i < 4; i++) swapBits(eight.from(i + (i & 2)), 2, 0x33);
  for (let i: u32 = 0; i < 4; i++) swapBits(eight.from(2 * i), 1, 0x55);
}

/** Swaps the bits of the second vector that are under the mask with those `distance` higher in the first. */
function swapBits(pair: List<v128>, distance: u32, mask: i8): void {
  const difference = v128.and(v128.xor(i16x8.shr_u(pair[0], distance), pair[distance]), i8x16.splat(mask));
  pair[distance] = v128.xor(pair[distance], difference);
  pair[0] = v128.xor(pair[0], i16x8.shl(difference, distance));
}

/** Interleaves the bytes of the four quarters, which rotates each byte's address left by two bits. */
function interleaveQuarters(from: List<v128>, to: List<v128>): void {
  const quarter = LANES / 4;
  for (let i: u32 = 0; i < quarter; i++) {
    const evenLow = zipLow(from[i], from[i + 2 * quarter]);
    const evenHigh = zipHigh(from[i], from[i + 2 * quarter]);
    const oddLow = zipLow(from[i + quarter], from[i + 3 * quarter]);
    const oddHigh = zipHigh(from[i + quarter], from[i + 3 * quarter]);
    const four = to.from(4 * i);
    four[0] = zipLow(evenLow, oddLow);
    four[1] = zipHigh(evenLow, oddLow);
    four[2] = zipLow(evenHigh, oddHigh);
    four[3] = zipHigh(evenHigh, oddHigh);
  }
}

function zipLow(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function zipHigh(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}
