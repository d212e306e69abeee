// Shares the cores among the library's calls: a thousand calls at once must not start a thousand threads.
import pLimit from 'p-limit';
import { onAbort } from './aborts';

export class Turns {
  private readonly queue: ReturnType<typeof pLimit>;
  private readonly hurriedQueue: ReturnType<typeof pLimit>;
  /** Those that run and those that wait. */
  private calls = 0;
  private busyThreads = 0;

  constructor(private readonly cores: number) {
    this.queue = pLimit(cores);
    this.hurriedQueue = pLimit(cores);
  }

  /** One call runs for each core. One that is aborted leaves the queue for a quicker one. */
  take<Result>(signal: AbortSignal | undefined, work: () => Promise<Result>): Promise<Result> {
    this.calls++;
    return new Promise<Result>((resolve, reject) => {
      let isBegun = false;
      const begin = async (): Promise<void> => {
        if (isBegun) return;
        isBegun = true;
        unwatch();
        await work()
          .finally(() => this.calls--)
          .then(resolve, reject);
      };
      const hurry = (): void => void this.hurriedQueue(begin);
      const unwatch = onAbort(signal, hurry);
      if (signal?.aborted) hurry();
      else void this.queue(begin);
    });
  }

  /**
   * For a call whose turn it is. Alone it gets all the threads that it wants. Beside others it gets an equal share, if
   * so many are free. It always gets one, since a search cannot give threads back and may run for hours.
   */
  async withThreads<Result>(wanted: number, work: (threads: number) => Promise<Result>): Promise<Result> {
    const all = Math.max(this.cores, wanted);
    const threads = Math.max(Math.min(wanted, Math.floor(all / this.calls), all - this.busyThreads), 1);
    this.busyThreads += threads;
    return work(threads).finally(() => (this.busyThreads -= threads));
  }
}
