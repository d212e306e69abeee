import * as vscode from 'vscode';
import { editorRange } from '../text-places';
import type { Attempt } from './attempt';

const TOP = new vscode.Range(0, 0, 0, 0);
const ICONS = { valid: 'pass', wrong: 'error', unreadable: 'error', unchecked: 'warning' };

/** The verdict and what can be done next, above the file, and the first mistake, above its line. */
export function lensesOf(attempt: Attempt): vscode.CodeLens[] {
  const { text, puzzle, review, verdict, critique } = attempt;
  const commands = [
    { title: `$(${ICONS[review?.is ?? 'unchecked']}) ${withoutIcons(verdict)}`, command: '' },
    { title: withoutIcons(puzzle.name), tooltip: 'Open the puzzle', ...ours('openPuzzle', text.uri) },
    { title: 'Preview', tooltip: 'Show the puzzle beside this file', ...ours('openPreviewToSide', puzzle.uri) },
    ...nextStep(attempt),
  ];
  const lenses = commands.map((command) => new vscode.CodeLens(TOP, command));
  if (!critique?.mistake) return lenses;
  const { move, played, better, problem } = critique.mistake;
  const title = `$(lightbulb) First mistake: move ${move} should be ${better}, not ${played}`;
  return [...lenses, new vscode.CodeLens(problem.range ? editorRange(problem.range) : TOP, { title, command: '' })];
}

function nextStep({ text, comparison, isWorthComparing, puzzle: { solution } }: Attempt): vscode.Command[] {
  if (comparison && !comparison.isOver) {
    return [{ title: '$(loading~spin) Stop Searching', tooltip: 'Keep what has been found', ...ours('stop') }];
  }
  if (!isWorthComparing) return [];
  const isOptimumKnown = solution !== undefined && solution.cost === solution.lowerBound;
  const title = comparison ? 'Search Longer' : isOptimumKnown ? 'Find the First Mistake' : 'Compare with the Best';
  return [{ title, tooltip: 'Search for a shorter solution. Nothing is written.', ...ours('checkSolution', text.uri) }];
}

function ours(command: string, ...parameters: unknown[]): Omit<vscode.Command, 'title'> {
  return { command: `floodthaw.${command}`, arguments: parameters };
}

/** Or a file's name could draw an icon. */
export function withoutIcons(text: string): string {
  return text.replaceAll('$(', '$\u200b(');
}
