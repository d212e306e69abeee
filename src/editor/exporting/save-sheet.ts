// Save Printable Sheet: the puzzles of some files and folders, as one HTML file.
import * as vscode from 'vscode';
import { reasonFor } from '../../api/failures';
import { MOST_ON_A_SHEET, type SheetQuestion } from '../../api/exporting/sheet';
import type { CountFrom } from '../../api/exporting/trace';
import { searchFolder } from '../../api/folder-search';
import { firstError } from '../../core/formats/problem';
import { isSolutionName } from '../../core/formats/file-names';
import { message } from '../../core/message';
import { describeUnreadable } from '../../words/folders';
import { t } from '../../words/language';
import { locate, writeFailure } from '../../words/problems';
import { say } from '../../words/say';
import { sheetAsHtml, type NamedAnswer } from '../../words/sheet';
import { describeSkipped, puzzleName } from '../../words/table';
import type { Analysis } from '../model/analysis';
import type { Puzzles } from '../model/puzzles';
import { nameOf, stemOf } from '../model/uris';
import type { Workspace } from '../model/workspace';
import { foldersOf, isFolder } from '../workbench/folders';
import { diskOf } from '../workbench/file-system';
import { action, failure, goTo, info, warning, type Notice } from '../workbench/notice';
import { openFile, savingFolder } from '../workbench/places';
import { configuredCountFrom } from '../workbench/settings';
import type { ExportSearches, WantedPuzzle } from './export-searches';

interface Sheet {
  readonly puzzles: readonly (WantedPuzzle & { readonly name: string })[];
  /** The files of a folder that were passed over. */
  readonly skipped: readonly string[];
}

export class SaveSheet {
  constructor(
    private readonly workspace: Workspace,
    private readonly analysis: Analysis,
    private readonly puzzles: Puzzles,
    private readonly exportSearches: ExportSearches,
  ) {}

  /** It asks for puzzles if none are given. Whatever cannot be printed is told before anything is solved. */
  async save(given: readonly vscode.Uri[]): Promise<Notice | undefined> {
    const dialog = { title: t('sharing.choosePuzzles'), canSelectMany: true, defaultUri: savingFolder() };
    const chosen = given.length > 0 ? given : await vscode.window.showOpenDialog(dialog);
    if (!chosen) return undefined;
    const sheet = await this.gather(chosen);
    if ('severity' in sheet) return sheet;
    const edition = await vscode.window.showQuickPick(editions(), { title: t('sharing.sheetTitle') });
    if (!edition) return undefined;
    const name = chosen.length === 1 ? `${stemOf(chosen[0])}-${edition.name}` : edition.name;
    return this.saveAs(sheet, edition.hasAnswers, vscode.Uri.joinPath(savingFolder(chosen[0]), `${name}.html`));
  }

  private async gather(chosen: readonly vscode.Uri[]): Promise<Sheet | Notice> {
    const [puzzles, skipped]: [Sheet['puzzles'][number][], string[]] = [[], []];
    const seen = new Set<string>();
    for (const address of chosen.filter((uri) => chosen.length === 1 || !isSolutionName(nameOf(uri)))) {
      const isSearched = await isFolder(address);
      for (const found of isSearched
        ? await searchFolder(address, foldersOf(this.workspace))
        : [{ is: 'puzzle', address }]) {
        if ('error' in found) return failure(describeUnreadable(nameOf(found.address), found.error));
        if (found.is === 'skipped') skipped.push(nameOf(found.address));
        if (found.is === 'skipped' || seen.has(String(found.address))) continue;
        seen.add(String(found.address));
        const more = await this.puzzlesIn(found.address, MOST_ON_A_SHEET - puzzles.length);
        if ('severity' in more) return more;
        puzzles.push(...more);
      }
    }
    return puzzles.length > 0 ? { puzzles, skipped } : info(t('table.noPuzzles'));
  }

  private async puzzlesIn(uri: vscode.Uri, room: number): Promise<Sheet['puzzles'] | Notice> {
    const file = this.workspace.files.get(uri);
    const { collection, ...only } = await this.puzzles.open(file);
    const length = collection?.count ?? 1;
    if (length > room) return warning(say(message('tooManyForSheet', { most: MOST_ON_A_SHEET })));
    const inspections = collection ? await Promise.all(Array.from({ length }, (_, at) => collection.at(at))) : [only];
    const puzzles = [];
    for (const { status, snapshot } of inspections) {
      const error = firstError(status.problems);
      if (error) return failure(locate(file, error), ...goTo(file, error));
      if (!status.puzzle || !snapshot) continue;
      const name = puzzleName(file.name, status.part && status.part.index + 1);
      const obstacle = await this.analysis.ask('obstacleToSheet', snapshot);
      if (obstacle) return warning(t('common.inFile', { name, text: say(obstacle) }));
      puzzles.push({ name, key: status.puzzle.key, snapshot, best: this.puzzles.best(status) });
    }
    return puzzles;
  }

  private async saveAs(sheet: Sheet, hasAnswers: boolean, defaultUri: vscode.Uri): Promise<Notice | undefined> {
    const count = sheet.puzzles.length;
    const uri = await vscode.window.showSaveDialog({
      title: t('sharing.saveSheet', { count }),
      defaultUri,
      filters: { HTML: ['html'] },
    });
    const html = uri && (await this.render(sheet, hasAnswers));
    if (!html) return undefined;
    try {
      await this.workspace.write(uri, html);
    } catch (error) {
      return failure(
        writeFailure(nameOf(uri), reasonFor(error)),
        action('saveAs', () => this.saveAs(sheet, hasAnswers, uri)),
      );
    }
    // The browser is on the user's machine, where a remote file is not.
    const disk = vscode.env.remoteName ? undefined : diskOf(uri);
    const open = disk ? action('openInBrowser', () => disk.open(uri.fsPath)) : action('open', () => openFile(uri));
    const saved = t(hasAnswers ? 'sharing.savedWithAnswers' : 'sharing.savedWithoutAnswers', {
      count,
      name: nameOf(uri),
    });
    const skipped = sheet.skipped.length > 0 ? ` ${describeSkipped(sheet.skipped)}` : '';
    return info(saved + skipped, open);
  }

  /** Nothing if the user stops the search. */
  private async render({ puzzles }: Sheet, hasAnswers: boolean): Promise<string | undefined> {
    const countFrom = configuredCountFrom();
    const answers = hasAnswers ? await this.answersTo(puzzles, countFrom) : undefined;
    if (hasAnswers && !answers) return undefined;
    const questions: SheetQuestion[] = [];
    for (const { snapshot } of puzzles) {
      const question = await this.analysis.ask('sheetQuestion', snapshot, countFrom);
      if (question) questions.push(question);
    }
    return sheetAsHtml(questions, answers, countFrom);
  }

  private async answersTo(puzzles: Sheet['puzzles'], countFrom: CountFrom): Promise<NamedAnswer[] | undefined> {
    const solutions = await this.exportSearches.find(puzzles);
    if (!solutions) return undefined;
    const answers: NamedAnswer[] = [];
    for (const [at, { name, snapshot }] of puzzles.entries()) {
      const answer = await this.analysis.ask('sheetAnswer', snapshot, solutions[at], countFrom);
      if (answer) answers.push({ name, ...answer });
    }
    return answers;
  }
}

/** `name` ends the file's name. */
function editions(): (vscode.QuickPickItem & { hasAnswers: boolean; name: string })[] {
  return [
    { label: t('sharing.withAnswers'), description: t('sharing.withAnswersDetail'), hasAnswers: true, name: 'sheet' },
    {
      label: t('sharing.withoutAnswers'),
      description: t('sharing.withoutAnswersDetail'),
      hasAnswers: false,
      name: 'homework',
    },
  ];
}
