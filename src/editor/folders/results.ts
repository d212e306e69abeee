import * as vscode from 'vscode';
import { describeFolderRun } from '../../words/folders';
import { t } from '../../words/language';
import { headings, totalCells } from '../../words/table';
import type { FolderRun } from '../model/folder-run';
import type { FolderRow, FolderTable } from '../model/folder-table';
import type { TrackedFile } from '../model/tracked-files';
import type { Action } from '../workbench/notice';
import { openFile } from '../workbench/places';
import type { SaveNotices } from '../workbench/save-notices';
import { TablePanel, type Table, type TableState } from '../workbench/table-panel';
import type { Listing } from './listing';
import { toShown, troubleOf } from './rows';

interface ShownTable extends Table {
  readonly listing: Listing;
  readonly run: FolderRun;
}

/** The window's one tab of results, which shows the table that was last asked for. */
export class Results extends TablePanel<ShownTable> {
  constructor(
    private readonly followFolder: (files: readonly TrackedFile[]) => FolderRun,
    private readonly saveNotices: SaveNotices,
    extension: vscode.Uri,
    log: vscode.LogOutputChannel,
  ) {
    super('floodthaw.results', 'folders.results', extension, log);
  }

  /** `actions` says what can be done about the table as a whole. */
  showListing(listing: Listing, actions: (table: FolderTable) => Action[]): void {
    if (listing === this.table?.listing) return this.show(this.table);
    const run = this.followFolder(listing.files);
    this.show({
      listing,
      run,
      onDidChange: run.onDidChange,
      title: () => listing.title,
      now: () => this.stateOf(listing, run.table, actions),
      dispose: () => run.dispose(),
    });
  }

  /** The table of a listing once it has caught up with the files, whether or not it is on show. */
  async settledTable(listing: Listing): Promise<FolderTable> {
    const shown = this.table?.listing === listing ? this.table : undefined;
    const run = shown?.run ?? this.followFolder(listing.files);
    await run.settled();
    if (!shown) run.dispose();
    return shown && shown !== this.table ? this.settledTable(listing) : run.table;
  }

  dispose(): void {
    this.close();
  }

  private stateOf(listing: Listing, table: FolderTable, actions: (table: FolderTable) => Action[]): TableState {
    const { rows, totals, done, isRunning } = table;
    return {
      summary: isRunning ? t('folders.solving', { done, count: totals.files }) : describeFolderRun(table),
      progress: isRunning ? done / totals.files : undefined,
      actions: actions(table),
      columns: Object.entries(headings()).map(([id, heading]) => ({ id, heading })),
      rowCount: totals.files,
      row: (at) => toShown(rows[at], at, listing.pathOf(rows[at].file.uri), troubleOf(rows[at], this.saveNotices)),
      remedies: (at) => troubleOf(rows[at], this.saveNotices)?.actions ?? [],
      open: (at, keepsFocus) => openRow(rows[at], keepsFocus),
      totals: [totalCells(totals)],
      footnote: listing.footnote,
    };
  }
}

async function openRow({ file, part }: FolderRow, preserveFocus: boolean): Promise<void> {
  const selection = part && new vscode.Range(part.line - 1, 0, part.line - 1, 0);
  await openFile(file.uri, { viewColumn: vscode.ViewColumn.Beside, preview: true, preserveFocus, selection });
  if (part) await vscode.commands.executeCommand('floodthaw.showPart', file.uri, part.index);
}
