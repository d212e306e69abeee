import * as vscode from 'vscode';
import { withoutLinks } from '../notice';
import type { Search } from './search';

/** Most solves are over by then, and need no progress flashing by. */
const DELAY_MILLISECONDS = 400;
const TICK_MILLISECONDS = 500;

/** Shows how the searches stand until they end. Cancel stops them, keeping the best so far. */
export function showProgress(
  searches: readonly (Pick<Search, 'share' | 'stop'> & { readonly outcome: Promise<unknown> })[],
  describe: () => string,
): void {
  const ended = Promise.all(searches.map(({ outcome }) => outcome));
  const options = { location: vscode.ProgressLocation.Notification, cancellable: true };
  const delay = setTimeout(() => {
    void vscode.window.withProgress(options, async (progress, token) => {
      token.onCancellationRequested(() => searches.forEach((search) => search.stop()));
      let shown = { message: '', percent: 0 };
      const report = (): void => {
        const message = withoutLinks(describe());
        const percent = (100 * searches.reduce((sum, { share }) => sum + share, 0)) / searches.length;
        // Any message, even the same one, redraws the Cancel button, and a click that is under way is lost.
        progress.report({ ...(message !== shown.message && { message }), increment: percent - shown.percent });
        shown = { message, percent };
      };
      report();
      const ticker = setInterval(report, TICK_MILLISECONDS);
      await ended;
      clearInterval(ticker);
    });
  }, DELAY_MILLISECONDS);
  void ended.then(() => clearTimeout(delay));
}

export function describeSolving(searches: readonly Search[]): string {
  const left = searches.filter(({ share }) => share < 1);
  const { document, progress } = searches.find(({ isRunning }) => isRunning) ?? left[0] ?? searches[0];
  const count = searches.length > 1 ? ` (${searches.length - left.length} of ${searches.length} done)` : '';
  return `Solving ${document.name}${count}: ${progress}`;
}
