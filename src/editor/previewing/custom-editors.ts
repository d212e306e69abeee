import * as vscode from 'vscode';
import { afterMove, isSame, type Move } from '../model/uris';
import type { Workspace } from '../model/workspace';
import { allTabs, openWith, textUriOf } from '../workbench/places';
import type { Previews } from './previews';

const VIEW_TYPE = 'floodthaw.previewEditor';
const STATES_KEY = 'previewStates.1';

/** A tab that a rename is about to close. */
interface Closing {
  readonly uri: vscode.Uri;
  readonly viewColumn: vscode.ViewColumn;
  readonly isVisible: boolean;
  /** Whether the file's text has a tab of its own in that group. */
  readonly hasText: boolean;
  readonly state?: object;
}

/**
 * Previews under Open With. When the file is renamed, VS Code puts a text editor in such a preview's place. So a copy is
 * kept of each page's state, and the preview is opened again from that.
 */
export class CustomEditors {
  private closing: Closing[] = [];
  private readonly subscriptions: vscode.Disposable;

  constructor(
    previews: Previews,
    workspace: Workspace,
    private readonly memento: vscode.Memento,
  ) {
    this.subscriptions = vscode.Disposable.from(
      // Read-only, so that closing a preview can never save or discard the text's edits.
      vscode.window.registerCustomEditorProvider(
        VIEW_TYPE,
        {
          openCustomDocument: (uri) => ({ uri, dispose: () => undefined }),
          resolveCustomEditor: ({ uri }, panel) => {
            previews.attach(panel, workspace.files.get(uri), this.states[String(uri)], (state) =>
              this.keep(uri, state),
            );
          },
        },
        { supportsMultipleEditorsPerDocument: true },
      ),
      vscode.window.tabGroups.onDidChangeTabs(({ closed }) => {
        for (const uri of closed.map(previewUriOf)) {
          if (uri && !allTabs().some((tab) => isSame(previewUriOf(tab), uri))) this.keep(uri, undefined);
        }
      }),
      vscode.workspace.onWillRenameFiles(() => this.noteTabs()),
      workspace.onDidMove((moves) => void this.reopen(moves)),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private get states(): Record<string, object | undefined> {
    return this.memento.get(STATES_KEY, {});
  }

  private keep(uri: vscode.Uri, state: object | undefined): void {
    void this.memento.update(STATES_KEY, { ...this.states, [String(uri)]: state });
  }

  private noteTabs(): void {
    this.closing = allTabs().flatMap((tab) => {
      const uri = previewUriOf(tab);
      if (!uri) return [];
      const { viewColumn, tabs } = tab.group;
      const hasText = tabs.some((each) => isSame(textUriOf(each), uri));
      return { uri, viewColumn, isVisible: tab.isActive, hasText, state: this.states[String(uri)] };
    });
  }

  private async reopen(moves: readonly Move[]): Promise<void> {
    for (const { uri: old, viewColumn, isVisible, hasText, state } of this.closing.splice(0)) {
      const uri = moves.map((move) => afterMove(old, move)).find(Boolean);
      if (!uri) continue;
      this.keep(uri, state);
      const options = { viewColumn, preview: false, preserveFocus: true, background: !isVisible };
      await openWith(uri, VIEW_TYPE, options);
      const standIn = allTabs().find((tab) => tab.group.viewColumn === viewColumn && isSame(textUriOf(tab), uri));
      if (standIn && !hasText && !standIn.isDirty) await vscode.window.tabGroups.close(standIn, true);
    }
  }
}

function previewUriOf({ input }: vscode.Tab): vscode.Uri | undefined {
  return input instanceof vscode.TabInputCustom && input.viewType === VIEW_TYPE ? input.uri : undefined;
}
