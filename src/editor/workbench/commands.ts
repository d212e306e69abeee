import * as vscode from 'vscode';
import { t } from '../../words/language';
import type { Job } from '../model/jobs';

const contextKeys = new Map<string, string>();

/** Each change has the window work out all its menus again, so a value that it has already is not sent. */
export function setContext(key: string, value: unknown): void {
  if (contextKeys.get(key) !== String(value))
    void vscode.commands.executeCommand('setContext', `floodthaw.${key}`, value);
  contextKeys.set(key, String(value));
}

/** A link to one of our commands, for a lens or the status bar. */
export function link(title: string, tooltip: string, command: string, ...parameters: unknown[]): vscode.Command {
  return { title, tooltip, command: `floodthaw.${command}`, arguments: parameters };
}

/** A link may still be on show for a moment after its job has ended. */
const LINGER_MILLISECONDS = 5000;
const stoppable = new WeakSet<Job>();

/**
 * It stops this job and no other. Each job has a command of its own, since VS Code forgets a link with arguments whenever
 * it is drawn again, and a click that is under way then fails.
 */
export function stopLink(title: string, job: Job): vscode.Command {
  const stop = link(title, t(job.kind === 'solve' ? 'editor.stopSolving' : 'editor.stopSearching'), `stopJob${job.id}`);
  if (!stoppable.has(job)) {
    const command = vscode.commands.registerCommand(stop.command, () => job.stop());
    void job.done.then(() => setTimeout(() => command.dispose(), LINGER_MILLISECONDS));
    stoppable.add(job);
  }
  return stop;
}

export function createStatusItem(id: string, priority?: number): vscode.StatusBarItem {
  const item = vscode.window.createStatusBarItem(`floodthaw.${id}`, vscode.StatusBarAlignment.Left, priority);
  return Object.assign(item, { name: 'Flood & Thaw' });
}

/** Without a link, the item is hidden. */
export function showLink(item: vscode.StatusBarItem, command: vscode.Command | undefined): void {
  if (!command) return item.hide();
  // Setting the same link again would lose a click too.
  if (typeof item.command !== 'object' || targetOf(item.command) !== targetOf(command)) item.command = command;
  const { title, tooltip } = command;
  // VS Code would read an icon out by its English name.
  const label = [title.replace(/\$\([\w~-]+\)/g, '').trim(), tooltip].filter(Boolean).join(', ');
  Object.assign(item, { text: title, tooltip, accessibilityInformation: { label } }).show();
}

function targetOf({ command, arguments: parameters }: vscode.Command): string {
  return `${command} ${String(parameters)}`;
}
