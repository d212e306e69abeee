// The region graph, in the three shapes that the hot loops want.
import { allocateList, BOARD_HEADER, List, Place, placeOf, regionAt } from './memory';

/**
 * A *ring* lists a region's neighbours in a fixed space, padded with the region itself, so that reading one takes no
 * loop. Its last word is the number of another ring, for the few regions with more neighbours, or 0.
 */
export const RING_WORDS: u32 = 8;
export const RING_SIZE: u32 = RING_WORDS - 1;

/** A way for a move to spread: once `from` is reached, playing its colour reaches `to`. */
@unmanaged
export class Door {
  from: Place;
  to: Place;
}

@unmanaged
class Board {
  regionCount: u32;
  colourCount: u32;
  /** Regions are numbered nearest first. This many are reached at the start. */
  reachedCount: u32;
  colours: List<u32>;
  /** Ring r is that of region r. */
  rings: List<Place>;
  /** The regions of colour c, farthest first, run from `firstMember[c]` to `firstMember[c + 1]`. */
  members: List<Place>;
  firstMember: List<u32>;
  /** Likewise the doors of each colour. */
  doors: List<u64>;
  firstDoor: List<u32>;
}

export const board = changetype<Board>(BOARD_HEADER);

export function ringOf(region: u32): List<Place> {
  return board.rings.from(region * RING_WORDS);
}

export function doorAt(doors: List<u64>, index: u32): Door {
  return changetype<Door>(doors.from(index));
}

export function buildBoard(colours: List<u32>, firstNeighbour: List<u32>, neighbours: List<u32>): void {
  board.colours = colours;
  buildRings(firstNeighbour, neighbours);
  listMembers();
  listDoors(firstNeighbour, neighbours);
}

function buildRings(firstNeighbour: List<u32>, neighbours: List<u32>): void {
  const regionCount = board.regionCount;
  board.rings = allocateList<Place>((regionCount + firstNeighbour[regionCount] / RING_SIZE) * RING_WORDS);
  for (let region: u32 = 0, spare = regionCount; region < regionCount; region++) {
    const end = firstNeighbour[region + 1];
    for (let ring = ringOf(region), next = firstNeighbour[region]; ; ring = ringOf(spare++)) {
      for (let i: u32 = 0; i < RING_SIZE; i++) ring[i] = placeOf(next < end ? neighbours[next++] : region);
      ring[RING_SIZE] = next < end ? spare : 0;
      if (next == end) break;
    }
  }
}

function listMembers(): void {
  const members = (board.members = allocateList<Place>(board.regionCount));
  const first = (board.firstMember = allocateList<u32>(board.colourCount + 1));
  const colours = board.colours;
  for (let colour: u32 = 0; colour <= board.colourCount; colour++) first[colour] = 0;
  for (let region: u32 = 0; region < board.regionCount; region++) first[colours[region]] += 1;
  for (let colour: u32 = 1; colour <= board.colourCount; colour++) first[colour] += first[colour - 1];
  for (let region: u32 = 0; region < board.regionCount; region++) {
    first[colours[region]] -= 1;
    members[first[colours[region]]] = placeOf(region);
  }
}

function listDoors(firstNeighbour: List<u32>, neighbours: List<u32>): void {
  board.doors = allocateList<u64>(firstNeighbour[board.regionCount]);
  board.firstDoor = allocateList<u32>(board.colourCount + 1);
  let count: u32 = 0;
  for (let colour: u32 = 0; colour < board.colourCount; colour++) {
    board.firstDoor[colour] = count;
    for (let member = board.firstMember[colour]; member < board.firstMember[colour + 1]; member++) {
      const from = board.members[member];
      const region = regionAt(from);
      for (let i = firstNeighbour[region]; i < firstNeighbour[region + 1]; i++) {
        if (neighbours[i] < board.reachedCount) continue;
        const door = doorAt(board.doors, count++);
        door.from = from;
        door.to = placeOf(neighbours[i]);
      }
    }
  }
  board.firstDoor[board.colourCount] = count;
}
