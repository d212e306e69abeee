import * as vscode from 'vscode';
import { Analyst } from '../analysis/analyst';
import { Ledger } from './documents/ledger';
import { PuzzleDocuments } from './documents/puzzle-documents';
import { SolutionFiles } from './documents/solution-files';
import { SolveQueue } from './solving/solve-queue';

/** The parts that a window has one of. */
export interface Services {
  readonly log: vscode.LogOutputChannel;
  readonly analyst: Analyst;
  readonly documents: PuzzleDocuments;
  readonly solutionFiles: SolutionFiles;
  readonly queue: SolveQueue;
}

export function createServices(context: vscode.ExtensionContext): Services {
  const dist = context.asAbsolutePath('dist');
  const log = vscode.window.createOutputChannel('Flood & Thaw', { log: true });
  const analyst = new Analyst(dist);
  const documents = new PuzzleDocuments(analyst);
  const solutionFiles = new SolutionFiles(analyst, new Ledger(context.globalStorageUri, log));
  const queue = new SolveQueue(dist, log);
  context.subscriptions.push(log, analyst, documents, queue);
  return { log, analyst, documents, queue, solutionFiles };
}
