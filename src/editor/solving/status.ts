import * as vscode from 'vscode';
import { gapOf } from '../../core/puzzles/solution';
import { t } from '../../words/language';
import { describeShownInFull } from '../../words/shown';
import type { Jobs } from '../model/jobs';
import type { Solving } from '../model/solving';
import type { PuzzleView } from '../model/puzzle-view';
import { createStatusItem, link, setContext, showLink, stopLink } from '../workbench/commands';
import type { OpenPuzzles } from '../workbench/open-puzzles';
import { describeProgress } from '../workbench/progress';
import { Throttle } from '../workbench/throttle';

/** Keeps the status bar, and the context keys that the menus read, in step with the active puzzle and the jobs. */
export function showStatus(openPuzzles: OpenPuzzles, solving: Solving, jobs: Jobs): vscode.Disposable {
  const item = createStatusItem('status');
  const updates = new Throttle(update);
  let viewChanges: vscode.Disposable | undefined;

  function update(): void {
    const editor = vscode.window.activeTextEditor;
    const view = editor && openPuzzles.visible.get(editor);
    viewChanges?.dispose();
    viewChanges = view?.onDidChange(updates.request);
    showLink(item, busyLink(view) ?? (view && idleLink(view)));

    // Each editor has a title bar of its own, whichever is active.
    const visible = [...openPuzzles.visible.values()].map(({ file }) => file);
    const idle = visible.flatMap((file) => (solving.activeOf(file) ? [] : file.uri));
    const busy = visible.flatMap((file) => (solving.activeOf(file) ? file.uri : []));
    setContext('idlePuzzles', idle);
    setContext('busyPuzzles', busy);
    setContext('isPuzzle', view !== undefined);
    // A collection's other puzzles may be solved, or unproven, whatever the one on show is.
    const { best, collection } = view ?? {};
    setContext('hasSolution', Boolean(collection ?? best));
    setContext('canSearchLonger', Boolean(collection ?? (best && gapOf(best) > 0)));
    setContext('isSolving', jobs.all.length > 0);
  }

  /** It names the active puzzle's solve, or else the newest check or hint, or else the solve that is running. */
  function busyLink(view: PuzzleView | undefined): vscode.Command | undefined {
    const own = view && solving.activeOf(view.file);
    const job = own?.job ?? jobs.all.findLast(({ kind }) => kind !== 'solve') ?? jobs.all.at(0);
    const solve = own ?? solving.active.find((each) => each.job === job && !each.outcome);
    if (!job) return undefined;
    const state = solve ? describeProgress(solve, own && view) : t('editor.busy', { job: job.kind });
    return stopLink(`$(loading~spin) ${state}`, job);
  }

  updates.request();
  return vscode.Disposable.from(
    item,
    updates,
    openPuzzles.onDidChange(updates.request),
    solving.onDidChange(updates.request),
    jobs.onDidChange(updates.request),
    vscode.window.onDidChangeActiveTextEditor(updates.request),
    { dispose: () => viewChanges?.dispose() },
  );
}

/** It tells of the best solution even while an answer is being played in its place. */
function idleLink({ file, current, best, isUnsaved }: PuzzleView): vscode.Command {
  if (!current || !best)
    return link(`$(play) ${t('buttons.solve')}`, t('editor.solveFile', { name: file.name }), 'solve', file.uri);
  const summary = describeShownInFull({ is: 'best', solution: best, isSaved: !isUnsaved });
  return link(`$(check) ${summary}`, t('editor.openSolution'), 'openSolution', file.uri);
}
