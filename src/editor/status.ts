import * as vscode from 'vscode';
import type { ShownPuzzle } from './annotating/shown-puzzle';
import type { PuzzleDocument } from './documents/puzzle-document';
import type { Services } from './services';
import { Throttle } from './throttle';

type Status = Pick<vscode.StatusBarItem, 'text' | 'tooltip' | 'command'>;

/** Changes come in bursts, and one update serves each burst. */
const UPDATE_MILLISECONDS = 30;

/** Keeps the status bar, and the context keys that the menus read, in step with the active puzzle and the queue. */
export function showStatus({ annotations, documents, queue }: Services): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('floodthaw.status', vscode.StatusBarAlignment.Left);
  item.name = 'Flood & Thaw';
  const stepItem = vscode.window.createStatusBarItem('floodthaw.step', vscode.StatusBarAlignment.Left, -1);
  stepItem.name = 'Flood & Thaw: Step';
  const keys = new Map<string, string>();
  const updates = new Throttle(UPDATE_MILLISECONDS, update);
  const updateSoon = (): void => updates.request();

  function setKey(key: string, value: boolean | vscode.Uri[]): void {
    if (keys.get(key) !== String(value)) void vscode.commands.executeCommand('setContext', `floodthaw.${key}`, value);
    keys.set(key, String(value));
  }

  function update(): void {
    const editor = vscode.window.activeTextEditor;
    const puzzle = editor && documents.recognise(editor.document);
    const status = queue.isBusy
      ? solvingStatus(puzzle?.search ? puzzle : documents.searching()[0])
      : idleStatus(puzzle);
    if (status) Object.assign(item, status).show();
    else item.hide();
    setKey('isPuzzle', puzzle !== undefined);
    setKey('isSolving', queue.isBusy);

    const step = stepStatus(editor && annotations.at(editor.document.uri));
    if (step) Object.assign(stepItem, step).show();
    else stepItem.hide();

    // Each editor has a title bar of its own, whichever is active.
    const visible = vscode.window.visibleTextEditors.flatMap(({ document }) => documents.recognise(document) ?? []);
    setKey(
      'annotatedPuzzles',
      [...annotations.editors.keys()].map(({ document }) => document.uri),
    );
    setKey(
      'idlePuzzles',
      visible.flatMap(({ uri, search }) => (search ? [] : uri)),
    );
    setKey(
      'busyPuzzles',
      visible.flatMap(({ uri, search }) => (search ? uri : [])),
    );
  }

  updateSoon();
  return vscode.Disposable.from(
    item,
    stepItem,
    annotations.onDidChange(updateSoon),
    documents.onDidChange(updateSoon),
    queue.onDidChange(updateSoon),
    vscode.window.onDidChangeActiveTextEditor(updateSoon),
    vscode.window.onDidChangeVisibleTextEditors(updateSoon),
    vscode.workspace.onDidChangeTextDocument(updateSoon), // typing can make a puzzle of any text
    updates,
  );
}

function solvingStatus(puzzle: PuzzleDocument | undefined): Status {
  return {
    text: `$(loading~spin) ${puzzle?.search?.progress ?? 'Solving…'}`,
    tooltip: `Stop solving${puzzle ? ` ${puzzle.name}` : ''} and keep the best so far`,
    command: 'floodthaw.stop',
  };
}

/** The lens says the same, but scrolls out of view. */
function stepStatus(puzzle: ShownPuzzle | undefined): Status | undefined {
  if (!puzzle?.stepTitle) return undefined;
  return puzzle.moment.isTimeline
    ? { text: 'Timeline', tooltip: 'Hide the timeline', command: 'floodthaw.toggleTimeline' }
    : { text: puzzle.stepTitle, tooltip: 'Next step', command: 'floodthaw.nextStep' };
}

function idleStatus(puzzle: PuzzleDocument | undefined): Status | undefined {
  if (!puzzle) return undefined;
  return puzzle.solution
    ? { text: `$(check) ${puzzle.solution.summary}`, tooltip: 'Open the solution', command: 'floodthaw.openSolution' }
    : { text: '$(play) Solve', tooltip: `Solve ${puzzle.name}`, command: 'floodthaw.solve' };
}
