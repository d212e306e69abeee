import * as vscode from 'vscode';
import { t } from '../../words/language';
import { folderOf } from '../model/uris';
import { fileSystem } from '../workbench/file-system';
import { pickUri } from '../workbench/pick-uri';

/** Asks which folder to solve: the active file's, one of the workspace's, or any other. */
export function pickFolder(): Promise<vscode.Uri | undefined> {
  const file = vscode.window.activeTextEditor?.document.uri;
  const near = file && fileSystem.hasFolder(file) ? [folderOf(file)] : [];
  const roots = vscode.workspace.workspaceFolders?.map(({ uri }) => uri) ?? [];
  const folders = [...near, ...roots];
  const whereIs = (uri: vscode.Uri): string => (uri.scheme === 'file' ? uri.fsPath : uri.toString(true));
  const title = t('folders.title');
  const dialog = { title, openLabel: title, canSelectFolders: true, canSelectFiles: false, defaultUri: folders[0] };
  return pickUri(t('folders.choose'), folders, whereIs, dialog);
}
