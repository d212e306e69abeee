import * as vscode from 'vscode';
import { reasonFor } from '../../api/failures';
import type { FromPreview } from '../../webview/preview/messages';
import { t } from '../../words/language';
import { paragraph } from '../../words/paragraph';
import { writeFailure } from '../../words/problems';
import type { TrackedFile } from '../model/tracked-files';
import { nameOf, stemOf } from '../model/uris';
import { fileSystem } from '../workbench/file-system';
import { action, failure, info, type Notice } from '../workbench/notice';
import { openFile, savingFolder } from '../workbench/places';

type Image = Extract<FromPreview, { type: 'saveImage' }>;

const FORMATS = {
  png: { title: 'images.pngDialog', kind: 'images.pngFile', suffix: '', extension: 'png' },
  gif: { title: 'images.gifDialog', kind: 'images.gifFile', suffix: '', extension: 'gif' },
  graph: { title: 'images.graphDialog', kind: 'images.dotFile', suffix: '-graph', extension: 'dot' },
  tree: { title: 'images.treeDialog', kind: 'images.dotFile', suffix: '-tree', extension: 'dot' },
} as const;

/** Asks where to save an image or a graph of a puzzle, and writes it there. */
export async function saveImage(file: TrackedFile, image: Image): Promise<Notice | undefined> {
  const { format, bytes, step, remark } = image;
  const { title, kind, suffix, extension } = FORMATS[format];
  const name = `${stemOf(file.uri)}${suffix}${step === undefined ? '' : `-step-${step}`}.${extension}`;
  const uri = await vscode.window.showSaveDialog({
    title: t(title),
    defaultUri: vscode.Uri.joinPath(savingFolder(file.uri), name),
    filters: { [t(kind)]: [extension] },
  });
  if (!uri) return undefined;
  try {
    await fileSystem.write(uri, bytes);
  } catch (error) {
    const saveAs = action('saveAs', () => saveImage(file, image));
    return failure(writeFailure(nameOf(uri), reasonFor(error)), saveAs);
  }
  const open = action('open', () => openFile(uri));
  return info(paragraph([t('editor.saved', { name: nameOf(uri) }), remark]), open);
}
