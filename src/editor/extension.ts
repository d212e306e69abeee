import * as vscode from 'vscode';
import { annotateSolutions } from './checking/annotations';
import { registerCommands } from './commands';
import { createServices, type Services } from './services';
import { showStatus } from './status';

/** Only listens: no file is read, and no thread or process starts, until a puzzle is on show or asked about. */
export function activate(context: vscode.ExtensionContext): Services | undefined {
  const services = createServices(context);
  context.subscriptions.push(registerCommands(services), showStatus(services), annotateSolutions(services.attempts));
  // The tests may look inside. Other extensions may not, so that none comes to depend on it.
  return context.extensionMode === vscode.ExtensionMode.Production ? undefined : services;
}
