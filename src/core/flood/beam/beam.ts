import type { Subgraph } from './subgraph';
import { DeadEndSearch, Outcome, type PlayEndGame } from './dead-ends';
import { addDeadEnd, Learner, type LearnerSetup, takeSamples } from './learner';
import { LearningSpace } from './learning-space';
import { Assistant, Leader, type LearningTasks } from './workers';
import { type Address, instantiateKernel, type Kernel, LANES, put } from './kernel-exports';
import { bytesForLeg, Leg, type LegPlan, type LegResult } from './leg';
import type { Game } from '../rules/game';
import { Pass, type PassLimits, type PassPlan, type PassResult } from './pass';

const PAGE_BYTES = 1 << 16;
/** Addresses come into JavaScript as signed 32-bit numbers. */
const ADDRESSABLE_BYTES = 2 ** 31;
const MOST_BYTES = ADDRESSABLE_BYTES - 2 * PAGE_BYTES;
/** The bytes per region that the narrowest pass needs: one tile and one batch. */
const NARROWEST_BYTES = 100;
/** Room for the dead ends that one pass learns: a few thousand. */
const NEW_DEAD_END_BYTES = 2 ** 21;
/** Each thread plays end games in a memory of its own. An assistant's is not counted, no more than its heap is. */
const END_GAME_LIMITS = { memoryBytes: 2 ** 21, shouldStop: () => false };
/** Most end games that can be won are won by the quick beam. A proof may be one state wider for each so many nanoseconds. */
const END_GAME_WIDTH = { quick: 16, most: 8192, budgetPerState: 3000 };

/** A kernel and its memory, on which passes are run. It is reused from one subgraph to the next. */
export class Beam {
  /** Up to `threads - 1` other threads may `assist` in this memory. */
  readonly memory = new WebAssembly.Memory({ initial: 1, maximum: ADDRESSABLE_BYTES / PAGE_BYTES, shared: true });
  private readonly kernel: Kernel;
  private readonly leader: Leader;
  private subgraph?: Subgraph;
  /** Each thread's, for that subgraph. */
  private scratches: Address[] = [];

  constructor(
    module: WebAssembly.Module,
    readonly threads: number,
  ) {
    this.kernel = instantiateKernel(module, this.memory);
    this.leader = new Leader(this.kernel, this.memory, learningTasksOn(module, this.kernel, this.memory));
  }

  run(subgraph: Subgraph, plan: PassPlan, { memoryBytes, shouldStop }: PassLimits): PassResult {
    if (subgraph !== this.subgraph) this.load(subgraph);
    const { kernel, memory, leader, threads } = this;
    const setup = { kernel, memory, leader, threads, subgraph };
    const { memoryBytes: endGameBytes } = END_GAME_LIMITS;
    const learningBytes = endGameBytes + NEW_DEAD_END_BYTES + LearningSpace.bytesFor(subgraph);
    const learning = learningBytes <= memoryBytes / 2 ? plan.learning : undefined;
    this.resetPass(setup, plan, learning ? NEW_DEAD_END_BYTES : 0);
    const learner = learning && new Learner(setup, learning, shouldStop);
    if (this.mayShareLookAheads(plan, memoryBytes)) for (const each of this.scratches) kernel.addSiblingSpace(each);
    const width = this.beginWidestPass(subgraph, plan, memoryBytes - (learning ? endGameBytes : 0));
    return new Pass({ width, learner, ...setup }, plan, shouldStop).run();
  }

  runLeg(game: Game, plan: LegPlan, { memoryBytes, shouldStop }: PassLimits): LegResult {
    const { kernel, memory, leader, threads } = this;
    const limits = { memoryBytes: Math.min(memoryBytes, MOST_BYTES), shouldStop };
    if (bytesForLeg(game.regions) > limits.memoryBytes) return { landmarkRoom: 0, effort: 0 };
    this.subgraph = undefined;
    return new Leg({ kernel, memory, leader, threads }, game, limits).run(plan);
  }

  /** Makes `assist` return on every other thread. They cannot join again. */
  dismiss(): void {
    this.leader.dismiss();
  }

  private load(subgraph: Subgraph): void {
    const { kernel } = this;
    this.subgraph = subgraph;
    kernel.freeAll();
    const tables = [subgraph.colours, subgraph.firstNeighbour, subgraph.neighbours];
    const [colours, firstNeighbour, neighbours] = tables.map((table) => put(kernel, this.memory, table));
    const { regionCount, colourCount, reachedCount } = subgraph;
    kernel.setSubgraph(regionCount, colourCount, reachedCount, colours, firstNeighbour, neighbours);
    this.scratches = Array.from({ length: this.threads }, () => kernel.addScratch());
    this.leader.setScratchAddresses(this.scratches);
  }

  /** Frees the last pass, and gives the kernel the plan's dead ends, with room for more. */
  private resetPass(setup: LearnerSetup, { deadEnds = [] }: PassPlan, spareBytes: number): void {
    // Beside its regions, a dead end takes two words and up to three of padding.
    this.kernel.resetPass(deadEnds.reduce((bytes, { regions }) => bytes + 4 * (regions.length + 5), spareBytes));
    if (deadEnds.length === 0) return;
    const buffer = this.kernel.allocate(4 * setup.subgraph.regionCount);
    for (const deadEnd of deadEnds) addDeadEnd(setup, buffer, deadEnd);
  }

  /** A shared look-ahead needs a block of states, and space of its own. */
  private mayShareLookAheads({ width, sharesLookAheads = false }: PassPlan, memoryBytes: number): boolean {
    const bytes = this.threads * this.kernel.siblingSpaceBytes();
    return sharesLookAheads && width >= LANES && bytes <= Math.min(memoryBytes, MOST_BYTES) / 4;
  }

  /** Begins a pass as near the planned width as fits, and returns its width: 0 if none fits. */
  private beginWidestPass({ regionCount, colourCount }: Subgraph, plan: PassPlan, memoryBytes: number): number {
    // In a proof, the bound rules most children out before they are stored.
    const childrenPerState = plan.proofBudget ? 2 : Math.min(colourCount, LANES);
    // The narrowest pass may exceed the limit, since otherwise nothing would improve on the greedy solution.
    const leastBytes = bytesToLoad(regionCount, this.threads) + NARROWEST_BYTES * regionCount + 4 * PAGE_BYTES;
    const bytes = Math.min(Math.max(memoryBytes, leastBytes), MOST_BYTES);
    const { maxChoices } = plan;
    let { width } = plan;
    while (width > 0 && !this.kernel.beginPass(width, maxChoices, childrenPerState, bytes))
      width = Math.floor(0.8 * width);
    return width;
  }
}

/** Takes tasks from the beam that owns `memory`, and returns when that beam dismisses its threads. */
export function assist(module: WebAssembly.Module, memory: WebAssembly.Memory): void {
  memory.grow(0); // brings `buffer` up to date, should the memory have grown on its way here
  const kernel = instantiateKernel(module, memory);
  new Assistant(kernel, memory, learningTasksOn(module, kernel, memory)).serve();
}

/** A thread looks for dead ends with a beam of its own, which it makes when it first needs it. */
function learningTasksOn(module: WebAssembly.Module, kernel: Kernel, memory: WebAssembly.Memory): LearningTasks {
  let playEndGame: PlayEndGame | undefined;
  return {
    takeSamples: (address, first, end) => takeSamples(kernel, new LearningSpace(memory, address), first, end),
    findDeadEnd(address, task) {
      const space = new LearningSpace(memory, address);
      const search = new DeadEndSearch(space.taskAt(task), (playEndGame ??= endGamesOn(new Beam(module, 1))));
      const deadEnd = search.run();
      space.setResult(task, { deadEnd, effort: search.effort });
    },
  };
}

/** Tries a narrow beam, which settles most end games, and then a proof. Only a pass that cut nothing has `minChoices`. */
function endGamesOn(beam: Beam): PlayEndGame {
  return (subgraph, maxChoices, budget) => {
    const proof = {
      width: Math.ceil(Math.min(budget / END_GAME_WIDTH.budgetPerState, END_GAME_WIDTH.most)),
      proofBudget: 2 * budget,
    };
    let effort = 0;
    for (const plan of [{ width: END_GAME_WIDTH.quick }, proof]) {
      const result = beam.run(subgraph, { ...plan, maxChoices, exponent: 2 }, END_GAME_LIMITS);
      effort += result.effort;
      if (result.choices) return { outcome: Outcome.Won, effort };
      if (result.minChoices > maxChoices) return { outcome: Outcome.Lost, effort };
    }
    return { outcome: Outcome.TooHard, effort };
  };
}

/** About what a subgraph takes in the kernel before any state is kept: its tables, and scratch space for each thread. */
export function bytesToLoad(regionCount: number, threads: number): number {
  return regionCount * (170 + 72 * threads);
}
