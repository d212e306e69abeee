import * as vscode from 'vscode';
import { withoutLinks } from '../notice';
import type { Search } from './search';

/** Most solves are over by then, and need no progress flashing by. */
const DELAY_MILLISECONDS = 400;
const TICK_MILLISECONDS = 200;

/** Shows how the searches stand until they end. Cancel stops them, keeping the best so far. */
export function showProgress(searches: readonly Search[]): void {
  const ended = Promise.all(searches.map(({ outcome }) => outcome));
  const options = { location: vscode.ProgressLocation.Notification, cancellable: true };
  const delay = setTimeout(() => {
    void vscode.window.withProgress(options, async (progress, token) => {
      token.onCancellationRequested(() => searches.forEach((search) => search.stop()));
      let shown = 0;
      const report = (): void => {
        const percent = (100 * searches.reduce((sum, { share }) => sum + share, 0)) / searches.length;
        progress.report({ message: withoutLinks(describe(searches)), increment: percent - shown });
        shown = percent;
      };
      report();
      const ticker = setInterval(report, TICK_MILLISECONDS);
      await ended;
      clearInterval(ticker);
    });
  }, DELAY_MILLISECONDS);
  void ended.then(() => clearTimeout(delay));
}

function describe(searches: readonly Search[]): string {
  const left = searches.filter(({ share }) => share < 1);
  const { document, progress } = searches.find(({ isRunning }) => isRunning) ?? left[0] ?? searches[0];
  const count = searches.length > 1 ? ` (${searches.length - left.length} of ${searches.length} done)` : '';
  return `Solving ${document.name}${count}: ${progress}`;
}
