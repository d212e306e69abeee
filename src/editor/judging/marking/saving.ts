// Taking the marks away: as CSV, or as each program's report and answers.
import * as vscode from 'vscode';
import { reasonFor } from '../../../api/failures';
import { t } from '../../../words/language';
import { marksAsCsv } from '../../../words/marking/marks-csv';
import { writeFailure } from '../../../words/problems';
import { nameOf } from '../../model/uris';
import { fileSystem } from '../../workbench/file-system';
import { action, executeAction, failure, info, type Notice } from '../../workbench/notice';
import { openFile, savingFolder } from '../../workbench/places';
import type { MarkingRun } from './marking-run';

/** The dialogs start beside `near`, and so not among the authors' files. */
export async function exportMarks(run: MarkingRun, near: vscode.Uri): Promise<Notice | undefined> {
  const uri = await vscode.window.showSaveDialog({
    title: t('marking.export'),
    defaultUri: vscode.Uri.joinPath(savingFolder(near), 'marks.csv'),
    filters: { CSV: ['csv'] },
  });
  if (!uri) return undefined;
  try {
    await fileSystem.write(uri, marksAsCsv(run.marks));
  } catch (error) {
    return failure(
      writeFailure(nameOf(uri), reasonFor(error)),
      action('saveAs', () => exportMarks(run, near)),
    );
  }
  return info(
    t('editor.saved', { name: nameOf(uri) }),
    action('open', () => openFile(uri)),
  );
}

export async function saveReports(run: MarkingRun, near: vscode.Uri): Promise<Notice | undefined> {
  const uri = await vscode.window.showSaveDialog({
    title: t('marking.nameFolder'),
    defaultUri: vscode.Uri.joinPath(savingFolder(near), 'marks'),
  });
  if (!uri) return undefined;
  const saveAs = action('saveAs', () => saveReports(run, near));
  if (uri.scheme !== 'file') return failure(t('marking.onlyOnDisk'), saveAs);
  try {
    const folder = vscode.Uri.file(await run.saveIn(uri.fsPath));
    const reveal = executeAction('reveal', 'revealInExplorer', folder);
    const saved = t('marking.reportsSaved', { folder: vscode.workspace.asRelativePath(folder) });
    return vscode.workspace.getWorkspaceFolder(folder) ? info(saved, reveal) : info(saved);
  } catch (error) {
    return failure(writeFailure(nameOf(uri), reasonFor(error)), saveAs);
  }
}
