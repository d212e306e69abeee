import * as vscode from 'vscode';
import type { ShownPuzzle } from './shown-puzzle';

/** The line above a puzzle. It stays through a bad edit, so that the text does not jump. */
export function lensesOf(puzzle: ShownPuzzle): vscode.CodeLens[] {
  const { document, error, isRead } = puzzle.live;
  const ours = (title: string, command: string, tooltip: string): vscode.Command => ({
    title,
    tooltip,
    command: `floodthaw.${command}`,
    arguments: [document.uri],
  });
  const { stepTitle, moment } = puzzle;
  const state = stateOf(puzzle);
  const commands: vscode.Command[] = [
    isRead && error
      ? { title: '$(error) Cannot be read', tooltip: error.message, command: 'workbench.actions.view.problems' }
      : document.solution
        ? ours(state, 'openSolution', 'Open the solution')
        : { title: state, command: '' },
    document.search ? ours('Stop', 'stop', 'Stop and keep the best so far') : ours('Solve', 'solve', 'Solve and save'),
    ours('Preview', 'openPreviewToSide', 'Open the preview to the side'),
  ];
  if (stepTitle) {
    commands.push(
      ours(moment.isTimeline ? 'Hide Timeline' : 'Timeline', 'toggleTimeline', 'Show on each cell when it changes'),
      ours('$(chevron-left)', 'previousStep', 'Previous step'),
      ours('$(chevron-right)', 'nextStep', 'Next step'),
    );
    if (!moment.isTimeline) commands.push({ title: stepTitle, command: '' });
  }
  return commands.map((command) => new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), command));
}

/** "14×14, 6 colours · 21 moves, proven optimal" */
function stateOf({ live: { portrait, isCurrent, document, run } }: ShownPuzzle): string {
  if (!portrait || !isCurrent) return 'Reading…';
  return `${portrait.description} · ${document.search?.progress ?? run?.summary ?? 'Not solved yet'}`;
}
