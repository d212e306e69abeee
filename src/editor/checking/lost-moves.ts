import * as vscode from 'vscode';
import { rangeOfMove } from '../../core/formats/answers/written-moves';
import { t } from '../../words/language';
import type { CheckedAnswer } from '../model/answers';
import { commandAction, info, type Notice } from '../workbench/notice';
import { editorsOf } from '../workbench/places';
import { editorRange } from '../workbench/text-places';

/** Puts the cursor on the next or previous lost move of an answer. It wraps round. */
export function goToLoss(answer: CheckedAnswer | undefined, direction: 'next' | 'previous'): Notice | void {
  if (!answer) return info(t('answers.openSolutionFirst'));
  const { file, check } = answer;
  const { moves, lossReport } = check ?? {};
  const ranges = moves && lossReport?.losses.map(({ move }) => editorRange(rangeOfMove(moves, move - 1)));
  if (!ranges?.length) {
    const actions = check?.isWorthSearching ? [commandAction('checkSolution', 'checkSolution', file)] : [];
    return info(t('answers.noLossKnown', { name: file.name }), ...actions);
  }
  for (const editor of editorsOf(file.uri)) {
    const cursor = editor.selection.active;
    const range =
      direction === 'next'
        ? (ranges.find(({ start }) => start.isAfter(cursor)) ?? ranges[0])
        : (ranges.findLast(({ end }) => end.isBefore(cursor)) ?? ranges[ranges.length - 1]);
    editor.selection = new vscode.Selection(range.start, range.start);
    editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }
}
