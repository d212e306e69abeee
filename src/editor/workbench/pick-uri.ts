import * as vscode from 'vscode';
import { t } from '../../words/language';
import { withoutIcons } from '../../words/plain-text';
import { nameOf } from '../model/uris';
import type { Action } from './notice';

interface Item extends vscode.QuickPickItem {
  readonly uri?: vscode.Uri;
  readonly run?: Action['run'];
}

/** Offers files or folders, each once and with where it is, a dialog for any other, and `otherWays` to go on instead. */
export async function pickUri(
  placeHolder: string,
  uris: readonly vscode.Uri[],
  whereIs: (uri: vscode.Uri) => string,
  dialog: vscode.OpenDialogOptions,
  otherWays: readonly Action[] = [],
): Promise<vscode.Uri | undefined> {
  const iconPath = dialog.canSelectFolders ? new vscode.ThemeIcon('folder') : vscode.ThemeIcon.File;
  const items = [...new Map(uris.map((uri) => [String(uri), uri])).values()].map((uri) => ({
    label: withoutIcons(nameOf(uri) || uri.path),
    description: withoutIcons(whereIs(uri)),
    iconPath,
    uri,
  }));
  const browse = { label: t('editor.browse'), iconPath: new vscode.ThemeIcon('folder-opened'), alwaysShow: true };
  const ways = otherWays.map(({ title, run }) => ({
    label: title,
    iconPath: new vscode.ThemeIcon('arrow-right'),
    run,
  }));
  // Enter takes the likeliest file, and a long list must not hide the other ways.
  const all: Item[] = [...items.slice(0, 1), ...ways, ...items.slice(1), browse];
  const picked: Item | undefined =
    all.length > 1 ? await vscode.window.showQuickPick(all, { placeHolder, matchOnDescription: true }) : browse;
  await picked?.run?.();
  return picked === browse ? (await vscode.window.showOpenDialog(dialog))?.[0] : picked?.uri;
}
