// How the API tests drive the extension.
import assert from 'node:assert/strict';
import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import fs from 'node:fs';
import * as vscode from 'vscode';
import type { Solution } from '../../../src/core/puzzles/solution';
import type { Features } from '../../../src/editor/features';
import type { Model } from '../../../src/editor/model/model';
import type { Notice } from '../../../src/editor/workbench/notice';
import type { FromProcess } from '../../../src/host/solver/protocol';
import { CATALOGUES } from '../../../src/words/catalogue/all';
import { speak } from '../../../src/words/language';
import { eventually } from '../harness/eventually.mjs';

// A test's bundle has its own copy of the words that it imports.
speak('en', (language) => CATALOGUES[language]);

export let model: Model;
export let features: Features;
/** The extension's own folder. */
export let storage: string;
let folder: vscode.Uri;
let children: ChildProcess[] = [];
const reports = new WeakMap<ChildProcess, Solution[]>();

/** Call inside a `describe`. Each test gets a folder of its own, and leaves nothing open, running or remembered. */
export function useEditor(): void {
  before(async () => {
    subscribe('child_process', noteChild);
    const extension = vscode.extensions.all.find(({ packageJSON }) => packageJSON.name === 'floodthaw');
    ({ model, features, storage } = (await extension!.activate()).start());
    await set('timeLimit', 50);
    await set('threads', 1);
  });
  after(() => unsubscribe('child_process', noteChild));
  beforeEach(async () => {
    await model.stored();
    fs.rmSync(`${storage}/solutions.2`, { recursive: true, force: true });
    folder = vscode.Uri.file(fs.mkdtempSync(`${vscode.workspace.workspaceFolders![0].uri.fsPath}/case-`));
    children = [];
  });
  afterEach(async () => {
    await run('stop');
    await eventually(() => assert.ok(model.jobs.all.length + model.solving.active.length === 0));
    await eventually(async () => {
      if (!vscode.window.tabGroups.all.some(({ tabs }) => tabs.length > 0)) return;
      await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
      assert.fail('An editor is still open.');
    });
    await vscode.commands.executeCommand('notifications.clearAll');
    // The badges would otherwise go on learning from its solution files.
    fs.rmSync(folder.fsPath, { recursive: true, maxRetries: 5 });
  });
}

function noteChild(message: unknown): void {
  const child = (message as { process: ChildProcess }).process;
  if (children.includes(child)) return;
  children.push(child);
  reports.set(child, []);
  child.on('message', (all: FromProcess[]) => {
    for (const news of solvers().includes(child) ? all : [])
      if (news.type === 'improved') reportsOf(child).push(news.solution);
  });
}

/** The solutions that a solver process has reported, in order. */
export const reportsOf = (solver: ChildProcess) => reports.get(solver)!;

/** The solver processes that this test has caused. */
export const solvers = () => children.filter(({ spawnargs }) => spawnargs?.at(-1)?.endsWith('solver.js'));

export const set = (name: string, value: unknown) =>
  vscode.workspace.getConfiguration('floodthaw').update(name, value, vscode.ConfigurationTarget.Global);

export const at = (name: string) => vscode.Uri.joinPath(folder, name);
export const read = (name: string) => fs.readFileSync(at(name).fsPath, 'utf8');
export const files = () => fs.readdirSync(folder.fsPath).sort();

export function write(name: string, content: string | Uint8Array): vscode.Uri {
  fs.mkdirSync(vscode.Uri.joinPath(at(name), '..').fsPath, { recursive: true });
  fs.writeFileSync(at(name).fsPath, content);
  return at(name);
}

/** Types over a file's whole text, without saving. */
export async function edit(uri: vscode.Uri, text: string): Promise<vscode.TextDocument> {
  const { document } = await vscode.window.showTextDocument(uri, { preview: false });
  const change = new vscode.WorkspaceEdit();
  change.replace(uri, new vscode.Range(0, 0, document.lineCount, 0), text);
  assert.ok(await vscode.workspace.applyEdit(change));
  return document;
}

/** Runs one of our commands, and resolves to the notice that it showed. */
export const run = async (command: string, ...parameters: unknown[]) =>
  vscode.commands.executeCommand<Notice>(`floodthaw.${command}`, ...parameters);

export const buttons = ({ actions = [] }: Notice) => actions.map(({ title }) => title);

export const press = async (notice: Notice, button: string) =>
  (await notice.actions!.find(({ title }) => title === button)!.run()) as Notice;

export const solveOf = (uri: vscode.Uri) => model.solving.activeOf(model.workspace.files.get(uri));

/** As the Explorer does it. */
export async function rename(from: string, to: string) {
  const change = new vscode.WorkspaceEdit();
  change.renameFile(at(from), at(to));
  assert.ok(await vscode.workspace.applyEdit(change));
}

/** Starts a long solve and waits for its first solution. `stop` resolves to what the user is told. */
export async function startSolving(uri: vscode.Uri, command = 'solve') {
  const ended = run(command, uri);
  await eventually(() => assert.ok(solveOf(uri)?.running.size));
  return { ended, stop: () => run('stop').then(() => ended) };
}
