// The rules of the game, for 128 states at once.
import { board, doorAt, RING_SIZE, RING_WORDS } from './board';
import { Desk } from './desk';
import { allLanes, noLanes, or4 } from './lanes';
import { Columns, List, regionAt } from './memory';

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

/** Plays forced moves until no lane has one. Returns the lanes in which the game is over. */
export function playForced(reached: Columns, finished: List<v128>): v128 {
  const colourCount = board.colourCount;
  // The colours are tried in a circle, until a whole round has passed without a move.
  for (let colour: u32 = 0, quiet: u32 = 0; quiet < colourCount; quiet++) {
    const forced = lanesWithAll(reached, colour, v128.not(finished[colour]));
    if (v128.any_true(forced)) {
      finished[colour] = v128.or(finished[colour], forced);
      openAllDoors(reached, colour, forced);
      quiet = 0;
    }
    if (++colour == colourCount) colour = 0;
  }
  let over = allLanes();
  for (let colour: u32 = 0; colour < colourCount; colour++) over = v128.and(over, finished[colour]);
  return over;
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
    remaining += <u32>v128.any_true(v128.andnot(live, lanes));
  }
  return remaining;
}
