import * as vscode from 'vscode';
import type { Description } from '../../core/puzzles/puzzle';
import type { Timeline } from '../../core/puzzles/timeline';
import { t } from '../../words/language';
import { withoutIcons } from '../../words/plain-text';
import { describeShownInFull } from '../../words/shown';
import { say } from '../../words/say';
import { describePuzzle } from '../../words/solutions';
import type { Solve } from '../model/solve';
import type { PuzzleStatus } from '../model/status';
import type { PuzzleView } from '../model/puzzle-view';
import { link, stopLink } from '../workbench/commands';
import { describeProgress } from '../workbench/progress';
import type { AnnotatedPuzzle } from './annotated-puzzle';

/** The line above each puzzle. It stays through a bad edit, so that the text does not jump. */
export function lensesOf(puzzle: AnnotatedPuzzle, solve: Solve | undefined): vscode.CodeLens[] {
  const { view } = puzzle;
  const lensesAt = (line: number, commands: vscode.Command[]): vscode.CodeLens[] =>
    commands.map((command) => new vscode.CodeLens(new vscode.Range(line - 1, 0, line - 1, 0), command));
  if (!view.collection) return lensesAt(1, linksOf(puzzle, solve));
  return view.collection.statuses.flatMap((status) => {
    const { index, line } = status.part!;
    return lensesAt(line, index === view.part?.index ? linksOf(puzzle, solve) : [partLink(view, status)]);
  });
}

function linksOf({ view, stepTitle, moment, timeline }: AnnotatedPuzzle, solve: Solve | undefined): vscode.Command[] {
  const { uri } = view.file;
  const solveTitle = t(view.part ? 'annotating.solveAll' : 'buttons.solve');
  // A narrow editor cuts off the end of the line, so these links come before the state, which may be long.
  const commands = [
    solve ? stopLink(t('buttons.stop'), solve.job) : link(solveTitle, t('annotating.solveTip'), 'solve', uri),
    link(t('annotating.preview'), t('annotating.previewTip'), 'openPreviewToSide', uri),
    stateOf(view, solve, timeline),
  ];
  if (view.status?.readings || view.status?.isFormatChosen) {
    commands.push(link(t('buttons.readAs'), t('annotating.readAsTip'), 'readAs', uri));
  }
  if (stepTitle) {
    const heatMapTitle = t(moment.isHeatMap ? 'annotating.hideHeatMap' : 'annotating.heatMap');
    commands.push(
      link(heatMapTitle, t('annotating.heatMapTip'), 'toggleTimeline', uri),
      link('$(chevron-left)', t('preview.previousStep'), 'previousStep', uri),
      link('$(chevron-right)', t('preview.nextStep'), 'nextStep', uri),
    );
    if (!moment.isHeatMap) commands.push({ title: stepTitle, command: '' });
  }
  // A matrix cannot be told from a grid, but whoever has solved it means a grid.
  if (view.status && !view.best && !solve)
    commands.push(link(t('annotating.notAPuzzle'), t('annotating.notAPuzzleTip'), 'notAPuzzle', uri));
  return commands;
}

/** For a puzzle of a collection that is not on show. */
function partLink(view: PuzzleView, status: PuzzleStatus): vscode.Command {
  const { puzzle, part } = status;
  const shown = view.shownOf(status);
  const state = puzzle ? describe(puzzle.description, shown && describeShownInFull(shown)) : t('annotating.unreadable');
  return link(`${describePart(part!)} · ${state}`, t('annotating.partTip'), 'showPart', view.file.uri, part!.index);
}

/** "14×14, 6 colours · 21 moves, proven optimal" */
function stateOf(view: PuzzleView, solve: Solve | undefined, timeline: Timeline | undefined): vscode.Command {
  const { status, error, current, shown, best, file } = view;
  const place = view.part ? `${describePart(view.part)} · ` : '';
  const tooltip = status && error && say(error.message);
  if (tooltip)
    return {
      title: `${place}$(error)\u00a0${t('annotating.unreadable')}`,
      tooltip,
      command: 'workbench.actions.view.problems',
    };
  if (!current) return { title: t('annotating.reading'), command: '' };
  const meeting = timeline?.kind === 'lake' ? t('solving.meetingDay', { day: timeline.meetingDay }) : undefined;
  const state = solve ? describeProgress(solve, view) : shown ? describeShownInFull(shown) : meeting;
  const title = withoutIcons(`${place}${describe(current.description, state)}`);
  return best ? link(title, t('editor.openSolution'), 'openSolution', file.uri) : { title, command: '' };
}

function describePart({ index, count }: NonNullable<PuzzleStatus['part']>): string {
  return t('annotating.part', { number: index + 1, count });
}

/** A lake is never called unsolved: showing it works out its day. */
function describe(puzzle: Description, state = puzzle.kind === 'lake' ? undefined : t('flood.notSolved')): string {
  return state ? `${describePuzzle(puzzle)} · ${state}` : describePuzzle(puzzle);
}
