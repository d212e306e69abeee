import type { Limits } from '../../api/request';
import { solveInRounds, type Task } from '../../host/solver/rounds';
import { Signal } from './signal';

/** Running work, with a stop signal of its own. */
export interface Job {
  readonly id: number;
  readonly kind: 'solve' | 'check' | 'hint' | 'review' | 'costs' | 'paint' | 'export';
  readonly limits: Limits;
  readonly done: Promise<void>;
  readonly stopped: AbortSignal;
  /** Searches under way end with their best so far, and waiting ones are skipped. */
  stop(): void;
}

/** Solves take turns, since each uses the whole machine. Someone is waiting for a check or a hint, so those start at once. */
export class Jobs {
  private readonly changed = new Signal();
  /** Fires when a job joins or leaves. */
  readonly onDidChange = this.changed.on;

  private readonly running = new Set<Job>();
  private lastId = 0;

  constructor(
    private readonly dist: string,
    private readonly log: (line: string) => void,
  ) {}

  /** Oldest first. */
  get all(): Job[] {
    return [...this.running];
  }

  start(kind: Job['kind'], tasks: readonly Task[], limits: Limits): Job {
    const stopper = new AbortController();
    const stopped = new Promise((resolve) => stopper.signal.addEventListener('abort', resolve));
    const ahead = kind === 'solve' ? this.all.filter((job) => job.kind === 'solve') : [];
    const done = Promise.race([Promise.all(ahead.map((job) => job.done)), stopped])
      .then(() => solveInRounds(tasks, { dist: this.dist, log: this.log, limits, stop: stopper.signal }))
      .finally(() => {
        this.running.delete(job);
        this.changed.fire();
      });
    const job: Job = { id: ++this.lastId, kind, limits, done, stopped: stopper.signal, stop: () => stopper.abort() };
    this.running.add(job);
    this.changed.fire();
    return job;
  }
}

/** How much of a search's time has gone, from 0 to 1. */
export function shareOf(startTime: number | undefined, { seconds }: Limits): number {
  return startTime === undefined ? 0 : Math.min(1, (performance.now() - startTime) / 1000 / seconds);
}
