// The first phase of a layer: play every colour in every state, and keep the children that can still win.
import { lanesClearOfDeadEnds } from './dead-ends';
import { subgraph } from './subgraph';
import { ThreadScratch, sentinel } from './scratch';
import { allLanes, fannedOut, laneRange, noLanes, repeatLanes } from './lanes';
import { divideUp, LANES, List, regionOffset, roundUp } from './memory';
import { lanesThatGain, lanesWithAll, nearestOnFront, playColour, playForced, playWild } from './moves';
import { chargeAll, chargeForUnreached, clearScores } from './score';
import { MOST_SIBLINGS } from './sibling-space';
import { scoreSiblings, weighSiblings } from './siblings';
import { Counters, counters, layer, children, pass, rowOf, TILE_BLOCKS, tileAt } from './state';
import { transpose } from './transpose';

export function expand(scratch: ThreadScratch, firstBatch: u32, endBatch: u32): void {
  if (layer.sharesLookAhead) expandTogether(scratch, firstBatch, endBatch);
  else expandEach(scratch, firstBatch, endBatch);
}

function expandEach(scratch: ThreadScratch, firstBatch: u32, endBatch: u32): void {
  const copies = LANES / layer.span;
  for (let batch = firstBatch; batch < endBatch; batch++) {
    const block = batch / layer.batchesPerBlock;
    const firstOption = (batch % layer.batchesPerBlock) * copies;
    const endOption = min(firstOption + copies, layer.optionCount);
    children.batchSizes[batch] = 0;
    layOutParents(scratch, block);
    // A choice that reaches nothing new leaves the state as it was, one move later.
    let live = noLanes();
    for (let option = firstOption; option < endOption; option++) {
      live = v128.or(
        live,
        v128.and(lanesThatPlay(block, option), lanesThatGain(scratch.parents, layer.options[option])),
      );
    }
    if (!v128.any_true(live)) continue;

    copyParents(scratch, live);
    for (let option = firstOption; option < endOption; option++) {
      playColour(scratch.reached, layer.options[option], lanesThatPlay(block, option));
    }
    const unfinished = playForced(scratch, layer.nearestOpen);
    setSlotColumnsAside(scratch);
    const survivors = lookAhead(scratch, live, unfinished);
    if (v128.any_true(survivors)) storeBatch(scratch, batch, survivors);
  }
}

/** Here each batch is one colour. Its scores do not depend on which others share its look-ahead. */
function expandTogether(scratch: ThreadScratch, firstBatch: u32, endBatch: u32): void {
  for (let batch = firstBatch; batch < endBatch;) {
    const block = batch / layer.optionCount;
    const colours = layer.options.from(batch % layer.optionCount);
    const left = min(endBatch, (block + 1) * layer.optionCount) - batch;
    layOutParents(scratch, block);
    const count = weighAsManyAsFit(scratch, colours, divideUp(left, divideUp(left, MOST_SIBLINGS)));
    for (let i: u32 = 0; i < count; i++, batch++) {
      children.batchSizes[batch] = 0;
      const live = v128.and(lanesThatPlay(block, 0), lanesThatGain(scratch.parents, colours[i]));
      if (!v128.any_true(live)) continue;
      copyParents(scratch, live);
      playColour(scratch.reached, colours[i], live);
      playForced(scratch, layer.nearestOpen);
      setSlotColumnsAside(scratch);
      scoreSiblings(scratch, i);
      storeBatch(scratch, batch, live);
    }
  }
}

function weighAsManyAsFit(scratch: ThreadScratch, colours: List<u32>, colourCount: u32): u32 {
  copyParents(scratch, noLanes());
  if (weighSiblings(scratch, colours, colourCount)) return colourCount;
  return weighAsManyAsFit(scratch, colours, colourCount / 2);
}

function lanesThatPlay(block: u32, option: u32): v128 {
  return laneRange((option * layer.span) % LANES, min(layer.size - block * LANES, LANES));
}

function layOutParents(scratch: ThreadScratch, block: u32): void {
  const parents = scratch.parents;
  if (scratch.serial != layer.serial) {
    for (let region: u32 = 0; region < subgraph.regionCount; region++) {
      parents[regionOffset(region)] = i32x4.splat(layer.holders[region] == layer.size ? -1 : 0);
    }
    parents[sentinel()] = noLanes();
  } else if (scratch.block == block) return;
  scratch.serial = layer.serial;
  scratch.block = block;

  const columns = tileAt(block / TILE_BLOCKS, layer.slotCount).from(block % TILE_BLOCKS);
  const slots = layer.slots;
  for (let slot: u32 = 0, end = layer.slotCount; slot < end; slot++) {
    parents[slots[slot]] = repeatLanes(columns[slot * TILE_BLOCKS], layer.span);
  }
  for (let i: u32 = 0; i < layer.finishableBy[1]; i++) {
    scratch.parentsFinished[i] = lanesWithAll(parents, layer.finishableColours[i], allLanes(), layer.nearestOpen);
  }
}

function copyParents(scratch: ThreadScratch, live: v128): void {
  const parents = scratch.parents;
  const reached = scratch.reached;
  for (let offset: u32 = 0, last = sentinel(); offset <= last; offset += regionOffset(1))
    reached[offset] = parents[offset];
  scratch.pendingCount = 0;
  for (let i: u32 = 0; i < layer.finishableBy[1]; i++)
    addPending(scratch, i, v128.andnot(live, scratch.parentsFinished[i]));
}

function addPending(scratch: ThreadScratch, index: u32, lanes: v128): void {
  scratch.pendingColours[scratch.pendingCount] = layer.finishableColours[index];
  scratch.pendingLanes[scratch.pendingCount++] = lanes;
}

function setSlotColumnsAside(scratch: ThreadScratch): void {
  const columns = scratch.slotColumns;
  const reached = scratch.reached;
  const slots = children.slots;
  for (let slot: u32 = 0, end = roundUp(children.slotCount, LANES); slot < end; slot++)
    columns[slot] = reached[slots[slot]];
}

/**
 * Plays wild moves until the game is over, and scores each lane by how long its regions stay unreached.
 * Returns the lanes that end within the steps left, and are in no dead end on the way. The others are hopeless: real
 * moves reach no more than as many wild ones, so they too would be late, or be in that dead end with as few choices left.
 */
function lookAhead(scratch: ThreadScratch, live: v128, unfinished: v128): v128 {
  clearScores(scratch.scores);
  // A child is already one move ahead of the layer from which the open regions were ordered.
  let now: u32 = 1;
  let beyondFront: f32 = 0;
  let length = extendFront(scratch, 0, 0, layer.reachableBy[now]);
  for (let step: u32 = 0; ; step++) {
    live = lanesClearOfDeadEnds(scratch.reached, live, layer.stepsLeft - step);
    unfinished = v128.and(unfinished, live);
    // The game ends when every colour is finished.
    if (layer.finishableBy[now] < layer.finishableCount) unfinished = live;
    if (step == layer.stepsLeft || !v128.any_true(unfinished)) break;
    chargeForUnreached(scratch, length, pass.weights[step]);
    beyondFront += <f32>(layer.openRegionCount - layer.reachableBy[now]) * pass.weights[step];
    if (now < layer.lastStep) {
      length = extendFront(scratch, length, layer.reachableBy[now], layer.reachableBy[now + 1]);
      for (let i = layer.finishableBy[now]; i < layer.finishableBy[now + 1]; i++) addPending(scratch, i, live);
      now++;
    }
    length = playWild(scratch, length, live);
    unfinished = scratch.pendingCount
      ? playForced(scratch, min(nearestOnFront(scratch, length), layer.nearestToCome[now]))
      : noLanes();
  }
  chargeAll(scratch.scores, beyondFront);
  return v128.andnot(live, unfinished);
}

function extendFront(scratch: ThreadScratch, length: u32, firstOpen: u32, endOpen: u32): u32 {
  const front = scratch.front;
  const openRegions = layer.openRegions;
  for (let i = firstOpen; i < endOpen; i++) front[length++] = openRegions[i];
  return length;
}

function storeBatch(scratch: ThreadScratch, batch: u32, survivors: v128): void {
  const lanes = scratch.front;
  const size = listLanes(lanes, listLanes(lanes, 0, survivors, 0), survivors, 1);
  const start = atomic.add<u32>(changetype<usize>(counters) + offsetof<Counters>('childCount'), size);
  if (start + size > children.capacity) return;
  children.batchStarts[batch] = start;
  children.batchSizes[batch] = size;

  const firstParent = (batch / layer.batchesPerBlock) * LANES;
  const options = layer.options.from((batch % layer.batchesPerBlock) * (LANES / layer.span));
  const scores = changetype<List<f32>>(scratch.scores);
  for (let i: u32 = 0; i < size; i++) {
    children.scores[start + i] = scores[fannedOut(lanes[i])];
    children.origins[start + i] =
      (firstParent + (lanes[i] & (layer.span - 1))) * subgraph.colourCount + options[lanes[i] >>> ctz(layer.span)];
  }
  const rowVectors = children.rowVectors;
  for (let part: u32 = 0; part < rowVectors; part++) {
    const square = scratch.slotColumns.from(part * LANES);
    const rows = rowOf(start).from(part);
    transpose(square, scratch.square);
    for (let i: u32 = 0; i < size; i++) rows[i * rowVectors] = square[fannedOut(lanes[i])];
  }
}

function listLanes(list: List<u32>, length: u32, lanes: v128, half: u32): u32 {
  let bits = half ? i64x2.extract_lane(lanes, 1) : i64x2.extract_lane(lanes, 0);
  for (; bits; bits &= bits - 1) list[length++] = 64 * half + <u32>ctz(bits);
  return length;
}
