import * as vscode from 'vscode';
import type { ExistingFile } from '../../api/save';
import { solutionName } from '../../core/formats/file-names';
import { gapOf, textOf } from '../../core/puzzles/solution';
import { t } from '../../words/language';
import { describeFound, describeSaving } from '../../words/saving';
import { describeCost } from '../../words/solutions';
import type { Found, Saving, SolutionSaver } from '../model/saver';
import { nameOf } from '../model/uris';
import { action, commandAction, failure, info, warning, type Action, type Notice } from './notice';
import { openFile, savingFolder } from './places';

/** Says what became of a solution, and offers other ways to keep one that was not saved. */
export class SaveNotices {
  /** `stored` resolves once the file would still be known as ours after a reload. */
  constructor(
    private readonly saver: SolutionSaver,
    private readonly stored: () => Promise<void>,
  ) {}

  /** Where the puzzle has no place beside it, this asks for one. */
  async conclude(found: Found, saving: Saving): Promise<Notice> {
    await this.stored();
    const elsewhere = saving.is === 'unplaced' && (await this.saveAs(found));
    if (elsewhere) return elsewhere;
    const notice = this.explain(found, saving);
    return { ...notice, message: `${describeFound(found, saving, found.file.name)} ${notice.message}` };
  }

  /** Without the result, for a table that shows it already. */
  explain(found: Found, saving: Saving): Notice {
    const { file, solution, author } = found;
    const saveAction = (id: Action['id'], agreed?: ExistingFile): Action =>
      action(id, async () => this.conclude(found, await this.saver.save(found, agreed)));
    const message = describeSaving(found, saving, 'address' in saving ? nameOf(saving.address) : undefined);
    const otherWays = [
      action('saveAs', () => this.saveAs(found)),
      action('openUnsaved', async () => openUnsaved(await this.saver.textOf(found))),
    ];
    switch (saving.is) {
      case 'written':
        return info(message, ...actionsOnSaved(found, saving.address));
      case 'kept':
        if (author === 'solver') return info(message, ...actionsOnSaved(found, saving.address));
        // A player's own moves are worth keeping even when they are not the best.
        return textOf(saving.solution) === textOf(solution) ? info(message) : info(message, ...otherWays);
      case 'contested':
        return warning(message, saveAction('replace', saving.existing), ...otherWays);
      case 'free':
        return warning(message, saveAction('save'), ...otherWays);
      case 'changed':
        return warning(message, commandAction('solveAgain', 'solve', file), ...otherWays);
      default:
        return { unplaced: info, gone: warning, failed: failure }[saving.is](message, ...otherWays);
    }
  }

  private async saveAs(found: Found): Promise<Notice | undefined> {
    const { file, solution, author } = found;
    const name = author === 'player' ? `${file.name.replace(/\.csv$/i, '')}-played` : file.name;
    const uri = await vscode.window.showSaveDialog({
      title: t('editor.saveSolution', { cost: describeCost(solution) }),
      defaultUri: vscode.Uri.joinPath(savingFolder(file.uri), solutionName(name)),
    });
    return uri && this.conclude(found, await this.saver.saveAs(found, uri));
  }
}

function actionsOnSaved({ file, solution, author }: Found, uri: vscode.Uri): Action[] {
  if (author === 'player') return [action('openSolution', () => openFile(uri, vscode.ViewColumn.Beside))];
  // The command finds the file even if it has since been renamed along with its puzzle.
  const open = commandAction('openSolution', 'openSolution', file);
  return gapOf(solution) > 0 ? [open, commandAction('keepSearching', 'keepSearching', file)] : [open];
}

export async function openUnsaved(content: string): Promise<void> {
  const document = await vscode.workspace.openTextDocument({ content, language: 'plaintext' });
  await vscode.window.showTextDocument(document, vscode.ViewColumn.Beside);
}
