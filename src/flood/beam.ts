import type { Board } from './board';
import { Leader, Phase } from './crew';
import { type Address, instantiateKernel, type Kernel } from './kernel-exports';

export interface PassPlan {
  /** The most states that a layer keeps. */
  readonly width: number;
  /** Only solutions with at most this many choices are wanted. */
  readonly maxChoices: number;
  /** States are ranked by the sum, over their unreached regions, of the distance to this power. */
  readonly exponent: number;
  /**
   * Drop a state if a better one has this many of its rarest regions, at least 8. It keeps a beam from filling with near
   * copies, at the price of any proof.
   */
  readonly likeness?: number;
  /** Keep the time of a layer even: begin this many times narrower, and widen as the board empties. */
  readonly taper?: number;
  /** End with the best opening of this many choices, rather than with a solution. */
  readonly opening?: number;
  /** Seek a proof or nothing: give up once a layer overflows or this much effort is spent. */
  readonly proofAllowance?: number;
}

export interface PassLimits {
  readonly memoryBytes: number;
  readonly shouldStop: () => boolean;
}

export interface PassResult {
  /** A solution or an opening, in the game's colours. */
  readonly choices?: number[];
  /** Proven: no solution has fewer choices than this. */
  readonly minChoices: number;
  /** What made the pass give up or, in the case of memory, narrowed it. */
  readonly limit?: 'time' | 'memory' | 'allowance';
  /** Whether some layer had more states to keep than room. If none had, a wider pass would go just the same way. */
  readonly wasFull: boolean;
  readonly statesKept: number;
  /** Roughly the nanoseconds on one core, but reckoned from counts, so that it is the same on every run. */
  readonly effort: number;
}

export const LANES = 128;
const PAGE_BYTES = 1 << 16;
/** Addresses cross into JavaScript as signed 32-bit numbers. */
const ADDRESSABLE_BYTES = 2 ** 31;
/** Children in one share of the admitting: enough to outweigh handing over a turn. */
const ADMIT_SHARE = 128;
/** What one tile and one brood take for each region. */
const NARROWEST_BYTES = 100;
/** With fewer children, there are too few tiles for grouping to spare any. */
const GROUP_FROM = 8192;
/** Nanoseconds for a brood, for each region that it looks ahead to, for a child, and for each kept state tried on it. */
const EFFORT = { brood: 1000, region: 70, child: 100, pair: 0.01 };

/**
 * Runs passes of the layered search on the kernel. A pass in which no layer overflowed has tried everything, so the same
 * search both finds solutions and proves them. One beam serves board after board.
 */
export class Beam {
  /** Up to `threads - 1` other threads may `assist` in this memory. */
  readonly memory = new WebAssembly.Memory({ initial: 1, maximum: ADDRESSABLE_BYTES / PAGE_BYTES, shared: true });
  private readonly kernel: Kernel;
  private readonly leader: Leader;
  private board?: Board;

  constructor(
    module: WebAssembly.Module,
    readonly threads: number,
  ) {
    this.kernel = instantiateKernel(module, this.memory);
    this.leader = new Leader(this.kernel, this.memory);
  }

  run(board: Board, plan: PassPlan, { memoryBytes, shouldStop }: PassLimits): PassResult {
    const { kernel, leader } = this;
    const { maxChoices, proofAllowance, likeness, taper = 1 } = plan;
    let effort = 0;
    let wasFull = false;
    let statesKept = 0;
    const giveUp = (limit: PassResult['limit']): PassResult => ({ minChoices: 0, limit, wasFull, statesKept, effort });
    const isLayerMoot = (): boolean => kernel.hasOverflowed() === 1 || shouldStop();

    if (board !== this.board) this.load(board);
    const width = this.beginWidestPass(board, plan, memoryBytes);
    if (width === 0) return giveUp('memory');
    this.setWeights(plan.exponent, Math.min(maxChoices, board.regionCount));
    kernel.setProbeLimit(likeness ?? board.regionCount);

    let isExhaustive = likeness === undefined;
    let limit: PassResult['limit'];
    for (let depth = 1; depth <= maxChoices; depth++) {
      const broods = kernel.openLayer(maxChoices - depth);
      effort += (broods + 1) * (EFFORT.brood + EFFORT.region * kernel.arrivalCount());
      if (effort > (proofAllowance ?? Infinity)) return giveUp('allowance');
      // A whole block to a thread saves laying out its parents twice, if there are blocks enough to go round.
      const block = kernel.broodsPerBlock();
      leader.run(Phase.Breed, broods, broods >= 4 * this.threads * block ? block : 1, shouldStop);
      if (shouldStop()) return giveUp('time');

      const children = kernel.rankChildren();
      if (children < 0) return giveUp('memory');
      if (children === 0) break;
      if (kernel.isSolved() || depth === plan.opening) {
        return {
          choices: this.trace(board, depth),
          minChoices: isExhaustive ? depth : 0,
          limit,
          wasFull,
          statesKept,
          effort,
        };
      }

      const share = board.regionCount / kernel.arrivalCount() / taper;
      const room = share < 1 ? Math.min(width, wholeBlocks(width * share)) : width;
      if (likeness === undefined && children > GROUP_FROM && (proofAllowance || children <= room))
        kernel.groupChildren();
      kernel.openAdmission(room);
      leader.run(Phase.Admit, children, ADMIT_SHARE, isLayerMoot);
      if (shouldStop()) return giveUp('time');
      const kept = kernel.keptCount();
      statesKept += kept;
      effort += Math.min(children, 4 * kept) * (EFFORT.child + EFFORT.pair * kept);
      if (kernel.hasOverflowed()) {
        isExhaustive = false;
        wasFull = true;
        if (width < plan.width) limit = 'memory';
        if (proofAllowance) return giveUp(limit ?? 'allowance');
      }
      kernel.closeLayer();
    }
    return { minChoices: isExhaustive ? maxChoices + 1 : 0, limit, wasFull, statesKept, effort };
  }

  /** Lets the assisting threads go, for good. */
  dismiss(): void {
    this.leader.dismiss();
  }

  private load(board: Board): void {
    const { kernel } = this;
    this.board = board;
    kernel.freeAll();
    const tables = [board.colours, board.outsideCounts, board.firstNeighbour, board.neighbours];
    const [colours, outsideCounts, firstNeighbour, neighbours] = tables.map((table) => this.put(table));
    const { regionCount, colourCount, reachedCount } = board;
    kernel.setBoard(regionCount, colourCount, reachedCount, colours, outsideCounts, firstNeighbour, neighbours);
    this.leader.setDesks(Array.from({ length: this.threads }, () => kernel.addDesk()));
  }

  /** Begins a pass as near the planned width as fits, and returns its width: 0 if none fits. */
  private beginWidestPass({ regionCount, colourCount }: Board, plan: PassPlan, memoryBytes: number): number {
    const layers = Math.min(plan.opening ?? Infinity, plan.maxChoices);
    // In a proof, the bound rules most children out before they are stored.
    const childrenPerState = plan.proofAllowance ? 2 : Math.min(colourCount, LANES);
    // However little is allowed, the narrowest pass is worth having.
    const leastBytes = bytesToLoad(regionCount, this.threads) + NARROWEST_BYTES * regionCount + 4 * PAGE_BYTES;
    const bytes = Math.min(Math.max(memoryBytes, leastBytes), ADDRESSABLE_BYTES - 2 * PAGE_BYTES);
    let { width } = plan;
    while (width > 0 && !this.kernel.beginPass(width, layers, childrenPerState, bytes)) width = Math.floor(0.8 * width);
    return width;
  }

  private put(table: Int32Array): Address {
    const address = this.kernel.allocate(table.byteLength);
    new Int32Array(this.memory.buffer, address, table.length).set(table);
    return address;
  }

  private setWeights(exponent: number, steps: number): void {
    const weights = new Float32Array(this.memory.buffer, this.kernel.weights(), steps);
    for (let step = 0; step < steps; step++) weights[step] = (step + 1) ** exponent - step ** exponent;
  }

  private trace({ gameColours }: Board, count: number): number[] {
    return Array.from(
      new Int32Array(this.memory.buffer, this.kernel.traceChoices(), count),
      (colour) => gameColours[colour],
    );
  }
}

/** A block that is partly filled takes as long as a full one. */
function wholeBlocks(states: number): number {
  return LANES * Math.max(1, Math.round(states / LANES));
}

/** About what a board takes in the kernel before any state is kept: its tables, and a desk for each thread. */
export function bytesToLoad(regionCount: number, threads: number): number {
  return regionCount * (170 + 72 * threads);
}
