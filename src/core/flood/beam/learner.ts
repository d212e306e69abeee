import { type DeadEnd, isCaught, type Sample } from './dead-ends';
import type { Address, Kernel } from './kernel-exports';
import { LearningSpace, MOST_SAMPLES, MOST_TASKS, type Round } from './learning-space';
import type { Subgraph } from './subgraph';
import { wildDistancesOf } from '../rules/wild-distances';
import { type Leader, Phase } from './workers';

export interface LearningPlan {
  /** Nothing is learned from a layer of fewer states. */
  readonly leastStates: number;
  /** Nor from an end game of fewer choices. */
  readonly leastChoices: number;
  /** The effort to spend on learning, as a multiple of that spent on the layers. */
  readonly share: number;
}

export interface LearnerSetup {
  readonly kernel: Kernel;
  readonly memory: WebAssembly.Memory;
  readonly leader: Leader;
  readonly subgraph: Subgraph;
}

/** As in kernel/dead-ends.ts. */
const MOST_CHOICES = 63;
/** The effort for one end game: a fraction of the layer's allowance, within limits. A task cannot be stopped midway. */
const BUDGET = { fraction: 0.5, least: 5e5, most: 5e7 };
/** With two tasks in a round, two threads would be idle a fifth of the time. */
const LEAST_TASKS = 4;
const LEAST_SAMPLES = 64;
const SAMPLES_PER_TASK = 16;
/** The fraction of a layer's allowance that may go into taking samples. */
const SAMPLING_FRACTION = 0.07;
/** Nanoseconds for each region of a sample. */
const SAMPLE_EFFORT = 30;
/** Steps of this fraction of a layer spread evenly over it, however many are taken. */
const GOLDEN_RATIO = 0.6180339887;

/**
 * Learns dead ends between the layers of a pass, and gives them to the kernel. It samples the layer, and has the threads
 * look for dead ends in rounds. The tasks of a round do not see each other's results, so it does not matter who does them.
 */
export class Learner {
  readonly learned: DeadEnd[] = [];
  private readonly space: LearningSpace;
  /** Has room for a word for each region. */
  private readonly buffer: Address;
  /** The effort that may still be spent. What a layer overspends, the next ones make up for. */
  private credit = 0;
  /** The mean in the last round. */
  private taskEffort = BUDGET.least;
  private hasRoom = true;

  constructor(
    private readonly setup: LearnerSetup,
    private readonly plan: LearningPlan,
    private readonly shouldStop: () => boolean,
  ) {
    const { kernel, memory, subgraph } = setup;
    this.buffer = kernel.allocate(4 * subgraph.regionCount);
    this.space = LearningSpace.create(memory, kernel.allocate(LearningSpace.bytesFor(subgraph)), subgraph);
    setup.leader.setLearningSpace(this.space.address);
  }

  /** Learns from the kernel's current layer, which took `layerEffort` to make. Returns the effort spent. */
  learn(choicesLeft: number, layerEffort: number): number {
    const { leastStates, leastChoices, share } = this.plan;
    if (this.setup.kernel.keptCount() < leastStates || choicesLeft <= leastChoices || !this.hasRoom) return 0;
    const allowance = share * layerEffort;
    const credit = (this.credit = Math.min(this.credit, 0) + allowance);
    if (credit <= 0) return 0;

    let samples = this.takeSamples(choicesLeft, allowance);
    let untried = samples;
    const mostChoices = Math.min(choicesLeft - 1, MOST_CHOICES);
    const budget = Math.min(Math.max(BUDGET.fraction * allowance, BUDGET.least), BUDGET.most);
    while (this.credit > 0 && untried.length > 0 && this.hasRoom && !this.shouldStop()) {
      const taskCount = Math.min(Math.max(Math.round(this.credit / this.taskEffort), LEAST_TASKS), MOST_TASKS);
      const found = this.runRound({ samples, leastChoices, mostChoices, budget }, untried.slice(0, taskCount));
      untried = untried.slice(taskCount);
      for (const deadEnd of found) {
        if (!samples.some((sample) => isCaught(sample, deadEnd))) continue;
        this.add(deadEnd);
        [samples, untried] = [samples, untried].map((list) => list.filter((sample) => !isCaught(sample, deadEnd)));
      }
    }
    return credit - this.credit;
  }

  private takeSamples(choicesLeft: number, allowance: number): Sample[] {
    const { kernel, leader, subgraph } = this.setup;
    const { regionCount } = subgraph;
    const size = kernel.keptCount();
    const affordable = Math.floor((SAMPLING_FRACTION * allowance) / (SAMPLE_EFFORT * regionCount));
    const length = Math.min(Math.max(affordable, LEAST_SAMPLES), MOST_SAMPLES, size);
    this.credit -= length * SAMPLE_EFFORT * regionCount;
    this.space.choicesLeft = choicesLeft;
    leader.run(Phase.Sample, length, SAMPLES_PER_TASK, () => false);
    // Each round overwrites the space's samples with those that are left.
    return Array.from({ length }, (_, i) => this.space.sampleAt(i).slice());
  }

  private runRound(round: Round, targets: readonly Sample[]): DeadEnd[] {
    const { space } = this;
    space.setTasks(round, targets);
    this.setup.leader.run(Phase.Learn, targets.length, 1, this.shouldStop);
    const results = targets.map((_, task) => space.resultAt(task));
    const effort = results.reduce((sum, result) => sum + result.effort, 0);
    this.credit -= effort;
    this.taskEffort = Math.max(1, effort / targets.length);
    return results.flatMap(({ deadEnd }) => deadEnd ?? []);
  }

  private add(deadEnd: DeadEnd): void {
    this.hasRoom &&= addDeadEnd(this.setup, this.buffer, deadEnd);
    if (this.hasRoom) this.learned.push(deadEnd);
  }
}

/** Takes some of the samples of the kernel's current layer. Any thread may. */
export function takeSamples(kernel: Kernel, space: LearningSpace, first: number, end: number): void {
  const { graph, choicesLeft } = space;
  for (let i = first; i < end; i++) {
    const sample = space.sampleAt(i);
    // The kernel writes 1 for a reached region and 0 for another, as `Stage` has it.
    kernel.readState(Math.floor(((0.5 + i * GOLDEN_RATIO) % 1) * kernel.keptCount()), sample.byteOffset);
    const { distances } = wildDistancesOf({ regions: graph, stages: sample, regionsLeft: graph.regionCount });
    for (let region = 0; region < sample.length; region++)
      sample[region] = Math.min(choicesLeft - distances[region], 255);
  }
}

/** Gives the kernel a dead end by way of `buffer`. Returns false if it had no room. */
export function addDeadEnd({ kernel, memory }: LearnerSetup, buffer: Address, { choices, regions }: DeadEnd): boolean {
  new Int32Array(memory.buffer, buffer, regions.length).set(regions);
  return kernel.addDeadEnd(choices, buffer, regions.length) === 1;
}
