import path from 'node:path';
import type { Solution } from '../../core/puzzles/solution';
import { t } from '../../words/language';
import { describeSolution } from '../../words/solutions';
import type { Terminal } from './terminal';

export const REDRAW_MILLISECONDS = 200;

/** The status line of a run: the clock, the count, and the best so far. It shows only on a terminal. */
export class Progress {
  private readonly running = new Map<string, Solution>();
  private readonly started = Date.now();
  private readonly timer?: NodeJS.Timeout;
  private done = 0;

  constructor(
    private readonly terminal: Terminal,
    private total: number,
  ) {
    if (terminal.isInteractive) this.timer = setInterval(() => this.draw(), REDRAW_MILLISECONDS);
  }

  /** A file has turned out to hold this many puzzles. */
  expand(count: number): void {
    this.total += count - 1;
  }

  improved(file: string, solution: Solution): void {
    this.running.set(file, solution);
  }

  finished(file: string): void {
    this.running.delete(file);
    this.done++;
  }

  end(): void {
    clearInterval(this.timer);
    this.terminal.clearStatus();
  }

  private draw(): void {
    const { done, total: count } = this;
    const parts = [t('common.seconds', { seconds: Math.floor((Date.now() - this.started) / 1000) })];
    if (count > 1) parts.push(t('printing.done', { done, count }));
    const [oldest] = this.running;
    const best = oldest && t('common.inFile', { name: path.basename(oldest[0]), text: describeSolution(oldest[1]) });
    parts.push(best ?? t('printing.solving'));
    this.terminal.showStatus(parts.join(' · '));
  }
}
