// Stepping through a puzzle's text.
import type * as vscode from 'vscode';
import { t } from '../../words/language';
import { say } from '../../words/say';
import { link } from '../workbench/commands';
import { commandAction, info, type Notice } from '../workbench/notice';
import { annotationsAreOn } from '../workbench/settings';
import type { AnnotatedPuzzle } from './annotated-puzzle';

const STEPS = {
  next: (puzzle) => puzzle.goTo(puzzle.moment.step + 1),
  previous: (puzzle) => puzzle.goTo(puzzle.moment.step - 1),
  first: (puzzle) => puzzle.goTo(0),
  last: (puzzle) => puzzle.goTo(Infinity),
  heatMap: (puzzle) => puzzle.toggleHeatMap(),
} satisfies Record<string, (puzzle: AnnotatedPuzzle) => void>;

/** Acts on a puzzle that has steps, or says why it has none. */
export async function step(puzzle: AnnotatedPuzzle | undefined, how: keyof typeof STEPS): Promise<Notice | void> {
  if (!annotationsAreOn()) return info(t('annotating.areOff'), commandAction('turnOn', 'toggleAnnotations'));
  if (!puzzle) return info(t('annotating.openTextFirst'));
  await puzzle.settled();
  if (puzzle.timeline?.lastStep) return STEPS[how](puzzle);
  const { file, error, best } = puzzle.view;
  const { name } = file;
  if (error) return info(t('annotating.cannotRead', { name, reason: say(error.message) }));
  if (best) return info(t('annotating.noSteps', { name }));
  return info(t('annotating.noStepsYet', { name }), commandAction('solve', 'solve', file));
}

/** For the status bar. The lens says the same, but scrolls out of view. */
export function stepLink(puzzle: AnnotatedPuzzle | undefined): vscode.Command | undefined {
  if (!puzzle?.stepTitle) return undefined;
  return puzzle.moment.isHeatMap
    ? link(t('annotating.heatMap'), t('annotating.hideHeatMapTip'), 'toggleTimeline')
    : link(puzzle.stepTitle, t('preview.nextStep'), 'nextStep');
}
