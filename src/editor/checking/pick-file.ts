import * as vscode from 'vscode';
import { isSolutionName } from '../../core/formats/file-names';
import { t } from '../../words/language';
import { isNamedAfter } from '../model/pairs';
import { folderOf, isSame, nameOf } from '../model/uris';
import { commandAction, type Action } from '../workbench/notice';
import { pickUri } from '../workbench/pick-uri';
import { allTabs, textUriOf } from '../workbench/places';

const NOT_TEXT = /^\.|\.(png|jpe?g|gif|pdf|zip|vsix|exe|xlsx?)$/i;

/** Asks for an answer to a puzzle. Its own solution file comes first. */
export function pickAnswer(puzzle: vscode.Uri, beside: vscode.Uri[]): Promise<vscode.Uri | undefined> {
  const rank = (file: vscode.Uri): number => (isNamedAfter(file, puzzle) ? 0 : isSolutionName(nameOf(file)) ? 2 : 1);
  const score = commandAction('scoreAnswers', 'scoreAnswers', { uri: puzzle });
  return pickFile(t('answers.chooseAnswer', { name: nameOf(puzzle) }), puzzle, beside, rank, [score]);
}

export function pickPuzzle(solution: vscode.Uri, beside: vscode.Uri[]): Promise<vscode.Uri | undefined> {
  const rank = (file: vscode.Uri): number => Number(isSolutionName(nameOf(file)));
  return pickFile(t('answers.choosePuzzle', { name: nameOf(solution) }), solution, beside, rank);
}

/** Offers the open files and those beside `partner`, the lowest `rank` first, and a dialog for any other. */
function pickFile(
  prompt: string,
  partner: vscode.Uri,
  beside: vscode.Uri[],
  rank: (file: vscode.Uri) => number,
  otherWays?: readonly Action[],
): Promise<vscode.Uri | undefined> {
  const open = allTabs().flatMap((tab) => textUriOf(tab) ?? []);
  const files = [...open, ...beside.filter((file) => !NOT_TEXT.test(nameOf(file)))]
    .filter((file) => !isSame(file, partner))
    .sort((a, b) => rank(a) - rank(b));
  const whereIs = (file: vscode.Uri): string =>
    vscode.workspace.asRelativePath(file).slice(0, -nameOf(file).length - 1);
  const defaultUri = beside.length > 0 || partner.scheme === 'file' ? folderOf(partner) : undefined;
  return pickUri(prompt, files, whereIs, { title: prompt, openLabel: t('answers.check'), defaultUri }, otherWays);
}
