import type { Address, Kernel } from './kernel-exports';

/** The parts of a pass, and then of a leg, that threads can share. */
export const enum Phase {
  Expand,
  Admit,
  Sample,
  Learn,
  Tabulate,
  Weigh,
}

/** The work that is set in a `LearningSpace`. */
export interface LearningTasks {
  takeSamples(space: Address, first: number, end: number): void;
  findDeadEnd(space: Address, task: number): void;
}

/**
 * The words at the start of the kernel's memory through which the workers coordinate. A phase is cut into tasks, and
 * each task is claimed by a ticket. Tickets keep counting up across phases, so a slow thread cannot claim a task of an
 * earlier phase.
 */
const enum Word {
  /** Idle assistants wait for this to change. It does when there are tasks, or when they are dismissed. */
  WakeCount = 0,
  Dismissed,
  AssistantCount,
  Phase,
  ItemCount,
  TaskSize,
  FirstTicket,
  EndTicket,
  LearningSpace,
  /** The workers that have scratch space. Any others sit the phase out. */
  WorkerCount,
  // These two change all the time, so each has a cache line to itself.
  NextTicket = 16,
  TicketsDone = 32,
  /** The address of each worker's scratch space. The leader is worker 0. */
  ScratchAddresses = 48,
}

/** All that the kernel leaves free. It has room for some 200 workers. */
const WORD_COUNT = 256;

/** Most waits are over in microseconds, far sooner than a sleeping thread can be woken. */
const SPINS = 20_000;

/** What the leader and its assistants both do. The result of a phase does not depend on how many take part. */
class PhaseWorker {
  protected readonly words: Int32Array;

  constructor(
    protected readonly kernel: Kernel,
    memory: WebAssembly.Memory,
    private readonly learning: LearningTasks,
  ) {
    this.words = new Int32Array(memory.buffer, 0, WORD_COUNT);
  }

  /** Does one task of the current phase. Returns false if none is left to claim. */
  protected work(worker: number): boolean {
    const { words, kernel } = this;
    const ticket = Atomics.load(words, Word.NextTicket);
    if (((Atomics.load(words, Word.EndTicket) - ticket) | 0) <= 0) return false;
    if (worker >= words[Word.WorkerCount]) return false;
    if (Atomics.compareExchange(words, Word.NextTicket, ticket, ticket + 1) !== ticket) return true;

    const scratch = words[Word.ScratchAddresses + worker];
    const first = ((ticket - words[Word.FirstTicket]) | 0) * words[Word.TaskSize];
    const end = Math.min(first + words[Word.TaskSize], words[Word.ItemCount]);
    if (words[Word.Phase] === Phase.Expand) kernel.expand(scratch, first, end);
    else if (words[Word.Phase] === Phase.Sample) this.learning.takeSamples(words[Word.LearningSpace], first, end);
    else if (words[Word.Phase] === Phase.Learn) this.learning.findDeadEnd(words[Word.LearningSpace], first);
    else if (words[Word.Phase] === Phase.Tabulate) kernel.makeTables(scratch, first, end);
    else if (words[Word.Phase] === Phase.Weigh) kernel.makeBlocks(scratch, first, end);
    else {
      const tilesTried = kernel.screen(scratch, first, end);
      this.awaitTicketsDone(ticket);
      kernel.admit(scratch, first, end, tilesTried);
    }
    Atomics.add(words, Word.TicketsDone, 1);
    Atomics.notify(words, Word.TicketsDone);
    return true;
  }

  protected awaitTicketsDone(count: number): void {
    for (let done; (done = Atomics.load(this.words, Word.TicketsDone)) !== count;) {
      this.awaitChange(Word.TicketsDone, done);
    }
  }

  protected awaitChange(word: Word, value: number): void {
    for (let spin = 0; spin < SPINS; spin++) if (Atomics.load(this.words, word) !== value) return;
    Atomics.wait(this.words, word, value);
  }
}

export class Leader extends PhaseWorker {
  setScratchAddresses(addresses: readonly Address[]): void {
    this.words.set(addresses, Word.ScratchAddresses);
    this.words[Word.WorkerCount] = addresses.length;
  }

  setLearningSpace(address: Address): void {
    this.words[Word.LearningSpace] = address;
  }

  /** Runs a phase with the assistants that have joined. Tasks not yet begun are skipped once `shouldSkip` says so. */
  run(phase: Phase, itemCount: number, taskSize: number, shouldSkip: () => boolean): void {
    const { words } = this;
    const firstTicket = words[Word.EndTicket];
    const endTicket = (firstTicket + Math.ceil(itemCount / taskSize)) | 0;
    words[Word.Phase] = phase;
    words[Word.ItemCount] = itemCount;
    words[Word.TaskSize] = taskSize;
    words[Word.FirstTicket] = firstTicket;
    Atomics.store(words, Word.EndTicket, endTicket);
    if (itemCount > taskSize) this.wakeAssistants();
    while (this.work(0) && !shouldSkip());
    this.awaitTicketsDone(Atomics.exchange(words, Word.NextTicket, endTicket));
    Atomics.store(words, Word.TicketsDone, endTicket);
  }

  dismiss(): void {
    Atomics.store(this.words, Word.Dismissed, 1);
    this.wakeAssistants();
  }

  private wakeAssistants(): void {
    Atomics.add(this.words, Word.WakeCount, 1);
    Atomics.notify(this.words, Word.WakeCount);
  }
}

export class Assistant extends PhaseWorker {
  serve(): void {
    const worker = Atomics.add(this.words, Word.AssistantCount, 1) + 1;
    for (;;) {
      const wakeCount = Atomics.load(this.words, Word.WakeCount);
      if (Atomics.load(this.words, Word.Dismissed)) return;
      while (this.work(worker));
      this.awaitChange(Word.WakeCount, wakeCount);
    }
  }
}
