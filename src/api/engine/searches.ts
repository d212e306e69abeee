// The one driver of the solver. Solving, checking, scoring and judging all get their searches here.
import type { Message } from '../../core/message';
import { merged, type Solution } from '../../core/puzzles/solution';
import type { Limits, Outcome, Solved, SolveRequest } from '../request';
import type { Round, Solver } from './solver';

export interface SearchSettings {
  readonly solver: Solver;
  readonly limits: Limits;
  readonly stop: AbortSignal;
}

/** One puzzle to search, and who wants to hear of it. It gets exactly one `finished`. */
export interface Task {
  readonly request: SolveRequest;
  improved?(solution: Solution): void;
  finished(outcome: Outcome): void;
}

interface Pending {
  readonly task: Task;
  best?: Solution;
  /** Of its last try, if that gave way to others. */
  crowded?: Solved;
}

interface Running {
  readonly round: Round;
  readonly atOnce: number;
  readonly unfinished: Map<number, Pending>;
  added: number;
  isOpen: boolean;
  isFruitful: boolean;
}

/** The threads are kept this far ahead: some 1,000 small boards, which they take a tenth of a second to solve at best. */
const BYTES_AHEAD = 4 * 2 ** 20;
/** What a request counts for beside its texts. */
const REQUEST_BYTES = 4096;
/** A solver that dies this often in a row, with nothing solved in between, is not dying of one bad file. */
const MOST_FRUITLESS_ROUNDS = 3;

/**
 * Searches any number of puzzles while holding only a few. No thread starts before the first.
 *
 * Every search plans with all the memory, so its steps do not depend on what runs beside it. One that then finds the
 * memory taken gives way, and starts again in a later round that searches half as many at a time.
 */
export class Searches {
  private waiting: Pending[] = [];
  private crowded: Pending[] = [];
  private running?: Running;
  private lastAtOnce = 1;
  private fruitlessRounds = 0;
  private isScheduled = false;
  private readonly ahead = { count: 0, bytes: 0 };
  private makeRoom?: () => void;
  /** Present once it is closed. */
  private end?: () => void;

  constructor(private readonly settings: SearchSettings) {}

  /** The tasks of one turn of the event loop go to the threads as one batch. */
  add(task: Task): void {
    this.ahead.count++;
    this.ahead.bytes += bytesOf(task);
    this.waiting.push({ task });
    if (!this.running) return this.advance();
    if (this.isScheduled) return;
    this.isScheduled = true;
    setTimeout(() => {
      this.isScheduled = false;
      this.advance();
    });
  }

  /** Never rejects. */
  solve(request: SolveRequest, improved?: Task['improved']): Promise<Outcome> {
    return new Promise((finished) => this.add({ request, improved, finished }));
  }

  /** Resolves once the threads need more tasks. Nothing if they do now. Only one caller may wait at a time. */
  backlog(): Promise<void> | undefined {
    return this.isAhead(BYTES_AHEAD) ? new Promise((resolve) => (this.makeRoom = resolve)) : undefined;
  }

  /** Lets the threads share the last searches. Resolves once every task has finished and the threads are gone. */
  close(): Promise<void> {
    return new Promise((resolve) => {
      this.end = resolve;
      this.advance();
    });
  }

  private advance(): void {
    const { limits, stop } = this.settings;
    if (!this.running && stop.aborted) {
      const left = [...this.crowded.splice(0), ...this.waiting.splice(0)];
      for (const pending of left) this.finish(pending, pending.crowded ?? { is: 'skipped' });
    }
    if (!this.running && this.crowded.length > 0) {
      const running = this.start(Math.ceil(this.lastAtOnce / 2), true);
      send(running, this.crowded.splice(0));
      return close(running);
    }
    if (!this.running && this.waiting.length === 0) return this.end?.();
    const running = this.running ?? this.start(limits.threads);
    if (running.isOpen) send(running, this.waiting.splice(0));
    if (this.end) close(running);
  }

  private start(atOnce: number, isRetry = false): Running {
    const { solver, limits, stop } = this.settings;
    const round = solver.start(
      { ...limits, atOnce, isRetry },
      {
        improved: (index, solution) => improve(running.unfinished.get(index), solution),
        finished: (index, outcome, isCrowded) => this.hear(running, index, outcome, isCrowded),
      },
    );
    const running: Running = { round, atOnce, unfinished: new Map(), added: 0, isOpen: true, isFruitful: false };
    const stopRound = (): void => round.stop();
    stop.addEventListener('abort', stopRound);
    void round.done.then((breakdown) => {
      stop.removeEventListener('abort', stopRound);
      this.conclude(running, breakdown);
    });
    return (this.running = running);
  }

  private hear(running: Running, index: number, outcome: Outcome, isCrowded: boolean): void {
    const pending = running.unfinished.get(index);
    if (!pending) return;
    // A round that skips is of no more use. What it skips stays unfinished until it is gone.
    if (outcome.is === 'skipped') return close(running);
    running.unfinished.delete(index);
    running.isFruitful = true;
    if (outcome.is !== 'solved') return this.finish(pending, outcome);
    const whole = { ...outcome, seconds: outcome.seconds + (pending.crowded?.seconds ?? 0) };
    if (!isCrowded) return this.finish(pending, whole);
    pending.crowded = whole;
    this.crowded.push(pending);
    close(running);
  }

  /** When a solver dies, the searches under way fail, and those that it never reached get another. */
  private conclude({ unfinished, atOnce, added, isFruitful }: Running, reason: Message | undefined): void {
    this.fruitlessRounds = isFruitful ? 0 : this.fruitlessRounds + 1;
    const again: Pending[] = [];
    for (const [at, pending] of [...unfinished.values()].entries()) {
      // The first is always blamed, so that every round gets somewhere.
      const isBlamed = at === 0 || pending.best || this.fruitlessRounds >= MOST_FRUITLESS_ROUNDS;
      if (reason && isBlamed) this.finish(pending, { is: 'failed', reason, best: pending.best });
      else (pending.crowded ? this.crowded : again).push(pending);
    }
    this.waiting = [...again, ...this.waiting];
    this.lastAtOnce = Math.min(atOnce, added);
    this.running = undefined;
    this.advance();
  }

  private finish({ task }: Pending, outcome: Outcome): void {
    this.ahead.count--;
    this.ahead.bytes -= bytesOf(task);
    task.finished(outcome);
    if (this.isAhead(BYTES_AHEAD / 2)) return;
    this.makeRoom?.();
    this.makeRoom = undefined;
  }

  private isAhead(bytes: number): boolean {
    return this.ahead.bytes > bytes && this.ahead.count > 2 * this.settings.limits.threads;
  }
}

/** Resolves once every task has finished. */
export async function searchAll(tasks: Iterable<Task>, settings: SearchSettings): Promise<void> {
  const searches = new Searches(settings);
  for (const task of tasks) {
    searches.add(task);
    const backlog = searches.backlog();
    if (backlog) await backlog;
  }
  await searches.close();
}

function send(running: Running, batch: readonly Pending[]): void {
  if (batch.length === 0) return;
  for (const pending of batch) running.unfinished.set(running.added++, pending);
  running.round.add(batch.map(requestOf));
}

function close(running: Running): void {
  if (running.isOpen) running.round.close();
  running.isOpen = false;
}

/** A second try starts from what the first had found. */
function requestOf({ task: { request }, crowded }: Pending): SolveRequest {
  return crowded ? { ...request, known: crowded.solution, earlier: crowded.lossReport ?? request.earlier } : request;
}

function improve(pending: Pending | undefined, solution: Solution): void {
  if (!pending) return;
  pending.best = merged(solution, pending.best);
  pending.task.improved?.(pending.best);
}

function bytesOf({ request: { puzzle, saved = '', bypassed = '', answer = '' } }: Task): number {
  return REQUEST_BYTES + puzzle.content.length + saved.length + bypassed.length + answer.length;
}
