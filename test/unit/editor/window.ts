// The real model on real files, with a few lines in the place of VS Code. Each test gets fresh folders.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished } from 'vitest';
import { URI } from 'vscode-uri';
import { reasonFor } from '../../../src/api/failures';
import { MISSING } from '../../../src/api/loaded';
import type { Limits } from '../../../src/api/request';
import type { FileSystem } from '../../../src/editor/model/file-system';
import { Model } from '../../../src/editor/model/model';
import type { Disposable } from '../../../src/editor/model/signal';
import { loadFile, writeAtomically } from '../../../src/host/files';
import { threadAnalyst } from '../../../src/host/analysis/start';
import { processSolver } from '../../../src/host/solver/client';
import { diskFolder } from '../../../src/host/storage';

const DIST = path.resolve('dist');

export const GRID = '1,2,0,0\n0,1,1,0\n2,2,0,1\n0,0,0,1\n';
export const MOVES = '0\n2\n0\n1\n';
export const LONGER_MOVES = '2\n0\n1\n2\n0\n';
export const LAKE = '1 5\nLXXXL\n';

export const released = (name: string) => fs.readFileSync(`test/fixtures/release-1/${name}`, 'utf8');
/** Both have an optimum of 17, and a bound of 15 without a search. */
export const [NEEDS_PROOF, ALSO_NEEDS_PROOF] = ['proven', 'watched'].map((name) => released(`puzzles/${name}.csv`));

/** Far too large to prove, so that its search runs until it is stopped. */
export function hardGrid(seed = 1, size = 40): string {
  const colour = () => (seed = (seed * 48271) % 2147483647) % 6;
  return Array.from({ length: size }, () => `${Array.from({ length: size }, colour).join(',')}\n`).join('');
}

/** A search with these limits ends with a proof, or when it is stopped. */
export const UNLIMITED: Limits = { seconds: 3600, threads: 1, megabytes: 128 };
export const BRIEF: Limits = { ...UNLIMITED, seconds: 0.05 };

let root: string;
beforeEach(() => void (root = fs.mkdtempSync(path.join(os.tmpdir(), 'floodthaw-'))));
let windows: Window[] = [];
afterEach(async () => {
  const closing = windows;
  windows = [];
  for (const window of closing) await window.close();
  fs.rmSync(root, { recursive: true });
  expect(closing.flatMap(({ errors }) => errors)).toEqual([]);
});

export const pathOf = (name: string) => path.join(root, name);
export const uriOf = (name: string) => (name.startsWith('untitled:') ? URI.parse(name) : URI.file(pathOf(name)));
export const read = (name: string) => (fs.existsSync(pathOf(name)) ? fs.readFileSync(pathOf(name), 'utf8') : undefined);

/** Writes files, or deletes those without a text, and tells the windows that watch their folders. */
export function given(files: Record<string, string | undefined>): void {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(pathOf(name)), { recursive: true });
    if (text === undefined) fs.rmSync(pathOf(name));
    else fs.writeFileSync(pathOf(name), text);
    for (const { folder, listener } of windows.flatMap(({ watchers }) => [...watchers])) {
      if (folder.fsPath === path.dirname(uriOf(name).fsPath)) listener(uriOf(name));
    }
  }
}

/** Resolves as soon as `holds`, which is tried at each event. */
export function until(event: (listener: () => void) => Disposable, holds: () => unknown): Promise<void> {
  return new Promise((resolve) => {
    const look = () => holds() && (subscription.dispose(), resolve());
    const subscription = event(look);
    look();
  });
}

export function owned<Part extends Disposable>(part: Part): Part {
  onTestFinished(() => part.dispose());
  return part;
}

/** All the windows of a test share one storage folder. */
export class Window {
  readonly unsaved = new Map<string, string>();
  /** The texts that have a tab. */
  readonly tabs = new Map<string, string>();
  readonly watchers = new Set<{ folder: URI; listener(uri: URI): void }>();
  readonly errors: Error[] = [];
  /** How many solver processes it has started. */
  processes = 0;
  start?: string;
  isDiskFull = false;

  private readonly fileSystem: FileSystem = {
    hasFolder: ({ scheme }) => scheme === 'file',
    unsavedText: (uri) => this.unsaved.get(String(uri)),
    shownText: (uri) => this.tabs.get(String(uri)),
    hasUnsavedEdits: (uri) => this.unsaved.has(String(uri)),
    load: async (uri) => (uri.scheme === 'file' ? loadFile(uri.fsPath) : MISSING),
    list: (folder) => fs.promises.readdir(folder.fsPath).catch(() => []),
    write: async (uri, content) => {
      if (this.isDiskFull) throw new Error('no space left on device');
      await writeAtomically(uri.fsPath, content);
      this.unsaved.delete(String(uri));
    },
    // It would replace a file, so that a test shows whether the model looks first.
    rename: (from, to) => fs.promises.rename(from.fsPath, to.fsPath),
    reasonFor,
    watch: (folder, listener) => {
      const watcher = { folder, listener };
      this.watchers.add(watcher);
      return { dispose: () => this.watchers.delete(watcher) };
    },
  };

  readonly model: Model;

  constructor(version1Bounds: [string, number][] = []) {
    this.model = new Model({
      solver: processSolver(DIST, (line) => (this.processes += Number(line.code === 'processStarted'))),
      analyst: threadAnalyst(DIST),
      storage: diskFolder(pathOf('storage')),
      storageFailed: (error) => this.errors.push(error),
      fileSystem: this.fileSystem,
      startOf: () => this.start,
      stateOf: (key) => ({ 'provenBounds.1': version1Bounds })[key],
    });
    windows.push(this);
  }

  file = (name: string) => this.model.workspace.files.get(uriOf(name));

  type(name: string, text: string): void {
    this.unsaved.set(String(uriOf(name)), text);
    this.model.workspace.noteChange(uriOf(name), true);
  }

  async status(name: string) {
    return (await this.model.puzzles.inspect(this.file(name))).status;
  }

  async best(name: string) {
    return this.model.puzzles.best(await this.status(name));
  }

  async view(name: string) {
    const { view } = owned(this.model.views.share(this.file(name)));
    await view.settled();
    return view;
  }

  begin(names: string[], limits = UNLIMITED) {
    return this.model.solving.start(names.map(this.file), limits);
  }

  async solveAll(names: string[], limits = UNLIMITED) {
    const solves = await this.begin(names, limits);
    await Promise.all(solves.map(({ ended }) => ended));
    return solves;
  }

  async solve(name: string, limits = UNLIMITED) {
    return (await this.solveAll([name], limits))[0];
  }

  /** Returns the solution files that stayed behind. */
  rename(from: string, to: string) {
    fs.renameSync(pathOf(from), pathOf(to));
    const moves = [{ from: uriOf(from), to: uriOf(to) }];
    this.model.workspace.noteMoves(moves);
    return this.model.saver.followMoves(moves);
  }

  /** The next window finds only what this one has stored. */
  async reload(): Promise<Window> {
    await this.model.stored();
    return new Window();
  }

  async close(): Promise<void> {
    const { jobs, solving } = this.model;
    for (const job of jobs.all) job.stop();
    await Promise.all([...jobs.all.map(({ done }) => done), ...solving.active.map(({ ended }) => ended)]);
    await this.model.stored();
    this.model.dispose();
  }
}
