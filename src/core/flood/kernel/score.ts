// Counts regions in 128 lanes at once, and adds the counts up to scores.
import { ThreadScratch, GROUP, sentinel } from './scratch';
import { noLanes } from './lanes';
import { Columns, LANES, List, Offset } from './memory';
import { transposeBits } from './transpose';

/** A score for each lane, in fanned-out order, takes this many vectors. */
export const SCORE_VECTORS: u32 = LANES / 4;
/** The most regions whose count surely fits in a byte, in whole groups. */
const BYTE_RUN: u32 = 248;

export function clearScores(scores: List<v128>): void {
  for (let i: u32 = 0; i < SCORE_VECTORS; i++) scores[i] = noLanes();
}

export function chargeAll(scores: List<v128>, charge: f32): void {
  for (let i: u32 = 0; i < SCORE_VECTORS; i++) scores[i] = f32x4.add(scores[i], f32x4.splat(charge));
}

/** Adds `weight` to a lane's score for each region that it lacks, of the front's first `length`. */
export function chargeForUnreached(scratch: ThreadScratch, length: u32, weight: f32): void {
  const counts = scratch.square;
  for (let i: u32 = 0; i < GROUP; i++) scratch.front[length + i] = sentinel();
  for (let start: u32 = 0; start < length; start += BYTE_RUN) {
    const run = min(BYTE_RUN, length - start);
    countLanes(counts, scratch.reached, scratch.front.from(start), run);
    for (let i: u32 = 0; i < 8; i++) counts[i] = i8x16.sub(i8x16.splat(<i8>run), counts[i]);
    addCounts(scratch.scores, counts, weight);
  }
}

/** Adds `weight` to a lane's score for each of the listed columns that has it. Empty ones must fill the last group. */
export function chargeForEach(
  scratch: ThreadScratch,
  scores: List<v128>,
  columns: Columns,
  offsets: List<Offset>,
  length: u32,
  weight: f32,
): void {
  for (let start: u32 = 0; start < length; start += BYTE_RUN) {
    countLanes(scratch.square, columns, offsets.from(start), min(BYTE_RUN, length - start));
    addCounts(scores, scratch.square, weight);
  }
}

/**
 * Writes a byte for each lane: how many of the listed columns have it. It is a Harley-Seal counter, which keeps a vector
 * for each binary digit of the counts. Full adders take a group into the low three, and only their carry goes further.
 */
function countLanes(counts: List<v128>, columns: Columns, offsets: List<Offset>, length: u32): void {
  let ones = noLanes();
  let twos = noLanes();
  let fours = noLanes();
  for (let digit: u32 = 3; digit < 8; digit++) counts[digit] = noLanes();
  for (let start: u32 = 0; start < length; start += GROUP) {
    const group = offsets.from(start);
    const twosA = carry(ones, columns[group[0]], columns[group[1]]);
    ones = sum(ones, columns[group[0]], columns[group[1]]);
    const twosB = carry(ones, columns[group[2]], columns[group[3]]);
    ones = sum(ones, columns[group[2]], columns[group[3]]);
    const foursA = carry(twos, twosA, twosB);
    twos = sum(twos, twosA, twosB);
    const twosC = carry(ones, columns[group[4]], columns[group[5]]);
    ones = sum(ones, columns[group[4]], columns[group[5]]);
    const twosD = carry(ones, columns[group[6]], columns[group[7]]);
    ones = sum(ones, columns[group[6]], columns[group[7]]);
    const foursB = carry(twos, twosC, twosD);
    twos = sum(twos, twosC, twosD);
    addEights(counts, carry(fours, foursA, foursB));
    fours = sum(fours, foursA, foursB);
  }
  counts[0] = ones;
  counts[1] = twos;
  counts[2] = fours;
  transposeBits(counts);
}

function addEights(digits: List<v128>, eights: v128): void {
  const sixteens = addToDigit(digits, 3, eights);
  addToDigit(digits, 7, addToDigit(digits, 6, addToDigit(digits, 5, addToDigit(digits, 4, sixteens))));
}

/** Returns the carry. */
function addToDigit(digits: List<v128>, digit: u32, lanes: v128): v128 {
  const old = digits[digit];
  digits[digit] = v128.xor(old, lanes);
  return v128.and(old, lanes);
}

function sum(a: v128, b: v128, c: v128): v128 {
  return v128.xor(v128.xor(a, b), c);
}

function carry(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}

function addCounts(scores: List<v128>, counts: List<v128>, weight: f32): void {
  const weights = f32x4.splat(weight);
  for (let i: u32 = 0; i < 8; i++) {
    const low = i16x8.extend_low_i8x16_u(counts[i]);
    const high = i16x8.extend_high_i8x16_u(counts[i]);
    const four = scores.from(4 * i);
    four[0] = addWeighted(four[0], i32x4.extend_low_i16x8_u(low), weights);
    four[1] = addWeighted(four[1], i32x4.extend_high_i16x8_u(low), weights);
    four[2] = addWeighted(four[2], i32x4.extend_low_i16x8_u(high), weights);
    four[3] = addWeighted(four[3], i32x4.extend_high_i16x8_u(high), weights);
  }
}

function addWeighted(scores: v128, counts: v128, weights: v128): v128 {
  return f32x4.add(scores, f32x4.mul(f32x4.convert_i32x4_s(counts), weights));
}
