import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Round, RoundLimits, RoundListener, Solver } from '../../api/engine/solver';
import type { SolveRequest } from '../../api/request';
import { message, type Message } from '../../core/message';
import { RoundState } from '../../threads/search/round-state';
import { forThreads, type FromThread, type ToThread } from './thread-protocol';

/** Each thread costs some 10 MB before it does anything, and a layer of the search cannot feed more than this many. */
const MAX_THREADS = 64;

/** Searches on worker threads of this process. `dist` holds the bundles. */
export function threadSolver(dist: string): Solver {
  return solverOn(() => startThread(dist));
}

/** The same, but its first thread starts now, while the caller finds its puzzles. Until it is used, the process may end. */
export function readyThreadSolver(dist: string): Solver {
  const ready: Worker[] = [startThread(dist).once('error', () => ready.pop())];
  ready[0].unref();
  return solverOn(() => ready.pop() ?? startThread(dist));
}

function solverOn(takeThread: () => Worker): Solver {
  return { start: (limits, listener) => new Pool(takeThread, limits, listener) };
}

function startThread(dist: string): Worker {
  return new Worker(path.join(dist, 'thread.js'), { execArgv: [] });
}

interface Offer {
  readonly memory: WebAssembly.Memory;
  assistants: number;
}

/** Each leading thread takes the next puzzle. Once the pool is closed, free threads assist the searches that still run. */
class Pool implements Round {
  readonly done: Promise<Message | undefined>;
  private readonly limits: RoundLimits;
  private readonly state: RoundState;
  private readonly threads: Worker[] = [];
  private readonly leaders: Worker[] = [];
  private readonly idle: Worker[] = [];
  private readonly offers = new Map<Worker, Offer>();
  private added = 0;
  private unfinished = 0;
  private isClosed = false;
  private isOver = false;
  private resolve!: (breakdown?: Message) => void;

  constructor(
    private readonly takeThread: () => Worker,
    limits: RoundLimits,
    private readonly listener: RoundListener,
  ) {
    const threads = Math.min(limits.threads, MAX_THREADS);
    this.limits = { ...limits, threads, atOnce: Math.min(limits.atOnce, threads) };
    this.state = RoundState.forLeaders(this.limits.atOnce, sharedNumbers);
    this.allow(limits.megabytes);
    this.done = new Promise<Message | undefined>((resolve) => (this.resolve = resolve)).finally(() =>
      Promise.all(this.threads.map((thread) => thread.terminate())),
    );
  }

  add(requests: readonly SolveRequest[]): void {
    if (this.isOver) return;
    const { limits, leaders } = this;
    const batch = { requests: requests.map(forThreads), offset: this.added, nextIndex: sharedNumbers(1) };
    this.added += requests.length;
    this.unfinished += requests.length;
    while (leaders.length < Math.min(limits.atOnce, this.unfinished)) leaders.push(this.spawn());
    for (const [leader, thread] of leaders.entries())
      send(thread, { type: 'lead', batch, leading: { leader, limits, state: this.state.numbers } });
  }

  close(): void {
    this.isClosed = true;
    for (const leader of this.leaders) send(leader, { type: 'close' });
    this.goOn();
  }

  stop(): void {
    this.state.stop();
  }

  allow(megabytes: number): void {
    this.state.allow(megabytes);
  }

  private spawn(): Worker {
    const thread = this.takeThread();
    thread.ref();
    thread.on('message', (news: FromThread[]) => news.forEach((each) => this.receive(thread, each)));
    // Others may be waiting for its share of a layer, so no search can go on without it.
    thread.on('error', (error) => this.end(message('threadFailed', { cause: error.message })));
    this.threads.push(thread);
    return thread;
  }

  private receive(thread: Worker, news: FromThread): void {
    switch (news.type) {
      case 'improved':
        return this.listener.improved(news.index, news.solution);
      case 'finished':
        this.unfinished--;
        this.listener.finished(news.index, news.outcome, news.isCrowded);
        break;
      case 'recruiting':
        this.offers.set(thread, { memory: news.memory, assistants: 0 });
        break;
      case 'idle':
        this.offers.delete(thread);
        this.idle.push(thread);
    }
    this.goOn();
  }

  /** Threads beyond the leaders are only started here, so a puzzle that is solved at once never pays for them. */
  private goOn(): void {
    if (!this.isClosed || this.isOver) return;
    if (this.unfinished === 0) return this.end();
    while (this.offers.size > 0) {
      const thread = this.idle.pop() ?? (this.threads.length < this.limits.threads ? this.spawn() : undefined);
      if (!thread) return;
      const neediest = [...this.offers.values()].reduce((a, b) => (b.assistants < a.assistants ? b : a));
      neediest.assistants++;
      send(thread, { type: 'assist', memory: neediest.memory });
    }
  }

  private end(breakdown?: Message): void {
    this.isOver = true;
    this.resolve(breakdown);
  }
}

function send(thread: Worker, order: ToThread): void {
  thread.postMessage(order);
}

function sharedNumbers(count: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(count * Int32Array.BYTES_PER_ELEMENT));
}
