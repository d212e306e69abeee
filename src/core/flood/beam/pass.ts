import type { DeadEnd } from './dead-ends';
import type { Learner, LearningPlan } from './learner';
import type { Subgraph } from './subgraph';
import { type Leader, Phase } from './workers';
import { type Kernel, LANES } from './kernel-exports';

export interface PassPlan {
  /** The most states that a layer keeps. */
  readonly width: number;
  /** Only solutions with at most this many choices are wanted. */
  readonly maxChoices: number;
  /** States are ranked by the sum, over their unreached regions, of the distance to this power. */
  readonly exponent: number;
  /**
   * Drop a state if a better one has this many of its rarest regions, at least 8. That keeps a beam from filling with
   * near copies, but such a pass proves nothing.
   */
  readonly probeLimit?: number;
  /** Far from the end, rank all children of a block by one look-ahead. It is quicker, but drops none as hopeless. */
  readonly sharesLookAheads?: boolean;
  /** Keep the time of a layer even: begin this many times narrower, and widen as fewer regions are left. */
  readonly taper?: number;
  /** Only a proof is wanted, so give up once a layer overflows or this much effort is spent. */
  readonly proofBudget?: number;
  /** What earlier passes over the same subgraph have learned. */
  readonly deadEnds?: readonly DeadEnd[];
  /** Learn more of them on the way. */
  readonly learning?: LearningPlan;
}

export interface PassLimits {
  readonly memoryBytes: number;
  readonly shouldStop: () => boolean;
}

export interface PassResult {
  /** A solution, in the game's colours. */
  readonly choices?: number[];
  /** Proven: no solution has fewer choices than this. */
  readonly minChoices: number;
  /** What made the pass give up or, in the case of memory, narrowed it. */
  readonly limit?: 'time' | 'memory' | 'budget';
  /** Whether some layer had more states to keep than room. If none had, a wider pass would go just the same way. */
  readonly wasFull: boolean;
  readonly statesKept: number;
  /** New dead ends. They hold even if the pass gave up. */
  readonly learned: readonly DeadEnd[];
  /** Roughly the nanoseconds on one core, but reckoned from counts, so that it is the same on every run. */
  readonly effort: number;
}

/** A kernel that has a subgraph loaded and a pass begun. */
export interface PassSetup {
  readonly kernel: Kernel;
  readonly memory: WebAssembly.Memory;
  readonly leader: Leader;
  readonly threads: number;
  readonly subgraph: Subgraph;
  /** The plan's width, or as much of it as fitted in memory. */
  readonly width: number;
  readonly learner?: Learner;
}

/** Children in one admitting task: enough to outweigh the cost of passing the turn to another thread. */
const ADMIT_TASK_SIZE = 256;
/** With fewer children, there are too few tiles for grouping to let any be skipped. */
const GROUP_FROM = 8192;
/**
 * Nanoseconds for a batch, for each region that it looks ahead to, for a child, and for each kept state tried on it.
 */
const EFFORT = { batch: 1000, region: 70, child: 100, pair: 0.01 };
/** Where a block shares a look-ahead: the nanoseconds for each region, for the block and for each of its batches. */
const SHARED_EFFORT = { block: 280, batch: 18 };

/** About the nanoseconds for each open region in a layer of a beam. */
export function effortPerRegion(width: number, colourCount: number): number {
  const apart = EFFORT.region * Math.ceil((width * colourCount) / LANES);
  const shared = Math.ceil(width / LANES) * (SHARED_EFFORT.block + SHARED_EFFORT.batch * colourCount);
  return width < LANES ? apart : Math.min(apart, shared);
}

/**
 * One search from the start of a subgraph, layer by layer. If it cuts no state, it has tried everything and is a proof.
 */
export class Pass {
  private effort = 0;
  private statesKept = 0;
  private wasFull = false;

  constructor(
    private readonly setup: PassSetup,
    private readonly plan: PassPlan,
    private readonly shouldStop: () => boolean,
  ) {}

  run(): PassResult {
    const { kernel, width, learner } = this.setup;
    const { maxChoices, proofBudget = Infinity } = this.plan;
    if (width === 0) return this.giveUp('memory');
    this.setRanking();
    for (let depth = 1; depth <= maxChoices; depth++) {
      const effortBefore = this.effort;
      const batchCount = kernel.beginLayer(maxChoices - depth);
      this.effort += this.effortToExpand(batchCount);
      if (this.effort > proofBudget) return this.giveUp('budget');
      this.expand(batchCount);
      if (this.shouldStop()) return this.giveUp('time');

      const childCount = kernel.rankChildren();
      if (childCount < 0) return this.giveUp('memory');
      if (childCount === 0) break;
      if (kernel.isSolved()) return this.conclude(depth, this.trace(depth));

      this.admit(childCount);
      if (this.shouldStop()) return this.giveUp('time');
      if (this.wasFull && this.seeksProof) return this.giveUp(this.wasNarrowed ? 'memory' : 'budget');
      kernel.endLayer();
      if (learner) this.effort += learner.learn(maxChoices - depth, this.effort - effortBefore);
    }
    return this.conclude(maxChoices + 1);
  }

  private get seeksProof(): boolean {
    return this.plan.proofBudget !== undefined;
  }

  private get wasNarrowed(): boolean {
    return this.wasFull && this.setup.width < this.plan.width;
  }

  private setRanking(): void {
    const { kernel, memory, subgraph } = this.setup;
    const { exponent, maxChoices, probeLimit, sharesLookAheads } = this.plan;
    // A shared look-ahead plays no forced moves, so it may go further than any solution.
    const steps = sharesLookAheads ? subgraph.regionCount : Math.min(maxChoices, subgraph.regionCount);
    const weights = new Float32Array(memory.buffer, kernel.weights(), steps);
    for (let step = 0; step < weights.length; step++) weights[step] = (step + 1) ** exponent - step ** exponent;
    kernel.setProbeLimit(probeLimit ?? subgraph.regionCount);
  }

  private effortToExpand(batchCount: number): number {
    const { kernel } = this.setup;
    const perRegion = kernel.sharesLookAhead()
      ? SHARED_EFFORT.batch + SHARED_EFFORT.block / kernel.batchesPerBlock()
      : EFFORT.region;
    return (batchCount + 1) * (EFFORT.batch + perRegion * kernel.openRegionCount());
  }

  private expand(batchCount: number): void {
    this.setup.leader.run(Phase.Expand, batchCount, this.batchesPerTask(batchCount), this.shouldStop);
  }

  /** A thread with a whole block lays out its parents only once. But there must be enough tasks for all threads. */
  private batchesPerTask(batchCount: number): number {
    const { kernel, threads } = this.setup;
    const block = kernel.batchesPerBlock();
    if (kernel.sharesLookAhead()) return Math.min(block, Math.ceil(batchCount / threads));
    return batchCount >= 4 * threads * block ? block : 1;
  }

  private admit(childCount: number): void {
    const { kernel, leader } = this.setup;
    const room = this.roomInLayer();
    const isRankUnused = this.plan.probeLimit === undefined && (this.seeksProof || childCount <= room);
    if (isRankUnused && childCount > GROUP_FROM) kernel.groupChildren();
    kernel.beginAdmission(room);
    leader.run(Phase.Admit, childCount, ADMIT_TASK_SIZE, () => kernel.hasOverflowed() === 1 || this.shouldStop());

    const kept = kernel.keptCount();
    this.statesKept += kept;
    this.effort += Math.min(childCount, 4 * kept) * (EFFORT.child + EFFORT.pair * kept);
    this.wasFull ||= kernel.hasOverflowed() === 1;
  }

  private roomInLayer(): number {
    const { kernel, subgraph, width } = this.setup;
    const fraction = subgraph.regionCount / kernel.openRegionCount() / (this.plan.taper ?? 1);
    // A block that is partly filled takes as long as a full one.
    return fraction < 1 ? Math.min(width, LANES * Math.max(1, Math.round((width * fraction) / LANES))) : width;
  }

  private trace(count: number): number[] {
    const { kernel, memory, subgraph } = this.setup;
    const colours = new Int32Array(memory.buffer, kernel.traceChoices(), count);
    return Array.from(colours, (colour) => subgraph.gameColours[colour]);
  }

  /** `depth` is the first layer at which the pass has not ruled a solution out. */
  private conclude(depth: number, choices?: number[]): PassResult {
    const { wasFull, statesKept, effort } = this;
    const minChoices = wasFull || this.plan.probeLimit !== undefined ? 0 : depth;
    const limit = this.wasNarrowed ? 'memory' : undefined;
    return { choices, minChoices, limit, wasFull, statesKept, learned: this.setup.learner?.learned ?? [], effort };
  }

  private giveUp(limit: PassResult['limit']): PassResult {
    return { ...this.conclude(0), limit };
  }
}
