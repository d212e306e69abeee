// Files by URI, wherever they live and whether or not they are open.
import * as vscode from 'vscode';
import { platform } from '#platform';
import { obstacleIn, reasonFor, unreadable } from '../../api/failures';
import type { Content } from '../../api/decode';
import { MISSING, type Loaded } from '../../api/loaded';
import { t } from '../../words/language';
import type { FileSystem } from '../model/file-system';
import { isSame } from '../model/uris';
import type { Disk } from '../platform/platform';

/** The texts in tabs or on show, as strings. VS Code keeps a document open for minutes after its tab has closed. */
export function shownTexts(): Set<string> {
  const inputs = vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ input }) => input));
  const inTabs = inputs.flatMap((input) => (input instanceof vscode.TabInputText ? input.uri : []));
  return new Set([...inTabs, ...vscode.window.visibleTextEditors.map(({ document }) => document.uri)].map(String));
}

export function openDocumentAt(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => isSame(document.uri, uri));
}

/** Nothing if the file is gone, is not text, or is too large for an extension to be given. */
export function openText(uri: vscode.Uri): Thenable<vscode.TextDocument | undefined> {
  return vscode.workspace.openTextDocument(uri).then(undefined, () => undefined);
}

/** Nothing where there is no such file or folder. */
export function statOf(uri: vscode.Uri): Thenable<vscode.FileStat | undefined> {
  return vscode.workspace.fs.stat(uri).then(undefined, () => undefined);
}

/** Local files go straight to the disk, since `workspace.fs` asks the window about each. */
export function diskOf({ scheme }: vscode.Uri): Disk | undefined {
  return scheme === 'file' ? platform.disk : undefined;
}

export const fileSystem: FileSystem = {
  hasFolder: ({ scheme }) => vscode.workspace.fs.isWritableFileSystem(scheme) === true,

  unsavedText(uri) {
    const document = openDocumentAt(uri);
    return document && (document.isDirty || !hasProvider(uri)) ? document.getText() : undefined;
  },

  shownText(uri) {
    const document = openDocumentAt(uri);
    return document && shownTexts().has(String(document.uri)) ? document.getText() : undefined;
  },

  hasUnsavedEdits: (uri) => openDocumentAt(uri)?.isDirty === true,

  async load(uri) {
    return diskOf(uri)?.load(uri.fsPath) ?? (hasProvider(uri) ? loadThroughProvider(uri).catch(unreadable) : MISSING);
  },

  async list(folder) {
    const entries = await vscode.workspace.fs.readDirectory(folder).then(undefined, () => []);
    return entries.flatMap(([name, type]) => (type & vscode.FileType.File ? name : []));
  },

  async write(uri, content) {
    const document = openDocumentAt(uri);
    if (document?.isDirty) return replaceAndSave(document, content);
    const disk = diskOf(uri);
    if (disk) return disk.write(uri.fsPath, content);
    // Other file systems take a file in one call, whereas their renames may delete the target first.
    return vscode.workspace.fs.writeFile(
      uri,
      typeof content === 'string' ? new TextEncoder().encode(content) : content,
    );
  },

  async rename(from, to) {
    // As an edit, so that the file's editors and their unsaved text go along.
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(from, to);
    if (!(await vscode.workspace.applyEdit(edit))) throw new Error(t('editor.notRenamed'));
  },

  reasonFor,

  // The whole folder is watched, because a file's name may hold characters that mean something in a pattern.
  watch: (folder, listener) => watchPattern(new vscode.RelativePattern(folder, '*'), listener),
};

export function watchPattern(pattern: vscode.GlobPattern, listener: (uri: vscode.Uri) => void): vscode.Disposable {
  const watcher = vscode.workspace.createFileSystemWatcher(pattern);
  const events = [watcher.onDidCreate, watcher.onDidChange, watcher.onDidDelete];
  return vscode.Disposable.from(...events.map((event) => event(listener)), watcher);
}

function hasProvider({ scheme }: vscode.Uri): boolean {
  return vscode.workspace.fs.isWritableFileSystem(scheme) !== undefined;
}

async function loadThroughProvider(uri: vscode.Uri): Promise<Loaded> {
  const { type, size, permissions = 0 } = await vscode.workspace.fs.stat(uri);
  const is = (kind: vscode.FileType) => (): boolean => (type & kind) !== 0;
  const obstacle = obstacleIn({ isFile: is(vscode.FileType.File), isDirectory: is(vscode.FileType.Directory), size });
  const isReadOnly = (permissions & vscode.FilePermission.Readonly) !== 0;
  return obstacle ?? { content: await vscode.workspace.fs.readFile(uri), isReadOnly };
}

async function replaceAndSave(document: vscode.TextDocument, content: Content): Promise<void> {
  if (typeof content !== 'string') throw new Error(t('editor.hasUnsavedEdits'));
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, new vscode.Range(0, 0, document.lineCount, 0), content);
  if (!(await vscode.workspace.applyEdit(edit)) || !(await document.save())) throw new Error(t('editor.notSaved'));
}
