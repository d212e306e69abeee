// The rules of the game, for 128 states at once.
import { board, doorAt, RING_SIZE, RING_WORDS } from './board';
import { Desk } from './desk';
import { noLanes, or4 } from './lanes';
import { Columns, regionAt } from './memory';

/** The lanes in which playing the colour would reach a new region. */
export function lanesThatGain(reached: Columns, colour: u32): v128 {
  const doors = board.doors;
  let gaining = noLanes();
  for (let i = board.firstDoor[colour], end = board.firstDoor[colour + 1]; i < end; i++) {
    const door = doorAt(doors, i);
    gaining = v128.or(gaining, v128.andnot(reached[door.from], reached[door.to]));
  }
  return gaining;
}

export function playColour(reached: Columns, colour: u32, lanes: v128): void {
  const doors = board.doors;
  for (let i = board.firstDoor[colour], end = board.firstDoor[colour + 1]; i < end; i++) {
    const door = doorAt(doors, i);
    reached[door.to] = v128.or(reached[door.to], v128.and(reached[door.from], lanes));
  }
}

/** Of the lanes `among`, those that have reached every region of the colour. The farthest soon rule most lanes out. */
export function lanesWithAll(reached: Columns, colour: u32, among: v128): v128 {
  const members = board.members;
  const end = board.firstMember[colour + 1];
  for (let i = board.firstMember[colour]; i < end && v128.any_true(among); i++) {
    among = v128.and(among, reached[members[i]]);
  }
  return among;
}

/** Plays forced moves until no lane has one. Returns the lanes that still have a pending colour to finish. */
export function playForced(desk: Desk): v128 {
  const reached = desk.reached;
  const colours = desk.pendingColours;
  const pending = desk.pendingLanes;
  const count = desk.pendingCount;
  // The colours are tried in a circle, until a whole round has passed without a move.
  for (let i: u32 = 0, quiet: u32 = 0; quiet < count; quiet++) {
    const forced = lanesWithAll(reached, colours[i], pending[i]);
    if (v128.any_true(forced)) {
      pending[i] = v128.andnot(pending[i], forced);
      openAllDoors(reached, colours[i], forced);
      quiet = 0;
    }
    if (++i == count) i = 0;
  }
  let unfinished = noLanes();
  let remaining: u32 = 0;
  for (let i: u32 = 0; i < count; i++) {
    const lanes = pending[i];
    unfinished = v128.or(unfinished, lanes);
    colours[remaining] = colours[i];
    pending[remaining] = lanes;
    remaining += u32(v128.any_true(lanes));
  }
  desk.pendingCount = remaining;
  return unfinished;
}

function openAllDoors(reached: Columns, colour: u32, lanes: v128): void {
  const doors = board.doors;
  for (let i = board.firstDoor[colour], end = board.firstDoor[colour + 1]; i < end; i++) {
    const to = doorAt(doors, i).to;
    reached[to] = v128.or(reached[to], lanes);
  }
}

/**
 * Plays all colours at once on the first `length` regions of the front. Those that all `live` lanes have then reached
 * leave the front, and its new length is returned.
 */
export function playWild(desk: Desk, length: u32, live: v128): u32 {
  const reached = desk.reached;
  const front = desk.front;
  const next = desk.frontNext;
  const rings = board.rings;
  for (let i: u32 = 0; i < length; i++) {
    let lanes = reached[front[i]];
    let ringNumber = regionAt(front[i]);
    do {
      const ring = rings.from(ringNumber * RING_WORDS);
      const some = or4(reached[ring[0]], reached[ring[1]], reached[ring[2]], reached[ring[3]]);
      lanes = v128.or(some, or4(reached[ring[4]], reached[ring[5]], reached[ring[6]], lanes));
      ringNumber = ring[RING_SIZE];
    } while (ringNumber);
    next[i] = lanes;
  }
  let remaining: u32 = 0;
  for (let i: u32 = 0; i < length; i++) {
    const place = front[i];
    const lanes = next[i];
    reached[place] = lanes;
    front[remaining] = place;
    remaining += u32(v128.any_true(v128.andnot(live, lanes)));
  }
  return remaining;
}
