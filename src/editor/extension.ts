import * as vscode from 'vscode';
import { standBy } from './stand-by';
import { startEditor, type Editor } from './start-editor';

let editor: Editor | undefined;

/** Most windows never hold a puzzle. So on the desktop, all but this file and `standBy` is a bundle that is loaded late. */
export function activate(context: vscode.ExtensionContext): object | undefined {
  const start = standBy(context, () => (editor = startEditor(context)));
  // The tests may look inside. Other extensions may not, so that none comes to depend on it.
  return context.extensionMode === vscode.ExtensionMode.Production ? undefined : { start };
}

export async function deactivate(): Promise<void> {
  await editor?.model.stored();
}
