// Scores all the children of a block with one look-ahead: that of their parents.
//
// Forced moves aside, a child reaches each region with its parent or one wild move sooner. It is sooner just where it was
// sooner at a neighbour that the parent comes from. So the parents' wild moves spread as a *wave*, and each region of the
// wave hands on a *record*: the parents that reach it at this step, and for each colour, those whose child was sooner.
import { allLanes } from './lanes';
import { Columns, List, Offset, regionAt, regionOffset, roundUp, VECTOR_BYTES } from './memory';
import { chargeForEach, clearScores, SCORE_VECTORS } from './score';
import { GROUP, ThreadScratch } from './scratch';
import { RECORD_UNIT, SiblingSpace, Wave, waveCapacity } from './sibling-space';
import { entry, keyOf } from './sort';
import { pass } from './state';
import { CHUNK_SIZE, chunkAt, subgraph } from './subgraph';

/** Plays wild moves from the states in `scratch.reached`. Returns false if a wave has no room for so many colours. */
export function weighSiblings(scratch: ThreadScratch, colours: List<u32>, colourCount: u32): bool {
  const space = scratch.siblings;
  const reached = scratch.reached;
  space.recordSize = roundUp(colourCount + 1, RECORD_UNIT);
  for (let i: u32 = 0; i <= colourCount; i++) clearScores(space.sums.from(i * SCORE_VECTORS));
  listEdge(space.wave, reached);
  if (!clearRecords(space.wave, space.recordSize)) return false;
  startRecords(space, reached, colours, colourCount);

  let regionCost: f32 = 0;
  for (let step: u32 = 0, linkCount = listLinks(space, reached); linkCount > 0; step++) {
    const next = space.next;
    listNext(space, linkCount);
    if (!clearRecords(next, space.recordSize)) return false;
    handOnRecords(space, reached, linkCount);
    space.next = space.wave;
    space.wave = next;
    regionCost += pass.weights[step];
    addUpWave(scratch, colourCount, regionCost, pass.weights[step]);
    linkCount = listLinks(space, reached);
  }
  return true;
}

/** Sets the scores to those of the children that play one of the colours that were weighed. */
export function scoreSiblings(scratch: ThreadScratch, colourIndex: u32): void {
  const parents = scratch.siblings.sums;
  const savings = parents.from((colourIndex + 1) * SCORE_VECTORS);
  for (let i: u32 = 0; i < SCORE_VECTORS; i++) scratch.scores[i] = f32x4.sub(parents[i], savings[i]);
}

/** The first wave is the regions from which some lane can reach another. */
function listEdge(wave: Wave, reached: Columns): void {
  let length: u32 = 0;
  for (let region: u32 = 0; region < subgraph.regionCount; region++) {
    const lanes = reached[regionOffset(region)];
    if (!v128.any_true(lanes)) continue;
    let surrounded = allLanes();
    let chunkNumber = region;
    do {
      const chunk = chunkAt(chunkNumber);
      for (let i: u32 = 0; i < CHUNK_SIZE; i++) surrounded = v128.and(surrounded, reached[chunk[i]]);
      chunkNumber = chunk[CHUNK_SIZE];
    } while (chunkNumber);
    wave.regions[length] = regionOffset(region);
    length += u32(v128.any_true(v128.andnot(lanes, surrounded)));
  }
  wave.length = length;
}

/** Empty records follow the last, so that they can be counted in whole groups. */
function clearRecords(wave: Wave, recordSize: u32): bool {
  const length = (wave.length + GROUP) * recordSize;
  if (length > waveCapacity()) return false;
  memory.fill(changetype<usize>(wave.records), 0, length * VECTOR_BYTES);
  return true;
}

/** A child is ahead of its parent at the regions that it has flooded. */
function startRecords(space: SiblingSpace, reached: Columns, colours: List<u32>, colourCount: u32): void {
  const wave = space.wave;
  for (let place: u32 = 0; place < wave.length; place++) {
    const record = wave.records.from(place * space.recordSize);
    const colour = subgraph.colours[regionAt(wave.regions[place])];
    record[0] = reached[wave.regions[place]];
    for (let i: u32 = 0; i < colourCount; i++) if (colours[i] == colour) record[i + 1] = record[0];
  }
}

function listLinks(space: SiblingSpace, reached: Columns): u32 {
  const regions = space.wave.regions;
  const records = space.wave.records;
  const recordSize = space.recordSize;
  const links = space.links;
  let count: u32 = 0;
  for (let place: u32 = 0, length = space.wave.length; place < length; place++) {
    const lanes = records[place * recordSize];
    let chunkNumber = regionAt(regions[place]);
    do {
      const chunk = chunkAt(chunkNumber);
      for (let i: u32 = 0; i < CHUNK_SIZE; i++) {
        const neighbour = chunk[i];
        links[count] = entry(neighbour, place);
        count += u32(v128.any_true(v128.andnot(lanes, reached[neighbour])));
      }
      chunkNumber = chunk[CHUNK_SIZE];
    } while (chunkNumber);
  }
  return count;
}

/** Lists each region that a link leads to once. A branch here would be guessed wrong half of the time. */
function listNext(space: SiblingSpace, linkCount: u32): void {
  const regions = space.next.regions;
  const links = space.links;
  const places = space.places;
  let length: u32 = 0;
  for (let link: u32 = 0; link < linkCount; link++) {
    const region: Offset = keyOf(links[link]);
    const place = places[regionAt(region)];
    const isNew = u32(place >= length) | u32(regions[place] != region);
    places[regionAt(region)] = place + isNew * (length - place);
    regions[length] = region;
    length += isNew;
  }
  space.next.length = length;
}

function handOnRecords(space: SiblingSpace, reached: Columns, linkCount: u32): void {
  const records = space.wave.records;
  const nextRecords = space.next.records;
  const recordSize = space.recordSize;
  const links = space.links;
  const places = space.places;
  for (let link: u32 = 0; link < linkCount; link++) {
    const region: Offset = keyOf(links[link]);
    const lacking = v128.not(reached[region]);
    let from = records.from(<u32>links[link] * recordSize);
    let to = nextRecords.from(places[regionAt(region)] * recordSize);
    for (const end = to.from(recordSize); to != end; to = to.from(RECORD_UNIT), from = from.from(RECORD_UNIT)) {
      to[0] = v128.or(to[0], v128.and(from[0], lacking));
      to[1] = v128.or(to[1], v128.and(from[1], lacking));
      to[2] = v128.or(to[2], v128.and(from[2], lacking));
      to[3] = v128.or(to[3], v128.and(from[3], lacking));
    }
  }
  const regions = space.next.regions;
  for (let place: u32 = 0, length = space.next.length; place < length; place++) {
    reached[regions[place]] = v128.or(reached[regions[place]], nextRecords[place * recordSize]);
  }
}

/** Each region of the wave costs the parents that reach it, and saves the children that were sooner a part of that. */
function addUpWave(scratch: ThreadScratch, colourCount: u32, cost: f32, saving: f32): void {
  const space = scratch.siblings;
  const wave = space.wave;
  const offsets = scratch.front;
  const recordBytes = space.recordSize * VECTOR_BYTES;
  for (let place: u32 = 0, end = wave.length + GROUP; place < end; place++) offsets[place] = place * recordBytes;
  for (let i: u32 = 0; i <= colourCount; i++) {
    const columns = changetype<Columns>(wave.records.from(i));
    chargeForEach(scratch, space.sums.from(i * SCORE_VECTORS), columns, offsets, wave.length, i ? saving : cost);
  }
}
