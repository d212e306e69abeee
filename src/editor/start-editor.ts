import * as vscode from 'vscode';
import { platform } from '#platform';
import { languageOf, speak } from '../words/language';
import { registerCommands } from './commands';
import { createFeatures, type Features } from './features';
import { Model } from './model/model';
import { reportEvents } from './workbench/events';
import { fileSystem } from './workbench/file-system';
import { configuredStart } from './workbench/settings';

export interface Editor {
  readonly model: Model;
  readonly features: Features;
  readonly storage: string;
}

/** Only listens: no file is read, and no thread or process starts, until a puzzle is on show or asked about. */
export function startEditor(context: vscode.ExtensionContext): Editor {
  speak(languageOf(vscode.env.language), platform.catalogue);
  const log = vscode.window.createOutputChannel('Flood & Thaw', { log: true });
  const { storageUri, ...ports } = platform.portsFor(context, log);
  const model = new Model({
    ...ports,
    storageFailed: (error) => log.error(error),
    fileSystem,
    startOf: configuredStart,
    stateOf: (key) => context.globalState.get(key),
  });
  // The model hears of each event before any feature does.
  context.subscriptions.push(log, model, reportEvents(model.workspace));
  const features = createFeatures(model, context, storageUri, log);
  context.subscriptions.push(registerCommands(model, features, log));
  return { model, features, storage: storageUri.fsPath };
}
