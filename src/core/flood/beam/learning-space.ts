import type { DeadEnd, DeadEndTask, Sample } from './dead-ends';
import type { Address } from './kernel-exports';
import type { RegionGraph } from '../rules/regions';

export const MOST_SAMPLES = 512;
export const MOST_TASKS = 32;

const enum Field {
  RegionCount,
  ColourCount,
  LinkCount,
  ChoicesLeft,
  SampleCount,
  LeastChoices,
  MostChoices,
  Budget,
  Count,
}

/** A task's slot. Its dead end's regions follow. */
const enum Slot {
  Target,
  Effort,
  Choices,
  Size,
  Regions,
}

/** What the tasks of a round have in common. */
export type Round = Omit<DeadEndTask, 'graph' | 'target'>;

export interface TaskResult {
  readonly deadEnd?: DeadEnd;
  readonly effort: number;
}

/**
 * The part of the kernel's memory through which threads get the tasks of learning, and hand in the results:
 *
 *   ┌────────┬───────┬──────────────────────┬─────────┐
 *   │ fields │ graph │ a slot for each task │ samples │
 *   └────────┴───────┴──────────────────────┴─────────┘
 */
export class LearningSpace {
  readonly graph: RegionGraph;
  private readonly fields: Int32Array;
  private readonly slots: Int32Array[];
  private readonly sampleBytes: Uint8Array;

  static bytesFor({ regionCount, neighbours }: RegionGraph): number {
    const words = Field.Count + 2 * regionCount + 1 + neighbours.length + MOST_TASKS * (Slot.Regions + regionCount);
    return 4 * words + MOST_SAMPLES * regionCount;
  }

  static create(memory: WebAssembly.Memory, address: Address, graph: RegionGraph): LearningSpace {
    new Int32Array(memory.buffer, address).set([graph.regionCount, graph.colourCount, graph.neighbours.length]);
    const space = new LearningSpace(memory, address);
    for (const table of ['colours', 'firstNeighbour', 'neighbours'] as const) space.graph[table].set(graph[table]);
    return space;
  }

  /** Opens a space that some thread has created. */
  constructor(
    { buffer }: WebAssembly.Memory,
    readonly address: Address,
  ) {
    let next = address;
    const take = (length: number): Int32Array => new Int32Array(buffer, (next += 4 * length) - 4 * length, length);
    this.fields = take(Field.Count);
    const [regionCount, colourCount, linkCount] = this.fields;
    const [colours, firstNeighbour, neighbours] = [regionCount, regionCount + 1, linkCount].map(take);
    this.graph = { regionCount, colourCount, colours, firstNeighbour, neighbours };
    this.slots = Array.from({ length: MOST_TASKS }, () => take(Slot.Regions + regionCount));
    this.sampleBytes = new Uint8Array(buffer, next, MOST_SAMPLES * regionCount);
  }

  /** In the layer that is sampled. */
  get choicesLeft(): number {
    return this.fields[Field.ChoicesLeft];
  }

  set choicesLeft(choices: number) {
    this.fields[Field.ChoicesLeft] = choices;
  }

  /** Sets a task for each of the `targets`, which are among the samples. */
  setTasks({ samples, leastChoices, mostChoices, budget }: Round, targets: readonly Sample[]): void {
    this.fields.set([samples.length, leastChoices, mostChoices, budget], Field.SampleCount);
    samples.forEach((sample, i) => this.sampleAt(i).set(sample));
    // A task that is skipped has then found nothing.
    targets.forEach((target, task) => this.slots[task].fill(0, 0, Slot.Regions).set([samples.indexOf(target)]));
  }

  taskAt(task: number): DeadEndTask {
    const [sampleCount, leastChoices, mostChoices, budget] = this.fields.subarray(Field.SampleCount);
    const samples = Array.from({ length: sampleCount }, (_, i) => this.sampleAt(i));
    const target = samples[this.slots[task][Slot.Target]];
    return { graph: this.graph, target, samples, leastChoices, mostChoices, budget };
  }

  setResult(task: number, { deadEnd, effort }: TaskResult): void {
    this.slots[task][Slot.Effort] = Math.min(effort, 2 ** 31 - 1);
    if (deadEnd) this.slots[task].set([deadEnd.choices, deadEnd.regions.length, ...deadEnd.regions], Slot.Choices);
  }

  resultAt(task: number): TaskResult {
    const slot = this.slots[task];
    const regions = Array.from(slot.subarray(Slot.Regions, Slot.Regions + slot[Slot.Size]));
    const deadEnd = regions.length > 0 ? { choices: slot[Slot.Choices], regions } : undefined;
    return { deadEnd, effort: slot[Slot.Effort] };
  }

  sampleAt(index: number): Sample {
    const { regionCount } = this.graph;
    return this.sampleBytes.subarray(index * regionCount, (index + 1) * regionCount);
  }
}
