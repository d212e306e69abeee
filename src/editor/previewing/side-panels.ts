import * as v from 'valibot';
import * as vscode from 'vscode';
import { t } from '../../words/language';
import type { TrackedFile } from '../model/tracked-files';
import { afterMove, type Move } from '../model/uris';
import type { Workspace } from '../model/workspace';
import { allTabs } from '../workbench/places';
import type { Preview } from './preview';
import type { Previews } from './previews';

const VIEW_TYPE = 'floodthaw.preview';
const MOVES_KEY = 'previewMoves.1';
const MOST_MOVES = 1000;

/** What the page saves about its file. It learnt of `uri` at the time `uriAt`. */
const PageState = v.object({ uri: v.string(), uriAt: v.optional(v.number(), 0) });

type LoggedMove = [time: number, from: string, to: string];

/**
 * Previews that are opened by command, and brought back after a reload. A hidden page cannot note its file's new name,
 * so moves are logged, and those that a page has missed are applied when it is brought back.
 */
export class SidePanels {
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly previews: Previews,
    workspace: Workspace,
    private readonly memento: vscode.Memento,
  ) {
    this.subscriptions = vscode.Disposable.from(
      workspace.onDidMove((moves) => this.follow(moves)),
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
        deserializeWebviewPanel: async (panel, state) => {
          const { success, output } = v.safeParse(PageState, state);
          if (success) this.attach(panel, workspace.files.get(this.whereNow(output)));
          else panel.dispose();
        },
      }),
    );
  }

  open(file: TrackedFile, preserveFocus = false): Preview {
    const existing = this.previews.all.find(({ panel, view }) => view.file === file && panel.viewType === VIEW_TYPE);
    if (existing) {
      const isBehindText = existing.panel.viewColumn === vscode.window.activeTextEditor?.viewColumn;
      existing.panel.reveal(isBehindText ? vscode.ViewColumn.Beside : undefined, preserveFocus);
      return existing;
    }
    const hasEditor = vscode.window.tabGroups.activeTabGroup.activeTab !== undefined;
    const viewColumn = hasEditor ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
    return this.attach(vscode.window.createWebviewPanel(VIEW_TYPE, titleOf(file), { viewColumn, preserveFocus }), file);
  }

  /** The panels are left open, so that VS Code can bring them back. */
  dispose(): void {
    this.subscriptions.dispose();
  }

  private attach(panel: vscode.WebviewPanel, file: TrackedFile): Preview {
    panel.title = titleOf(file);
    return this.previews.attach(panel, file);
  }

  private follow(moves: readonly Move[]): void {
    for (const { panel, view } of this.previews.all) if (panel.viewType === VIEW_TYPE) panel.title = titleOf(view.file);
    // VS Code puts a prefix of its own before a panel's type.
    const hasPanels = allTabs().some(
      ({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(VIEW_TYPE),
    );
    const news = moves.map(({ from, to }): LoggedMove => [Date.now(), String(from), String(to)]);
    void this.memento.update(MOVES_KEY, hasPanels ? [...this.log, ...news].slice(-MOST_MOVES) : undefined);
  }

  private whereNow({ uri, uriAt }: v.InferOutput<typeof PageState>): vscode.Uri {
    let now = vscode.Uri.parse(uri);
    for (const [time, from, to] of this.log) {
      if (time > uriAt) now = afterMove(now, { from: vscode.Uri.parse(from), to: vscode.Uri.parse(to) }) ?? now;
    }
    return now;
  }

  private get log(): LoggedMove[] {
    return this.memento.get(MOVES_KEY, []);
  }
}

function titleOf({ name }: TrackedFile): string {
  return t('preview.title', { name });
}
