import * as vscode from 'vscode';
import { lineOfCell, rangeOfCell } from '../../core/formats/cell-map';
import { isSame } from '../model/uris';
import type { PuzzleView } from '../model/puzzle-view';
import { openText } from '../workbench/file-system';
import { editorsOf, openWith, textUriOf } from '../workbench/places';
import { editorRange, lineReader } from '../workbench/text-places';

/** Selects a cell in the puzzle's text. The focus stays in the preview, so that its keys keep working. */
export async function revealCell(
  { file, current }: PuzzleView,
  cell: number,
  preview: vscode.WebviewPanel,
): Promise<void> {
  if (!current) return;
  // An extension is not given the text of a very large file, so there the line has to do.
  const text = await openText(file.uri);
  const start = { line: lineOfCell(current.cellMap, cell) ?? 1, column: 1 };
  const range = (text && rangeOfCell(current.cellMap, cell, lineReader(text))) ?? { start, end: start };
  await showText(file.uri, preview, { selection: editorRange(range), preserveFocus: true });
}

/** Scrolls to a collection's puzzle wherever its text is visible. It opens nothing, and leaves the cursor where it is. */
export async function revealPart(view: PuzzleView): Promise<void> {
  await view.settled();
  const { part, current } = view;
  if (!part) return;
  const range = new vscode.Range(part.line - 1, 0, (current?.cellMap.lines.at(-1) ?? part.line) - 1, 0);
  for (const editor of editorsOf(view.file.uri))
    editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

export async function revealProblem(
  { file, doubt, error = doubt }: PuzzleView,
  preview: vscode.WebviewPanel,
): Promise<void> {
  await showText(file.uri, preview, { selection: error?.range && editorRange(error.range) });
}

/** Where the text is open already, if that does not hide the preview, and otherwise beside it. */
function showText(
  uri: vscode.Uri,
  preview: vscode.WebviewPanel,
  options: vscode.TextDocumentShowOptions,
): Thenable<unknown> {
  const isText = (tab: vscode.Tab | undefined): boolean => isSame(textUriOf(tab), uri);
  const others = vscode.window.tabGroups.all.filter(({ viewColumn }) => viewColumn !== preview.viewColumn);
  const group =
    others.find(({ activeTab }) => isText(activeTab)) ?? others.find(({ tabs }) => tabs.some(isText)) ?? others[0];
  const viewColumn = group?.viewColumn ?? vscode.ViewColumn.Beside;
  return openWith(uri, 'default', { ...options, viewColumn });
}
