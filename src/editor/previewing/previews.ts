import * as vscode from 'vscode';
import type { PuzzleDocument } from '../documents/puzzle-document';
import type { Services } from '../services';
import { loadPage } from './page';
import { Preview, type PreviewServices } from './preview';

const PANEL = 'floodthaw.preview';
const CUSTOM_EDITOR = 'floodthaw.previewEditor';

interface PreviewsServices extends PreviewServices, Pick<Services, 'documents' | 'livePuzzles'> {
  readonly dist: vscode.Uri;
  readonly icon: vscode.Uri;
}

/** The three ways in which a preview comes to be: by command, by Open With, and by reloading the window. */
export class Previews {
  private readonly open = new Set<Preview>();
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly services: PreviewsServices) {
    this.subscriptions = vscode.Disposable.from(
      vscode.window.registerWebviewPanelSerializer(PANEL, {
        deserializeWebviewPanel: async (panel, state?: { uri?: unknown }) => {
          if (typeof state?.uri !== 'string') panel.dispose();
          else this.attachPanel(panel, services.documents.get(vscode.Uri.parse(state.uri)));
        },
      }),
      // Read-only, so that closing a preview can never save or discard the text's edits.
      vscode.window.registerCustomEditorProvider(
        CUSTOM_EDITOR,
        {
          openCustomDocument: (uri) => ({ uri, dispose: () => undefined }),
          resolveCustomEditor: ({ uri }, panel) => void this.attach(panel, services.documents.get(uri)),
        },
        { supportsMultipleEditorsPerDocument: true },
      ),
    );
  }

  /** The puzzle of the preview that has the focus. */
  get activeUri(): vscode.Uri | undefined {
    return [...this.open].find(({ panel }) => panel.active)?.live.document.uri;
  }

  openToSide(document: PuzzleDocument): void {
    const existing = [...this.open].find(({ panel, live }) => live.document === document && panel.viewType === PANEL);
    if (existing) {
      const isBehindText = existing.panel.viewColumn === vscode.window.activeTextEditor?.viewColumn;
      return existing.panel.reveal(isBehindText ? vscode.ViewColumn.Beside : undefined);
    }
    const hasEditor = vscode.window.tabGroups.activeTabGroup.activeTab !== undefined;
    const column = hasEditor ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
    this.attachPanel(vscode.window.createWebviewPanel(PANEL, titleOf(document), column), document);
  }

  /** The panels are left open, so that VS Code can bring them back. */
  dispose(): void {
    this.subscriptions.dispose();
  }

  private attachPanel(panel: vscode.WebviewPanel, document: PuzzleDocument): void {
    this.attach(panel, document);
    const renames = document.onDidChange(() => (panel.title = titleOf(document)));
    panel.onDidDispose(() => renames.dispose());
  }

  private attach(panel: vscode.WebviewPanel, document: PuzzleDocument): void {
    const { livePuzzles, dist } = this.services;
    const preview = new Preview(panel, livePuzzles.follow(document), this.services);
    panel.iconPath = this.services.icon;
    this.open.add(preview);
    panel.onDidDispose(() => this.open.delete(preview));
    loadPage(panel.webview, dist);
  }
}

function titleOf({ name }: PuzzleDocument): string {
  return `Preview ${name}`;
}
