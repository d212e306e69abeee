// The engine's port to whatever searches: threads, or a process that has threads.
import type { Message } from '../../core/message';
import type { Solution } from '../../core/puzzles/solution';
import type { Limits, Outcome, SolveRequest } from '../request';

export interface Solver {
  start(limits: RoundLimits, listener: RoundListener): Round;
}

export interface RoundLimits extends Limits {
  /** How many puzzles may be searched at a time. The other threads assist. */
  readonly atOnce: number;
  /** Its searches have given way before, so they plan with only the memory that is allowed them. */
  readonly isRetry: boolean;
}

/** One set of threads, from their start until they have given their memory back. */
export interface Round {
  /** Requests are numbered from 0 in the order in which they are added. */
  add(requests: readonly SolveRequest[]): void;
  /** Says that nothing more will be added. From then on, free threads assist the last searches. */
  close(): void;
  /** Running searches end with their best so far, and waiting ones are skipped. */
  stop(): void;
  /** Changes the memory that its searches may hold together. */
  allow(megabytes: number): void;
  /** Resolves once it is closed and every request has ended, or sooner with the reason why it broke down. */
  readonly done: Promise<Message | undefined>;
}

export interface RoundListener {
  improved(index: number, solution: Solution): void;
  /**
   * `isCrowded` says that the search gave way, since the round would have held too much memory. The round then skips the
   * requests that it has not begun.
   */
  finished(index: number, outcome: Outcome, isCrowded: boolean): void;
}

/** Makes the rounds that run at the same time divide one limit on memory among them. */
export function sharingMemory(solver: Solver): Solver {
  const running = new Map<Round, Limits>();
  const divide = (): void => running.forEach(({ megabytes }, round) => round.allow(megabytes / running.size));
  return {
    start(limits, listener) {
      const round = solver.start(limits, listener);
      running.set(round, limits);
      divide();
      void round.done.then(() => running.delete(round)).then(divide);
      return round;
    },
  };
}
