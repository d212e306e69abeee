// New Puzzle: one list of all the ways to make one.
import * as vscode from 'vscode';
import { t } from '../../words/language';

/** Each is a command of its own, to which a key can be bound. */
const WAYS = [
  { command: 'newGrid', icon: 'table' },
  { command: 'newLake', icon: 'map' },
  { command: 'newGridToOrder', icon: 'target' },
  { command: 'newLakeToOrder', icon: 'calendar' },
  { command: 'paintNewPuzzle', icon: 'edit' },
  { command: 'readPicture', icon: 'device-camera' },
] as const;

export async function chooseWayToCreate(): Promise<void> {
  const items = WAYS.map(({ command, icon }) => ({
    command,
    label: t(`creating.${command}`),
    description: t(`creating.${command}Detail`),
    iconPath: new vscode.ThemeIcon(icon),
  }));
  const options = { title: t('creating.title'), placeHolder: t('creating.whichWay'), matchOnDescription: true };
  const picked = await vscode.window.showQuickPick(items, options);
  if (picked) await vscode.commands.executeCommand(`floodthaw.${picked.command}`);
}
