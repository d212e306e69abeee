import * as vscode from 'vscode';
import { pause } from '../../api/engine/pause';
import { MOST_ROWS } from '../../api/table';
import { FromResults, type ShownAction, type ShownRow, type ToResults } from '../../webview/results/messages';
import type { Key } from '../../words/catalogue/catalogue';
import { t } from '../../words/language';
import { paragraph } from '../../words/paragraph';
import type { Disposable } from '../model/signal';
import type { Action, Notice } from './notice';
import { listenToPage, loadPage } from './page';
import { Throttle } from './throttle';

/** A thousand puzzles may end in a second. One update serves all that end in this time. */
const UPDATE_MILLISECONDS = 150;
/** So many are worded at once, so that the thread is soon free for other work. */
const ROWS_PER_TURN = 500;

/** What a feature puts on show. */
export interface Table extends Disposable {
  onDidChange(listener: () => void): Disposable;
  title(): string;
  now(): TableState;
}

/** A table at one moment. Its rows are worded only if they are shown. */
export interface TableState extends Omit<ToResults, 'run' | 'title' | 'actions' | 'rows'> {
  /** What can be done about the table as a whole. */
  readonly actions: readonly Action[];
  row(index: number): ShownRow;
  remedies(index: number): readonly Action[];
  open(index: number, keepsFocus: boolean): Promise<Notice | void>;
}

/** One tab, which shows the table that it was last given and disposes of it. */
export class TablePanel<Shown extends Table> {
  /** Absent while the tab is closed. */
  table?: Shown;
  private panel?: vscode.WebviewPanel;
  /** Tells one table from the next, so that a late click cannot reach another's row. */
  private number = 0;
  /** A huge table is updated less often. */
  private pause = UPDATE_MILLISECONDS;
  /** The columns and each row as the page was last told them. Absent while there is no page to tell. */
  private told?: { readonly columns?: string; readonly rows: readonly string[] };
  private readonly updates = new Throttle(() => void this.update(), UPDATE_MILLISECONDS);

  constructor(
    private readonly viewType: string,
    /** Begins the tab's title. */
    private readonly label: Key,
    private readonly extension: vscode.Uri,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  get isVisible(): boolean {
    return this.panel?.visible === true;
  }

  /** `restored` is a tab that VS Code has brought back, to use in place of a new one. */
  show(table: Shown, restored?: vscode.WebviewPanel): void {
    if (table !== this.table) {
      table.onDidChange(() => this.updates.requestIn(this.pause));
      this.table?.dispose();
      this.table = table;
      this.number++;
      this.told &&= { rows: [] };
    }
    this.panel?.reveal();
    this.panel ??= this.attach(restored ?? this.createPanel());
    void this.update();
  }

  /** All that the table shows. */
  content(): ToResults | undefined {
    if (!this.table) return undefined;
    const state = this.table.now();
    const frame = this.frameOf(this.table, state);
    return { ...frame, rows: Array.from({ length: frame.rowCount }, (_, index) => state.row(index)) };
  }

  /** Does what the page asks. */
  async act(message: FromResults): Promise<Notice | void> {
    if (message.type === 'ready') {
      this.told = { rows: [] };
      return this.update();
    }
    const state = message.run === this.number ? this.table?.now() : undefined;
    if (!state || (message.row ?? -1) >= Math.min(state.rowCount, MOST_ROWS)) return;
    if (message.type === 'open') return state.open(message.row, message.keepsFocus);
    const actions = message.row === undefined ? state.actions : state.remedies(message.row);
    return actions.find(({ id }) => id === message.id)?.run();
  }

  close(): void {
    this.panel?.dispose();
  }

  private createPanel(): vscode.WebviewPanel {
    // Kept while hidden, so that the order and the scroll are still there after a look at a puzzle.
    const options = { enableFindWidget: true, retainContextWhenHidden: true };
    return vscode.window.createWebviewPanel(this.viewType, t(this.label), vscode.ViewColumn.Active, options);
  }

  private attach(panel: vscode.WebviewPanel): vscode.WebviewPanel {
    const subscriptions = vscode.Disposable.from(
      this.updates,
      panel.onDidChangeViewState(this.updates.request),
      listenToPage(panel.webview, FromResults, this.log, (message) => this.act(message)),
    );
    panel.onDidDispose(() => {
      subscriptions.dispose();
      this.table?.dispose();
      this.panel = this.table = this.told = undefined;
    });
    loadPage(panel.webview, vscode.Uri.joinPath(this.extension, 'dist'), 'results');
    return panel;
  }

  private frameOf(table: Table, state: TableState): Omit<ToResults, 'rows'> {
    const { summary, progress, actions, columns, rowCount, totals, footnote } = state;
    return {
      run: this.number,
      title: table.title(),
      summary,
      progress,
      columns,
      totals,
      actions: actions.map(toButton),
      rowCount: Math.min(rowCount, MOST_ROWS),
      footnote: paragraph([
        rowCount > MOST_ROWS && t('folders.rowsCut', { shown: MOST_ROWS, count: rowCount }),
        footnote,
      ]),
    };
  }

  /** Tells the page the rows that have changed. */
  private async update(): Promise<void> {
    const { panel, table, told } = this;
    if (!panel || !table) return;
    panel.title = t('common.inFile', { name: t(this.label), text: table.title() });
    if (!panel.visible || !told) return;
    const state = table.now();
    const frame = this.frameOf(table, state);
    this.pause = UPDATE_MILLISECONDS * Math.max(1, frame.rowCount / ROWS_PER_TURN);
    const columns = JSON.stringify(frame.columns);
    const rows: string[] = [];
    const changed: ShownRow[] = [];
    for (let index = 0; index < frame.rowCount; index++) {
      if ((index + 1) % ROWS_PER_TURN === 0) await pause();
      // Meanwhile the page may have been closed, reloaded or told something else.
      if (this.told !== told) return this.updates.request();
      const row = state.row(index);
      const [text, old] = [JSON.stringify(row), told.rows[index]];
      // Keeping the old text lets the new one be collected at once.
      rows.push(text === old ? old : text);
      // With other columns, the page starts afresh.
      if (columns !== told.columns || text !== old) changed.push(row);
    }
    this.told = { columns, rows };
    void panel.webview.postMessage({ ...frame, rows: changed });
  }
}

export function toButton({ id, title }: Action): ShownAction {
  return { id, title };
}
