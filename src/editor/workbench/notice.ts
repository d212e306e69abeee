import * as vscode from 'vscode';
import { reasonFor } from '../../api/failures';
import type { Problem } from '../../core/formats/problem';
import type { Translation } from '../../words/catalogue/catalogue';
import { t } from '../../words/language';
import { withoutLinks } from '../../words/plain-text';
import { say } from '../../words/say';
import { openFile } from './places';
import { editorRange } from './text-places';

/** Something to tell the user, and what they can do about it. */
export interface Notice {
  readonly severity: 'info' | 'warning' | 'error';
  readonly message: string;
  readonly actions?: readonly Action[];
}

export interface Action {
  /** Code knows a button by this, never by its title. */
  readonly id: keyof Translation<'buttons'>;
  readonly title: string;
  /** Resolves to what to say next, if anything. */
  run(): Thenable<Notice | void> | void;
}

export function action(id: Action['id'], run: Action['run']): Action {
  return { id, title: t(`buttons.${id}`), run };
}

/** A button for one of our commands, on the file wherever that is by then. The command shows its own notice. */
export function commandAction(id: Action['id'], command: string, file?: { readonly uri: vscode.Uri }): Action {
  return action(id, async () => void (await vscode.commands.executeCommand(`floodthaw.${command}`, file?.uri)));
}

/** A button for any command, VS Code's own included. */
export function executeAction(id: Action['id'], command: string, ...parameters: unknown[]): Action {
  return action(id, async () => void (await vscode.commands.executeCommand(command, ...parameters)));
}

/** No button where the problem has no place. An ambiguous file has one more, to choose its reading. */
export function goTo(file: { readonly uri: vscode.Uri }, { range, message }: Problem): Action[] {
  const selection = range && editorRange(range);
  const choose = message.code === 'ambiguous' ? [commandAction('readAs', 'readAs', file)] : [];
  return selection ? [...choose, action('goToProblem', () => openFile(file.uri, { selection }))] : [];
}

export function info(message: string, ...actions: Action[]): Notice {
  return { severity: 'info', message, actions };
}

export function warning(message: string, ...actions: Action[]): Notice {
  return { severity: 'warning', message, actions };
}

export function failure(message: string, ...actions: Action[]): Notice {
  return { severity: 'error', message, actions };
}

/** Shows what some work has to say, without waiting for the user, who may never answer. */
export function notify(log: vscode.LogOutputChannel, work: Thenable<Notice | void> | Notice | void): void {
  const { showInformationMessage, showWarningMessage, showErrorMessage } = vscode.window;
  const shows = { info: showInformationMessage, warning: showWarningMessage, error: showErrorMessage };
  Promise.resolve(work)
    .then(async (notice) => {
      const pressed = notice && (await shows[notice.severity](withoutLinks(notice.message), ...(notice.actions ?? [])));
      if (pressed) notify(log, pressed.run());
    })
    .catch((error: Error) => {
      log.error(error);
      notify(log, failure(say(reasonFor(error))));
    });
}
