import assert from 'node:assert/strict';
import fs from 'node:fs';
import * as vscode from 'vscode';
import { eventually } from '../harness/eventually.mjs';
import { EXAMPLE } from '../puzzles';
import { at, edit, files, run, services, useEditor, write } from './editor';

describe('A puzzle that is on show', () => {
  useEditor();
  let following;
  const follow = (uri) => (following = services.livePuzzles.follow(services.documents.get(uri))).live;
  afterEach(() => following?.dispose());

  it('picks up a solution file, and writes none', async () => {
    write('grid.solution.csv', '2\n0\n1\n2\n0\n');
    const live = follow(write('grid.csv', EXAMPLE));
    await eventually(() => assert.deepEqual(live.solution?.answer.moves, [2, 0, 1, 2, 0]));
    assert.equal(live.portrait.description, '4×4, 3 colours');
    assert.deepEqual(files(), ['grid.csv', 'grid.solution.csv']);
  });

  it('keeps its last picture through a bad edit, and marks a solution that no longer fits', async () => {
    const live = follow(write('grid.csv', '0,1\n1,1\n'));
    await run('solve', at('grid.csv'));
    await eventually(() => assert.equal(live.solution?.summary, '1 move, proven optimal'));

    await edit(at('grid.csv'), '0,1\n1\n');
    await eventually(() => assert.equal(live.error?.range.start.line, 2));
    assert.deepEqual([live.portrait.description, live.isCurrent], ['2×2, 2 colours', false]);

    await edit(at('grid.csv'), '0,1\n1,2\n');
    await eventually(() => assert.deepEqual([live.error, live.solution, live.run?.moves], [undefined, undefined, [1]]));

    await edit(at('grid.csv'), '0,1\n0,1\n');
    await eventually(() => assert.deepEqual([live.solution?.cost, live.run?.isStale], [1, false]));
  });

  it('remembers a proof for the same content in another file', async () => {
    const grid = '0,1,2,3,0\n2,3,1,0,1\n1,0,3,2,3\n3,2,0,1,2\n0,3,2,3,1\n';
    await run('solve', write('first.csv', grid));
    fs.copyFileSync(at('first.solution.csv').fsPath, at('second.solution.csv').fsPath);
    const live = follow(write('second.csv', grid));
    await eventually(() => assert.match(live.solution?.summary, /proven optimal/));
  });

  it('follows a file that is not open as it is rewritten and deleted', async () => {
    const live = follow(write('lake.txt', '1 3\nLXL\n'));
    await eventually(() => assert.equal(live.portrait?.description, '1×3 lake'));
    // Nothing says when a watcher has started, so the change is repeated until it is heard.
    const rewriting = setInterval(() => write('lake.txt', '1 4\nLXXL\n'), 400);
    await eventually(() => assert.equal(live.portrait.description, '1×4 lake')).finally(() => clearInterval(rewriting));
    await vscode.workspace.fs.delete(at('lake.txt'));
    await eventually(() => assert.match(live.error?.message, /deleted/));
  });
});
