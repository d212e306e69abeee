import * as vscode from 'vscode';
import { mistakeIn, type Check } from '../../api/check';
import { rangeOfMove } from '../../core/formats/answers/written-moves';
import { gapOf } from '../../core/puzzles/solution';
import { t } from '../../words/language';
import { describeMistake } from '../../words/losses';
import { withoutIcons } from '../../words/plain-text';
import { say } from '../../words/say';
import type { CheckedAnswer } from '../model/answers';
import { link, stopLink } from '../workbench/commands';
import { editorRange } from '../workbench/text-places';

const TOP = new vscode.Range(0, 0, 0, 0);
const ICONS = { valid: 'pass', wrong: 'error', unreadable: 'error', unchecked: 'warning' };

/** A narrow editor cuts off the end of the line, so the links come before the verdict, which may be long. */
export function lensesOf(answer: CheckedAnswer): vscode.CodeLens[] {
  const { file, view, check } = answer;
  const commands = [
    link(t('annotating.preview'), t('answers.previewTip'), 'openPreviewToSide', view.file.uri),
    ...searchLinks(answer),
    verdictLink(answer),
    link(withoutIcons(view.file.name), t('answers.puzzleTip'), 'openPuzzle', file.uri),
  ];
  return [...commands.map((command) => new vscode.CodeLens(TOP, command)), ...mistakeLenses(check)];
}

export function verdictOn({ check, view, file }: CheckedAnswer): string {
  return check ? say(check.verdict) : t('answers.notChecked', { name: (view.error ? view.file : file).name });
}

function verdictLink(answer: CheckedAnswer): vscode.Command {
  const { check, file } = answer;
  const title = withIcon(ICONS[check?.is ?? 'unchecked'], verdictOn(answer));
  const hasLosses = (check?.lossReport?.losses.length ?? 0) > 0;
  return hasLosses ? link(title, t('answers.nextLossTip'), 'nextLoss', file.uri) : { title, command: '' };
}

function mistakeLenses(check: Check | undefined): vscode.CodeLens[] {
  const mistake = mistakeIn(check?.lossReport);
  if (!mistake || !check?.moves) return [];
  const { start } = editorRange(rangeOfMove(check.moves, mistake.move - 1));
  const title = withIcon('lightbulb', describeMistake(mistake));
  return [new vscode.CodeLens(new vscode.Range(start.line, 0, start.line, 0), { title, command: '' })];
}

function searchLinks({ file, comparison, isComparing, check, view: { best } }: CheckedAnswer): vscode.Command[] {
  if (comparison && isComparing)
    return [stopLink(withIcon('loading~spin', t('answers.stopSearching')), comparison.job)];
  if (!check?.isWorthSearching) return [];
  const firstSearch = best && gapOf(best) === 0 ? 'answers.findLosses' : 'buttons.compare';
  const title = t(comparison ? 'buttons.searchLonger' : firstSearch);
  return [link(title, t('answers.searchTip'), 'checkSolution', file.uri)];
}

/** A lens drops a plain space after an icon. */
function withIcon(icon: string, text: string): string {
  return `$(${icon})\u00a0${withoutIcons(text)}`;
}
