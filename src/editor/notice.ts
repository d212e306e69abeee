import * as vscode from 'vscode';
import { reasonFor } from './documents/files';

/** Something to tell the user, and what they can do about it. */
export interface Notice {
  readonly severity: 'info' | 'warning' | 'error';
  readonly message: string;
  readonly actions?: readonly Action[];
}

export interface Action {
  readonly title: string;
  /** Resolves to what to say next, if anything. */
  run(): Thenable<Notice | void> | void;
}

/** Shows a notice without waiting for the user, who may never answer it. */
export function notify(log: vscode.LogOutputChannel, { severity, message, actions = [] }: Notice): void {
  const { showInformationMessage, showWarningMessage, showErrorMessage } = vscode.window;
  const show = { info: showInformationMessage, warning: showWarningMessage, error: showErrorMessage }[severity];
  Promise.resolve(show(withoutLinks(message), ...actions))
    .then((action) => action?.run())
    .then((next) => next && notify(log, next))
    .catch((error: Error) => {
      log.error(error);
      notify(log, { severity: 'error', message: reasonFor(error) });
    });
}

/** A notification makes a link of `[a](command:b)`, even in a file's name. A space of no width keeps it text. */
export function withoutLinks(text: string): string {
  return text.replaceAll('](', ']\u200b(');
}

/** A button for one of our commands. The command shows its own notice. */
export function commandAction(title: string, command: string, subject?: { readonly uri: vscode.Uri }): Action {
  return { title, run: async () => void (await vscode.commands.executeCommand(`floodthaw.${command}`, subject?.uri)) };
}
