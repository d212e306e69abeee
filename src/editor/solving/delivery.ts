import { homedir } from 'node:os';
import * as vscode from 'vscode';
import { solutionName } from '../../formats/solution-file';
import { nameOf } from '../documents/files';
import type { Finding, PuzzleDocument } from '../documents/puzzle-document';
import type { Saving } from '../documents/solution-files';
import { commandAction, type Action, type Notice } from '../notice';
import type { Services } from '../services';
import { openUnsaved } from './open-solution';

/** Gets a solution to the user: into its file where that is safe, and otherwise by offering other ways. */
export class Delivery {
  private readonly saveAsAction: Action = { title: 'Save As…', run: () => this.saveAs() };
  private readonly openUnsavedAction: Action = { title: 'Open Unsaved', run: () => openUnsaved(this.finding.solution) };

  constructor(
    private readonly services: Services,
    private readonly document: PuzzleDocument,
    private readonly finding: Finding,
  ) {}

  /** Looks at the puzzle and the file afresh each time, since the user may agree to replace it much later. */
  async save(agreed = false): Promise<Notice> {
    const puzzle = await this.document.read().catch(() => undefined);
    const { name, solutionUri } = this.document;
    if (!puzzle) {
      const message = `${name} was moved, deleted or closed, so its solution was not written.`;
      return { severity: 'warning', message, actions: [this.saveAsAction, this.openUnsavedAction] };
    }
    if (!this.document.holds(this.finding)) {
      return {
        severity: 'warning',
        message: `${name} changed after the solve began. The solution is for the earlier text, and was not written.`,
        actions: [commandAction('Solve Again', 'solve', this.document), this.openUnsavedAction],
      };
    }
    if (!solutionUri) return (await this.saveAs()) ?? this.unsaved('info', 'It is not saved.');
    const saving = await this.services.solutionFiles.save(solutionUri, puzzle, this.finding.solution, agreed);
    return this.describe(saving, solutionUri);
  }

  private async saveAs(): Promise<Notice | undefined> {
    const { document, finding } = this;
    const folder = vscode.workspace.workspaceFolders?.[0].uri ?? vscode.Uri.file(homedir());
    const uri = await vscode.window.showSaveDialog({
      title: `Save the Solution: ${finding.solution.summary}`,
      defaultUri: document.solutionUri ?? vscode.Uri.joinPath(folder, solutionName(document.name)),
    });
    if (!uri) return undefined;
    const saving = await this.services.solutionFiles.overwrite(uri, finding.solution);
    if (saving.is === 'written') document.chosenSolutionUri = uri;
    return this.describe(saving, uri);
  }

  private describe(saving: Saving, uri: vscode.Uri): Notice {
    const file = nameOf(uri);
    switch (saving.is) {
      case 'written':
        return this.saved(uri, `Saved as ${file}.`);
      case 'kept': {
        const isBetter = saving.existing.cost < this.finding.solution.cost;
        return this.saved(uri, `Kept ${file}, which is ${isBetter ? 'shorter still' : 'as good'}.`);
      }
      case 'contested': {
        const state = { unsaved: 'has unsaved edits', theirs: 'holds something that Flood & Thaw did not write' };
        const replace = { title: 'Replace', run: () => this.save(true) };
        return this.unsaved('warning', `Not saved, since ${file} ${state[saving.because]}.`, replace);
      }
      case 'failed':
        return this.unsaved('error', `Could not write ${file}. ${saving.reason}`);
    }
  }

  private saved(uri: vscode.Uri, sentence: string): Notice {
    const { cost, lowerBound } = this.finding.solution;
    const open: Action = {
      title: 'Open Solution',
      run: () => vscode.commands.executeCommand('vscode.open', uri, vscode.ViewColumn.Beside),
    };
    const more = lowerBound < cost ? [commandAction('Keep Searching', 'keepSearching', this.document)] : [];
    return { severity: 'info', message: `${this.result()} ${sentence}`, actions: [open, ...more] };
  }

  private unsaved(severity: Notice['severity'], sentence: string, ...first: Action[]): Notice {
    const actions = [...first, this.saveAsAction, this.openUnsavedAction];
    return { severity, message: `${this.result()} ${sentence}`, actions };
  }

  private result(): string {
    const { summary } = this.finding.solution;
    const subject = this.document.holds(this.finding) ? this.document.name : `${this.document.name}, as it was`;
    return `${subject}: ${summary}.`;
  }
}
