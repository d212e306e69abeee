import * as vscode from 'vscode';
import { inNaturalOrder } from '../../api/folder-search';
import type { Chosen } from '../../api/scoring/files';
import { t } from '../../words/language';
import { withoutIcons } from '../../words/plain-text';
import type { TrackedFile } from '../model/tracked-files';
import { folderOf } from '../model/uris';

interface Item extends vscode.QuickPickItem {
  readonly uri?: vscode.Uri;
  readonly dialog?: vscode.OpenDialogOptions;
}

/** On Windows and Linux, one dialog cannot take both files and folders. */
function browseItems(): Item[] {
  return [
    { label: t('answers.browseFolders'), dialog: { canSelectFolders: true, canSelectFiles: false } },
    { label: t('answers.browseFiles'), dialog: {} },
  ].map((item) => ({ ...item, iconPath: new vscode.ThemeIcon('folder-opened'), alwaysShow: true }));
}

/** Offers folders, then files, and a dialog for any other. Empty if the user gives up. */
export async function pickAddresses(
  placeholder: string,
  offered: readonly Chosen<TrackedFile>[],
  canSelectMany: boolean,
): Promise<readonly vscode.Uri[]> {
  const items = offered
    .toSorted(
      (a, b) => Number(b.isFolder) - Number(a.isFolder) || inNaturalOrder(a.address.uri.path, b.address.uri.path),
    )
    .map(({ address: { uri, name }, isFolder }) => ({
      label: withoutIcons(name || uri.path),
      description: withoutIcons(vscode.workspace.asRelativePath(uri).slice(0, -name.length - 1)),
      iconPath: new vscode.ThemeIcon(isFolder ? 'folder' : 'file'),
      uri,
    }));
  const picked = await pick({ placeholder, canSelectMany, items: [...items, ...browseItems()] });
  const [uris, dialog] = [picked.flatMap(({ uri }) => uri ?? []), picked.find((item) => item.dialog)?.dialog];
  if (!dialog) return uris;
  const defaultUri = offered.length > 0 ? folderOf(offered[0].address.uri) : undefined;
  const options = { ...dialog, title: placeholder, openLabel: t('answers.choose'), canSelectMany, defaultUri };
  const browsed = await vscode.window.showOpenDialog(options);
  return browsed ? [...uris, ...browsed] : [];
}

/** Unlike `showQuickPick`, it takes the item under the cursor if none is ticked, and opens a dialog without an OK. */
function pick(
  options: Pick<vscode.QuickPick<Item>, 'placeholder' | 'canSelectMany' | 'items'>,
): Promise<readonly Item[]> {
  const picker = Object.assign(vscode.window.createQuickPick<Item>(), options, {
    title: t('answers.scoreTitle'),
    matchOnDescription: true,
  });
  return new Promise<readonly Item[]>((resolve) => {
    picker.onDidAccept(() => {
      const items = picker.selectedItems.length > 0 ? picker.selectedItems : picker.activeItems;
      if (items.length > 0) resolve(items);
    });
    picker.onDidChangeSelection((items) => {
      // Ticking all ticks the dialogs too, and means only the rest.
      const addresses = items.filter(({ uri }) => uri);
      if (items.length - addresses.length === 1) resolve(items);
      else if (addresses.length < items.length) picker.selectedItems = addresses;
    });
    picker.onDidHide(() => resolve([]));
    picker.show();
  }).finally(() => picker.dispose());
}
