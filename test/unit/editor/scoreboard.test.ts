import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { URI } from 'vscode-uri';
import { addressesOf, type Scoreboard } from '../../../src/editor/model/scoreboard';
import { loadFile } from '../../../src/host/files';
import { BRIEF, given, GRID, hardGrid, LONGER_MOVES, MOVES, NEEDS_PROOF } from './window';
import { owned, pathOf, UNLIMITED, until, Window } from './window';

/** Every colour in turn floods any of these grids, at great length. */
const ROUNDS = Array.from({ length: 600 }, (_, move) => move % 6).join('\n');

async function follow(window: Window, names: string[]): Promise<Scoreboard> {
  const list = async (folder: URI) =>
    fs.readdirSync(folder.fsPath, { withFileTypes: true }).map((entry) => ({
      name: entry.name,
      address: URI.file(path.join(folder.fsPath, entry.name)),
      isFolder: entry.isDirectory(),
    }));
  const addresses = addressesOf({ list, head: (uri) => loadFile(uri.fsPath) }, window.model.workspace.files);
  const [puzzles, ...answers] = names.map((name) => ({
    address: window.file(name),
    isFolder: fs.statSync(pathOf(name)).isDirectory(),
  }));
  const board = owned(window.model.followScores({ puzzles, answers }, addresses));
  await board.read();
  return board;
}

async function rows(board: Scoreboard) {
  await board.settled();
  return board.scores()!.rows.map(({ answer, status, moves }) => `${answer?.name ?? '-'} ${moves ?? status}`);
}

/** The stage and the number of searches of each job from now on. */
function jobsOf(board: Scoreboard): Set<string> {
  const seen = new Set<string>();
  board.onDidChange(() => board.search && seen.add(`${board.search.stage} ${board.search.count}`));
  return seen;
}

test('a grid is searched once for all its answers and copies, and so is an answer for its mistake', async () => {
  given({ 'p/1.csv': NEEDS_PROOF, 'p/2.csv': NEEDS_PROOF, 'p/3.csv': hardGrid() });
  given({ 'a/1.out': ROUNDS, 'a/2.out': ROUNDS, 'a/3.out': '0', 'b/1.out': `1\n${ROUNDS}` });
  const window = new Window();
  const board = await follow(window, ['p', 'a', 'b']);
  const jobs = jobsOf(board);
  expect(board.scores()!.totals[0]).toEqual(expect.not.objectContaining({ excess: expect.anything() }));
  await board.compare('all', UNLIMITED);
  expect([...jobs]).toEqual(['best 1', 'mistakes 2']);
  expect(board.scores()!.totals[0]).toMatchObject({ moves: 1200, best: 34, gap: 0, excess: 1166 });
  expect(board.scores()!.rows.filter(({ mistake }) => mistake)).toHaveLength(3);
  expect(board.openScopes()).toEqual([]);

  const later = await follow(await window.reload(), ['p', 'a']);
  expect([later.scores()!.rows[0].excess, later.openScopes()]).toEqual([583, ['mistakes']]);
});

test('it follows edits, new files, deletions, renames and the start cell, and starts no search', async () => {
  given({ 'p/1.csv': GRID, 'p/2.csv': GRID, 'a/1.out': MOVES });
  const window = new Window();
  const board = await follow(window, ['p', 'a']);
  expect(await rows(board)).toEqual(['1.out 4', '- missing']);
  window.type('a/1.out', LONGER_MOVES);
  given({ 'a/2.txt': MOVES });
  expect(await rows(board)).toEqual(['1.out 5', '2.txt 4']);
  window.unsaved.clear();
  given({ 'a/1.out': undefined });
  await window.rename('a', 'b');
  await window.rename('b/2.txt', 'b/1.txt');
  expect(await rows(board)).toEqual(['1.txt 4', '- missing']);
  window.start = 'top-right';
  window.model.workspace.noteSettingChange(() => true);
  expect(await rows(board)).toEqual(['1.txt wrong', '- missing']);
  expect(window.processes).toBe(0);
});

test('a stop keeps the best so far, begins no further stage, and leaves the rest to be searched alone', async () => {
  given({ 'p/1.csv': GRID, 'p/2.csv': hardGrid(1), 'p/3.csv': hardGrid(2) });
  given({ 'a/1.out': LONGER_MOVES, 'a/2.out': ROUNDS, 'a/3.out': ROUNDS });
  const board = await follow(new Window(), ['p', 'a']);
  const jobs = jobsOf(board);
  const compared = board.compare('all', UNLIMITED);
  await until(board.onDidChange, () => board.scores()!.rows[1].excess);
  board.search!.job.stop();
  await compared;
  expect(board.scores()!.rows.map(({ excess }) => excess !== undefined)).toEqual([true, true, false]);
  expect([[...jobs], board.openScopes()]).toEqual([['best 3'], ['rest', 'mistakes']]);
  await board.compare('rest', BRIEF);
  expect([[...jobs][1], board.openScopes()[0]]).toEqual(['best 1', 'all']);
});

test('an answer that is edited during the search does not get the old one’s mistake', async () => {
  given({ 'g.csv': GRID, 'a.txt': LONGER_MOVES, 'b.txt': LONGER_MOVES });
  const window = new Window();
  const board = await follow(window, ['g.csv', 'a.txt', 'b.txt']);
  const compared = board.compare('all', UNLIMITED);
  window.type('a.txt', MOVES);
  await Promise.all([compared, board.settled()]);
  expect(board.scores()!.rows.map(({ excess, mistake }) => [excess, mistake?.move])).toEqual([
    [0, undefined],
    [1, 1],
  ]);
});

test('closing the table ends its search and its watches', async () => {
  given({ 'g.csv': hardGrid(), 'a/x.txt': ROUNDS });
  const window = new Window();
  const board = await follow(window, ['g.csv', 'a']);
  const compared = board.compare('all', UNLIMITED);
  board.dispose();
  await compared;
  expect([window.model.jobs.all, window.watchers.size]).toEqual([[], 0]);
});
