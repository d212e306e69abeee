import * as vscode from 'vscode';
import { reasonFor } from '../../api/failures';
import { t } from '../../words/language';
import { writeFailure } from '../../words/problems';
import { scoresAsCsv } from '../../words/scores-csv';
import { caselessKeyOf, nameOf } from '../model/uris';
import { fileSystem } from '../workbench/file-system';
import { action, failure, info, type Notice } from '../workbench/notice';
import { openFile, savingFolder } from '../workbench/places';
import type { ScoreTable } from './score-table';

/** Asks where to save the scores, and writes them as they are by then. It refuses to replace a file that is scored. */
export async function exportCsv(table: ScoreTable): Promise<Notice | undefined> {
  const uri = await vscode.window.showSaveDialog({
    title: t('answers.exportTitle'),
    defaultUri: vscode.Uri.joinPath(savingFolder(table.board.selection.puzzles.address.uri), 'scores.csv'),
    filters: { CSV: ['csv'] },
  });
  if (!uri) return undefined;
  const rows = table.board.scores()?.rows ?? [];
  const saveAs = action('saveAs', () => exportCsv(table));
  const scored = rows.flatMap(({ puzzle, answer, rivals = [] }) => [puzzle, answer, ...rivals]);
  if (scored.some((file) => file && caselessKeyOf(file.uri) === caselessKeyOf(uri)))
    return failure(t('answers.isScored', { name: nameOf(uri) }), saveAs);
  try {
    await fileSystem.write(uri, scoresAsCsv(rows, table.names()));
  } catch (error) {
    return failure(writeFailure(nameOf(uri), reasonFor(error)), saveAs);
  }
  return info(
    t('editor.saved', { name: nameOf(uri) }),
    action('open', () => openFile(uri)),
  );
}
