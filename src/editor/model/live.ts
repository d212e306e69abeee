import { Signal } from './signal';

/** How long typing must pause before a text is read again. */
export const PAUSE_MILLISECONDS = 150;

/** The latest answer to a query whose inputs change. One query runs at a time, so a slow one cannot undo a later one. */
export class Live<Value> {
  private readonly changed = new Signal();
  readonly onDidChange = this.changed.on;

  value?: Value;
  /** False until the first answer, and from `invalidate` until the next. */
  isCurrent = false;

  private edits = 0;
  private timer?: NodeJS.Timeout;
  private isRunning = false;
  /** The pause ended while a query was running, so another follows it at once. */
  private isDue = false;
  private isDisposed = false;
  private readonly waiting: (() => void)[] = [];

  /** `query` is given the last answer. It must not reject. */
  constructor(private readonly query: (last: Value | undefined) => Promise<Value>) {
    this.refresh();
  }

  get isSettled(): boolean {
    return this.isDisposed || (this.timer === undefined && !this.isRunning);
  }

  /** An input may have changed. The answer stands until there is a new one. */
  refresh(pause = 0): void {
    if (this.isDisposed) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.run(), pause);
  }

  /** The same for inputs that may never stop changing: a query that is due is not put off. */
  refreshWithin(pause: number): void {
    if (this.timer === undefined) this.refresh(pause);
  }

  /** An input has changed, so the answer is out of date, and so is one that is on its way. */
  invalidate(pause = 0): void {
    this.edits++;
    this.refresh(pause);
    if (!this.isCurrent) return;
    this.isCurrent = false;
    this.changed.fire();
  }

  /** Waits until the answer has caught up with its inputs. */
  async settled(): Promise<Value | undefined> {
    while (!this.isSettled) await new Promise<void>((resolve) => this.waiting.push(resolve));
    return this.value;
  }

  dispose(): void {
    this.isDisposed = true;
    clearTimeout(this.timer);
    this.wake();
  }

  private async run(): Promise<void> {
    this.timer = undefined;
    this.isDue = true;
    if (this.isRunning) return;
    while (this.isDue && !this.isDisposed) {
      const { edits } = this;
      [this.isDue, this.isRunning] = [false, true];
      const value = await this.query(this.value);
      this.isRunning = this.isDue;
      if (edits !== this.edits || this.isDisposed) continue;
      [this.value, this.isCurrent] = [value, true];
      this.changed.fire();
    }
    this.wake();
  }

  private wake(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
