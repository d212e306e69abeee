// The region graph, in the three shapes that the hot loops want.
import { allocateList, SUBGRAPH_HEADER, List, Offset, regionAt, regionOffset } from './memory';

/**
 * A *chunk* lists a region's neighbours in a fixed space, padded with the region itself, so that reading one takes no
 * loop. Its last word is the number of another chunk, for the few regions with more neighbours, or 0.
 */
export const CHUNK_WORDS: u32 = 8;
export const CHUNK_SIZE: u32 = CHUNK_WORDS - 1;

/** A directed edge: once `from` is reached, playing its colour reaches `to`. */
@unmanaged
export class Edge {
  from: Offset;
  to: Offset;
}

@unmanaged
class Subgraph {
  regionCount: u32;
  colourCount: u32;
  /** Regions are numbered nearest first. This many, at least one, are reached at the start. */
  reachedCount: u32;
  colours: List<u32>;
  firstNeighbour: List<u32>;
  neighbours: List<u32>;
  /** Chunk r is region r's first. */
  neighbourChunks: List<Offset>;
  /**
   * The regions of colour c run from `firstMember[c]`, farthest first, and likewise its edges, ordered by `to`. Each
   * list ends with region 0, so that a loop needs only one test to stop at the end or where all is reached anyway.
   */
  members: List<Offset>;
  firstMember: List<u32>;
  edges: List<u64>;
  firstEdge: List<u32>;
  /** Whether those lists have all their regions. A pass trims them as it goes. */
  areListsWhole: bool;
}

export const subgraph = changetype<Subgraph>(SUBGRAPH_HEADER);

export function chunkAt(region: u32): List<Offset> {
  return subgraph.neighbourChunks.from(region * CHUNK_WORDS);
}

export function membersOf(colour: u32): List<Offset> {
  return subgraph.members.from(subgraph.firstMember[colour]);
}

export function firstEdgeOf(colour: u32): Edge {
  return changetype<Edge>(subgraph.edges.from(subgraph.firstEdge[colour]));
}

export function nextEdge(edge: Edge): Edge {
  return changetype<Edge>(changetype<usize>(edge) + offsetof<Edge>());
}

export function buildSubgraph(colours: List<u32>, firstNeighbour: List<u32>, neighbours: List<u32>): void {
  subgraph.colours = colours;
  subgraph.firstNeighbour = firstNeighbour;
  subgraph.neighbours = neighbours;
  buildChunks(firstNeighbour, neighbours);
  subgraph.firstMember = allocateList<u32>(subgraph.colourCount);
  subgraph.members = allocateList<Offset>(subgraph.regionCount + subgraph.colourCount);
  subgraph.firstEdge = allocateList<u32>(subgraph.colourCount);
  subgraph.edges = allocateList<u64>(firstNeighbour[subgraph.regionCount] + subgraph.colourCount);
  subgraph.areListsWhole = false;
}

export function fillLists(): void {
  if (subgraph.areListsWhole) return;
  listMembers();
  listEdges(subgraph.firstNeighbour, subgraph.neighbours);
  subgraph.areListsWhole = true;
}

/** Takes the regions that all states hold out of the lists. Holes near the start would otherwise keep the loops long. */
export function trimLists(holders: List<u32>, stateCount: u32): void {
  subgraph.areListsWhole = false;
  for (let colour: u32 = 0; colour < subgraph.colourCount; colour++) {
    const members = membersOf(colour);
    let memberCount: u32 = 0;
    for (let i: u32 = 0; members[i]; i++) {
      members[memberCount] = members[i];
      memberCount += u32(holders[regionAt(members[i])] < stateCount);
    }
    members[memberCount] = 0;

    let kept = firstEdgeOf(colour);
    for (let edge = kept; edge.to; edge = nextEdge(edge)) {
      kept.from = edge.from;
      kept.to = edge.to;
      kept = select(nextEdge(kept), kept, holders[regionAt(edge.to)] < stateCount);
    }
    kept.to = 0;
  }
}

function buildChunks(firstNeighbour: List<u32>, neighbours: List<u32>): void {
  const regionCount = subgraph.regionCount;
  subgraph.neighbourChunks = allocateList<Offset>(
    (regionCount + firstNeighbour[regionCount] / CHUNK_SIZE) * CHUNK_WORDS,
  );
  for (let region: u32 = 0, spare = regionCount; region < regionCount; region++) {
    const end = firstNeighbour[region + 1];
    for (let chunk = chunkAt(region), next = firstNeighbour[region]; ; chunk = chunkAt(spare++)) {
      for (let i: u32 = 0; i < CHUNK_SIZE; i++) chunk[i] = regionOffset(next < end ? neighbours[next++] : region);
      chunk[CHUNK_SIZE] = next < end ? spare : 0;
      if (next == end) break;
    }
  }
}

function listMembers(): void {
  const colours = subgraph.colours;
  const first = countOnlyTheEnds(subgraph.firstMember);
  for (let region = subgraph.reachedCount; region < subgraph.regionCount; region++) first[colours[region]] += 1;
  turnIntoLastIndices(first);
  const members = subgraph.members;
  for (let colour: u32 = 0; colour < subgraph.colourCount; colour++) members[first[colour]] = 0;
  for (let region = subgraph.reachedCount; region < subgraph.regionCount; region++) {
    first[colours[region]] -= 1;
    members[first[colours[region]]] = regionOffset(region);
  }
}

function listEdges(firstNeighbour: List<u32>, neighbours: List<u32>): void {
  const colours = subgraph.colours;
  const first = countOnlyTheEnds(subgraph.firstEdge);
  for (let i = firstNeighbour[subgraph.reachedCount]; i < firstNeighbour[subgraph.regionCount]; i++) {
    first[colours[neighbours[i]]] += 1;
  }
  turnIntoLastIndices(first);
  for (let colour: u32 = 0; colour < subgraph.colourCount; colour++) firstEdgeOf(colour).to = 0;
  for (let region = subgraph.reachedCount; region < subgraph.regionCount; region++) {
    for (let i = firstNeighbour[region]; i < firstNeighbour[region + 1]; i++) {
      const colour = colours[neighbours[i]];
      first[colour] -= 1;
      firstEdgeOf(colour).from = regionOffset(neighbours[i]);
      firstEdgeOf(colour).to = regionOffset(region);
    }
  }
}

function countOnlyTheEnds(counts: List<u32>): List<u32> {
  for (let colour: u32 = 0; colour < subgraph.colourCount; colour++) counts[colour] = 1;
  return counts;
}

/** The lists are then filled backwards, which leaves each index at its list's start. */
function turnIntoLastIndices(counts: List<u32>): void {
  let total: u32 = 0;
  for (let colour: u32 = 0; colour < subgraph.colourCount; colour++) {
    total += counts[colour];
    counts[colour] = total - 1;
  }
}
