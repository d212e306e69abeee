// The solver of a browser. Its workers share no memory, so each puzzle has one, and a search is stopped by ending it.
import type { Round, RoundLimits, RoundListener, Solver } from '../api/engine/solver';
import { causeOf } from '../api/failures';
import { cutShort, type Outcome, type Solved, type SolveRequest } from '../api/request';
import { message, type Message } from '../core/message';
import { RoundState } from '../threads/search/round-state';
import type { StartThread, Thread } from '../threads/thread';
import type { SearchOrder, WorkerNews } from './protocol';

export function workerSolver(start: StartThread<SearchOrder, WorkerNews>): Solver {
  return { start: (limits, listener) => new WorkerRound(start, limits, listener) };
}

/** A worker, which searches one puzzle after another. */
interface Lane {
  readonly number: number;
  readonly thread: Thread<SearchOrder>;
  heldBytes: number;
  search?: Search;
}

interface Search {
  readonly index: number;
  readonly request: SolveRequest;
  readonly started: number;
  soFar?: Solved;
}

class WorkerRound implements Round {
  readonly done: Promise<Message | undefined>;
  private readonly state: RoundState;
  private readonly lanes: Lane[] = [];
  private readonly waiting: SolveRequest[] = [];
  /** The index of the first request that waits. */
  private next = 0;
  private isClosed = false;
  private resolve?: (breakdown?: Message) => void;

  constructor(
    private readonly start: StartThread<SearchOrder, WorkerNews>,
    private readonly limits: RoundLimits,
    private readonly listener: RoundListener,
  ) {
    this.state = RoundState.forLeaders(limits.atOnce);
    this.state.allow(limits.megabytes);
    this.done = new Promise((resolve) => (this.resolve = resolve));
  }

  add(requests: readonly SolveRequest[]): void {
    for (const request of requests) this.waiting.push(request);
    this.soon();
  }

  close(): void {
    this.isClosed = true;
    this.soon();
  }

  stop(): void {
    this.state.stop();
    this.soon();
  }

  allow(megabytes: number): void {
    this.state.allow(megabytes);
    this.soon();
  }

  /** The listener is never called from within a call of its own. */
  private soon(): void {
    void Promise.resolve()
      .then(() => this.goOn())
      .catch((error: Error) => this.fail(error));
  }

  private goOn(): void {
    if (!this.resolve) return;
    for (const lane of this.lanes) this.oversee(lane);
    if (this.state.isStopped || this.state.isCrowded)
      this.waiting.splice(0).forEach(() => this.listener.finished(this.next++, { is: 'skipped' }, false));
    for (let lane; this.waiting.length > 0 && (lane = this.freeLane());) this.begin(lane, this.waiting.shift()!);
    if (this.isClosed && !this.lanes.some(({ search }) => search)) this.end();
  }

  /** A search is ended only once it has something to show. After that, the round begins no more. */
  private oversee(lane: Lane): void {
    const { state } = this;
    if (!lane.search?.soFar) return;
    const { soFar, request, started } = lane.search;
    const isCrowded = !state.isStopped && !state.claim(lane.number, lane.heldBytes);
    if (!state.isStopped && !isCrowded) return;
    lane.thread.end();
    // The lost moves that it was finding end with it. Those that it was given still hold.
    const seconds = (performance.now() - started) / 1000;
    this.finish(lane, cutShort({ ...soFar, seconds, lossReport: request.earlier }), isCrowded);
  }

  private freeLane(): Lane | undefined {
    const free = this.lanes.find(({ search }) => !search);
    if (free || this.lanes.length === this.limits.atOnce) return free;
    const thread = this.start({ hear: (news) => this.hear(lane, news), failed: (error) => this.fail(error) });
    const lane: Lane = { number: this.lanes.length, thread, heldBytes: 0 };
    this.lanes.push(lane);
    return lane;
  }

  private begin(lane: Lane, request: SolveRequest): void {
    const memoryBytes = this.state.plan(lane.number, this.limits);
    lane.search = { index: this.next++, request, started: performance.now() };
    lane.thread.post({ request, allowance: { seconds: this.limits.seconds, memoryBytes, threads: 1 } });
  }

  private hear(lane: Lane, news: WorkerNews): void {
    if (news.type === 'holding') lane.heldBytes = news.bytes;
    else if (news.type === 'finished') this.finish(lane, news.outcome, false);
    else if (lane.search) {
      lane.search.soFar = news.soFar;
      this.listener.improved(lane.search.index, news.soFar.solution);
    }
    this.soon();
  }

  private finish(lane: Lane, outcome: Outcome, isCrowded: boolean): void {
    const { search } = lane;
    lane.search = undefined;
    if (search) this.listener.finished(search.index, outcome, isCrowded);
  }

  private fail(error: Error): void {
    this.end(message('threadFailed', causeOf(error)));
  }

  private end(breakdown?: Message): void {
    for (const { thread } of this.lanes) thread.end();
    this.resolve?.(breakdown);
    this.resolve = undefined;
  }
}
