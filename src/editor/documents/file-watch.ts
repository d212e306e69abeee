import * as vscode from 'vscode';

/** Hears when a file is made, changed or deleted on its file system, whether or not it is open or in the workspace. */
export function watchFile(uri: vscode.Uri, listener: () => void): vscode.Disposable {
  // The whole folder is watched, because a file's name may hold characters that mean something in a pattern.
  const pattern = new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), '*');
  const watcher = vscode.workspace.createFileSystemWatcher(pattern);
  const key = uri.toString();
  const hear = (changed: vscode.Uri): void => {
    if (changed.toString() === key) listener();
  };
  return vscode.Disposable.from(
    watcher.onDidCreate(hear),
    watcher.onDidChange(hear),
    watcher.onDidDelete(hear),
    watcher,
  );
}
