import * as vscode from 'vscode';
import type { Solution } from '../../puzzles/puzzle';
import { solveInProcess } from '../../solver/client';
import type { Batch, Job, Limits, Outcome } from '../../solver/protocol';
import { reasonFor } from '../documents/files';

/** One puzzle's turn in the queue. It gets exactly one `finished`. */
export interface Task {
  /** Called when its batch's turn comes, so that it solves what is there then. A rejection refuses the task. */
  prepare(): Promise<Job>;
  improved(solution: Solution): void;
  finished(outcome: Outcome): void;
}

/** Runs one batch at a time, each in a process of its own. It writes nothing and shows nothing. */
export class SolveQueue {
  private readonly changed = new vscode.EventEmitter<void>();
  /** Fires when a batch joins or leaves. */
  readonly onDidChange = this.changed.event;

  private readonly batches = new Set<Batch>();

  /** `dist` holds the bundles. */
  constructor(
    private readonly dist: string,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  get isBusy(): boolean {
    return this.batches.size > 0;
  }

  add(tasks: readonly Task[], limits: Limits): Batch {
    const stopper = new AbortController();
    const turn = Promise.all([...this.batches].map(({ done }) => done));
    const stopped = new Promise((resolve) => stopper.signal.addEventListener('abort', resolve));
    const batch: Batch = {
      stop: () => stopper.abort(),
      done: Promise.race([turn, stopped])
        .then(() => this.run(tasks, limits, stopper.signal))
        .finally(() => {
          this.batches.delete(batch);
          this.changed.fire();
        }),
    };
    this.batches.add(batch);
    this.changed.fire();
    return batch;
  }

  stopAll(): void {
    this.batches.forEach((batch) => batch.stop());
  }

  /** A running process needs no stopping: it ends with the extension host. */
  dispose(): void {
    this.changed.dispose();
  }

  private async run(tasks: readonly Task[], limits: Limits, stop: AbortSignal): Promise<void> {
    const ready = await prepare(tasks, stop);
    if (stop.aborted || ready.length === 0) return ready.forEach(({ task }) => task.finished({ is: 'skipped' }));
    this.log.info(`Limits: ${limits.seconds} s a puzzle, ${limits.threads} threads, ${limits.megabytes} MB.`);
    try {
      const jobs = ready.map(({ job }) => job);
      const batch = solveInProcess(this.dist, jobs, limits, {
        improved: (job, solution) => ready[job].task.improved(solution),
        finished: (job, outcome) => ready[job].task.finished(outcome),
        log: (line) => this.log.info(line),
      });
      stop.addEventListener('abort', () => batch.stop());
      await batch.done;
    } catch (error) {
      const reason = `The solver process could not start. ${reasonFor(error)}`;
      ready.forEach(({ task }) => task.finished({ is: 'failed', reason }));
    }
  }
}

/** The tasks that have a job to do. The others are finished. */
async function prepare(tasks: readonly Task[], stop: AbortSignal): Promise<{ task: Task; job: Job }[]> {
  const ready = [];
  for (const task of tasks) {
    try {
      if (stop.aborted) task.finished({ is: 'skipped' });
      else ready.push({ task, job: await task.prepare() });
    } catch (error) {
      task.finished({ is: 'refused', problems: [{ severity: 'error', message: reasonFor(error) }] });
    }
  }
  return ready;
}
