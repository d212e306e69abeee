import * as vscode from 'vscode';
import type { Folders } from '../../api/folder-search';
import { HEAD_LENGTH } from '../../core/formats/likeness';
import type { Workspace } from '../model/workspace';
import { diskOf, fileSystem, statOf } from './file-system';
import { isExcluded } from './settings';

/** How to search folders by URI, with unsaved text and with what the user has said of each file. */
export function foldersOf(workspace: Workspace): Folders<vscode.Uri> {
  return {
    list: async (folder) =>
      (await vscode.workspace.fs.readDirectory(folder))
        .filter(([, type]) => type === vscode.FileType.Directory || type & vscode.FileType.File)
        .map(([name, type]) => ({
          name,
          address: vscode.Uri.joinPath(folder, name),
          isFolder: type === vscode.FileType.Directory,
        })),
    async head(uri) {
      const content = fileSystem.unsavedText(uri);
      if (content !== undefined) return { content };
      return diskOf(uri)?.loadHead(uri.fsPath, HEAD_LENGTH) ?? fileSystem.load(uri);
    },
    async verdictOn(uri) {
      const { isNotAPuzzle, format } = await workspace.choiceFor(uri);
      return isNotAPuzzle ? 'notAPuzzle' : isExcluded(uri) ? 'excluded' : format && 'puzzle';
    },
  };
}

export async function isFolder(uri: vscode.Uri): Promise<boolean> {
  return (((await statOf(uri))?.type ?? 0) & vscode.FileType.Directory) !== 0;
}
