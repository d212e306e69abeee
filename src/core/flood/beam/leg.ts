import type { Game } from '../rules/game';
import type { RegionGraph } from '../rules/regions';
import { type Address, type Kernel, put } from './kernel-exports';
import type { PassLimits } from './pass';
import { type Leader, Phase } from './workers';

/** The states of a layer that one thread works on at once. */
export const BLOCK_STATES = 64;
const MOST_LANDMARKS = 8192;

export interface LegPlan {
  /** The most states that a layer keeps. Beyond one block, it keeps only as many as there is room for. */
  readonly width: number;
  /** The least distance between landmarks, as a fraction of the greatest distance from the flood. */
  readonly spacing: number;
  /** The leg ends when the greatest distance has fallen by this fraction. */
  readonly stride: number;
  /** States are ranked by the sum of their distances to this power: a multiple of a half. */
  readonly exponent: number;
  /** Take only the farthest so many landmarks. */
  readonly mostLandmarks?: number;
}

export interface LegResult {
  /** At least one. There are none if time ran out, or if the tables did not fit. */
  readonly choices?: number[];
  /** If the tables did not fit, the number of landmarks that there was room for. */
  readonly landmarkRoom?: number;
  /** As in `PassResult`. */
  readonly effort: number;
}

export interface LegSetup {
  readonly kernel: Kernel;
  readonly memory: WebAssembly.Memory;
  readonly leader: Leader;
  readonly threads: number;
}

/** No later layer has tested a leg's last choices, so this many are left to the next leg. */
const UNTESTED_CHOICES = 20;
/** The flood may near some landmarks faster than the farthest, so the tables go this many times as far as the stride. */
const SPAN_MARGIN = 1.3;
/** Nanoseconds for each region left, to choose the landmarks; for each entry made; and for each entry or link looked at. */
const EFFORT = { region: 120, entry: 72, work: 12 };
const ENTRY_BYTES = 8;
/** The tables get room for at least and at most so many entries a region. */
const ENTRIES = { least: 1, most: 32 };
/** The landmarks themselves, and small tables. */
const FIXED_BYTES = 2 ** 19;
/** A layer's first block has room for so many tips. Each further one has room for so many for each landmark. */
const TIPS = { least: 2 ** 12, perRegion: 0.5, perLandmark: 256 };
/** In two layers. */
const TIP_BYTES = 24;
/** A block's sums and children, for each colour. */
const COLOUR_BYTES = 24 * BLOCK_STATES + 8;

/** The graph and a beam of one block, but for the landmarks' tables. */
function sharedBytes({ regionCount, colourCount, neighbours }: RegionGraph): number {
  return FIXED_BYTES + 30 * regionCount + neighbours.byteLength + COLOUR_BYTES * colourCount;
}

function scratchBytes({ regionCount, colourCount }: RegionGraph): number {
  return 2 ** 15 + 13 * regionCount + 20 * colourCount;
}

/** The least memory in which a leg can be searched. */
export function bytesForLeg(graph: RegionGraph): number {
  return sharedBytes(graph) + scratchBytes(graph) + ENTRIES.least * ENTRY_BYTES * graph.regionCount;
}

/** One stretch of a game, searched by a narrow beam that heads for landmarks. kernel/landmarks/state.ts says how. */
export class Leg {
  /** The leader's. */
  private readonly scratch: Address;

  /** The game must have no forced move waiting. */
  constructor(
    private readonly setup: LegSetup,
    private readonly game: Game,
    private readonly limits: PassLimits,
  ) {
    const { kernel, memory, leader, threads } = setup;
    const { regions } = game;
    kernel.freeAll();
    const tables = [regions.colours, regions.firstNeighbour, regions.neighbours];
    const [colours, firstNeighbour, neighbours] = tables.map((table) => put(kernel, memory, table));
    kernel.setGraph(regions.regionCount, regions.colourCount, colours, firstNeighbour, neighbours);

    // Further threads take part only as far as half of the spare memory has room for them.
    const spare = limits.memoryBytes - bytesForLeg(regions);
    const addresses = [kernel.addLegScratch(0)];
    while (addresses.length < threads && addresses.length * scratchBytes(regions) <= spare / 2) {
      addresses.unshift(kernel.addLegScratch(addresses[0]));
    }
    leader.setScratchAddresses(addresses);
    this.scratch = addresses[0];
  }

  run({ width, spacing, stride, exponent, mostLandmarks = MOST_LANDMARKS }: LegPlan): LegResult {
    const { kernel, memory, leader } = this.setup;
    const { regionsLeft, stages } = this.game;
    const { memoryBytes, shouldStop } = this.limits;
    const depth = kernel.chooseLandmarks(put(kernel, memory, stages), spacing, exponent, mostLandmarks);
    const choosingEffort = EFFORT.region * regionsLeft;
    const span = Math.ceil(SPAN_MARGIN * stride * depth) + UNTESTED_CHOICES;
    const mostLayers = this.prepareBeam(width, span);

    const room = Math.floor((memoryBytes - kernel.heapTop()) / ENTRY_BYTES);
    const capacity = Math.max(0, Math.min(room, ENTRIES.most * regionsLeft));
    kernel.prepareTables(span, capacity);
    leader.run(Phase.Tabulate, kernel.landmarkCount(), 1, () => !kernel.doTablesFit() || shouldStop());
    if (!kernel.doTablesFit()) {
      // The work done past the capacity depends on the threads, so it is not counted.
      return { landmarkRoom: kernel.fittingTableCount(), effort: choosingEffort + EFFORT.entry * capacity };
    }

    const choices = shouldStop() ? undefined : this.search(stride, mostLayers);
    return { choices, effort: choosingEffort + EFFORT.work * kernel.workDone(this.scratch) };
  }

  /** Further blocks may take half of the spare memory. Returns the most layers that the beam has room for. */
  private prepareBeam(width: number, span: number): number {
    const { kernel } = this.setup;
    const { regions, regionsLeft } = this.game;
    const { regionCount, colourCount } = regions;
    const blockWidth = Math.min(width, BLOCK_STATES);
    // Playing every colour in turn goes a link further.
    const mostLayers = Math.min(regionsLeft, span * colourCount, Math.ceil((regionCount + 2 ** 14) / blockWidth));
    const landmarks = kernel.landmarkCount();
    const blockTips = Math.min(regionsLeft, TIPS.perLandmark * landmarks);
    const blockBytes =
      2 ** 11 + COLOUR_BYTES * colourCount + TIP_BYTES * blockTips + 8 * landmarks + 4 * BLOCK_STATES * mostLayers;
    const spare = this.limits.memoryBytes - kernel.heapTop() - bytesForLeg(regions);
    const further = Math.min(Math.ceil(width / BLOCK_STATES) - 1, Math.max(0, Math.floor(spare / 2 / blockBytes)));
    const tipCapacity = TIPS.least + Math.ceil(TIPS.perRegion * regionCount) + further * blockTips;
    kernel.prepareBeam(Math.min(width, (1 + further) * BLOCK_STATES), mostLayers, tipCapacity);
    return mostLayers;
  }

  private search(stride: number, mostLayers: number): number[] | undefined {
    const { kernel, memory, leader } = this.setup;
    const { shouldStop } = this.limits;
    const goal = (1 - stride) * kernel.greatestDistance();
    kernel.beginBeam(this.scratch);
    let length = 0;
    for (let end = mostLayers; length < end; length++) {
      leader.run(Phase.Weigh, kernel.blockCount(), 1, shouldStop);
      if (shouldStop()) return undefined;
      if (!kernel.doTipsFit()) end = length + 1;
      if (!kernel.advance(this.scratch)) break;
      if (kernel.greatestDistance() <= goal) end = Math.min(end, length + UNTESTED_CHOICES);
    }
    const played = Math.max(length - UNTESTED_CHOICES, Math.ceil(length / 2));
    return Array.from(new Int32Array(memory.buffer, kernel.traceLeg(), played));
  }
}
