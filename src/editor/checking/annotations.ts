import * as vscode from 'vscode';
import { ProblemList } from '../diagnostics';
import { annotationsAreOn } from '../settings';
import type { Attempt } from './attempt';
import type { Attempts } from './attempts';
import { hintsIn, hoverAt } from './hints';
import { lensesOf } from './lenses';
import { Playback } from './playback';
import { showSwatches } from './swatches';

/** Shows what is known of each solution in its text, in the Problems panel and in its puzzle's views. */
export function annotateSolutions(attempts: Attempts): vscode.Disposable {
  const problems = new ProblemList();
  const changed = new vscode.EventEmitter<void>();

  /** A provider's answer waits for the review, so that it is never of an earlier text. */
  async function provide<T>(text: vscode.TextDocument, make: (attempt: Attempt) => T): Promise<T | undefined> {
    const attempt = annotationsAreOn() ? await attempts.settled(text) : undefined;
    return attempt && make(attempt);
  }

  function update(solution: vscode.Uri): void {
    const attempt = attempts.at(solution);
    if (!attempt) problems.clear(solution);
    else if (attempt.isCurrent) problems.show(solution, attempt.problems);
    const files = attempts.all.map(({ text }) => text.uri);
    void vscode.commands.executeCommand('setContext', 'floodthaw.solutions', files);
    changed.fire();
  }

  return vscode.Disposable.from(
    problems,
    changed,
    new Playback(attempts),
    showSwatches(attempts),
    attempts.onDidChange(update),
    vscode.workspace.onDidChangeConfiguration(({ affectsConfiguration }) => {
      if (['floodthaw.annotations', 'editor.inlayHints'].some((name) => affectsConfiguration(name))) changed.fire();
    }),
    // Any file can be a solution, whatever its name or language.
    vscode.languages.registerCodeLensProvider('*', {
      onDidChangeCodeLenses: changed.event,
      provideCodeLenses: (text) => provide(text, lensesOf),
    }),
    vscode.languages.registerInlayHintsProvider('*', {
      onDidChangeInlayHints: changed.event,
      provideInlayHints: (text, range) => provide(text, (attempt) => hintsIn(attempt, range)),
    }),
    vscode.languages.registerHoverProvider('*', {
      provideHover: (text, position) => provide(text, (attempt) => hoverAt(attempt, position)),
    }),
  );
}
