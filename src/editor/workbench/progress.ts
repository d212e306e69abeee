import * as vscode from 'vscode';
import { t } from '../../words/language';
import { withoutLinks } from '../../words/plain-text';
import { describeSolution } from '../../words/solutions';
import { shareOf } from '../model/jobs';
import type { Solve } from '../model/solve';
import type { PuzzleView } from '../model/puzzle-view';

/** Most work is over by then, and needs no progress flashing by. */
const DELAY_MILLISECONDS = 400;
const TICK_MILLISECONDS = 500;

interface Work {
  readonly done: Promise<unknown>;
  stop(): void;
}

/** Shows how some work stands until it is done. Cancel stops that work alone. `share` goes from 0 to 1. */
export function showProgress({ done, stop }: Work, describe: () => string, share = (): number => 0): void {
  const options = { location: vscode.ProgressLocation.Notification, cancellable: true };
  // Whoever started the work reports its failure.
  const ended = done.catch(() => undefined);
  const delay = setTimeout(() => {
    void vscode.window.withProgress(options, async (progress, token) => {
      token.onCancellationRequested(stop);
      let shown = { message: '', percent: 0 };
      const report = (): void => {
        const [message, percent] = [withoutLinks(describe()), 100 * share()];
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

/** Shows the progress of one job's solves, and resolves once all are saved. */
export async function followSolves(solves: readonly Solve[]): Promise<void> {
  const { job } = solves[0];
  const sum = (figure: (solve: Solve) => number): number => solves.reduce((sum, solve) => sum + figure(solve), 0);
  const count = (): number => sum(({ collection }) => collection?.count ?? 1);
  const done = (): number => sum(({ collection, outcome }) => collection?.done.files ?? (outcome ? 1 : 0));
  const describe = (): string => {
    const solve = solves.find(({ running }) => running.size > 0) ?? solves.find(({ isOver }) => !isOver) ?? solves[0];
    const values = { name: solve.file.name, done: done(), count: count(), state: describeProgress(solve) };
    return t(values.count > 1 ? 'editor.solvingMany' : 'editor.solvingOne', values);
  };
  const share = (): number => {
    const startTimes = solves.flatMap(({ running }) => [...running.values()]);
    return startTimes.reduce((sum, startTime) => sum + shareOf(startTime, job.limits), done()) / count();
  };
  showProgress(job, describe, share);
  await Promise.all(solves.map(({ ended }) => ended));
}

/** How a solve stands, in a few words. `view` is what its file holds now. */
export function describeProgress(solve: Solve, view?: PuzzleView): string {
  const { running, collection } = solve;
  const [oldest = solve.search] = running.keys();
  const search = view?.status ? solve.stateOf(view.status) : (oldest?.state ?? solve.found);
  if (search) return search.solution ? describeSolution(search.solution) : t('editor.starting');
  const isEarlier = collection ? view && view.collection?.whole.fingerprint !== collection.fingerprint : solve.search;
  return t(isEarlier ? 'editor.solvingEarlier' : 'editor.waiting');
}
