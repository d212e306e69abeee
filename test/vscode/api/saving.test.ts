import assert from 'node:assert/strict';
import fs from 'node:fs';
import * as vscode from 'vscode';
import { eventually } from '../harness/eventually.mjs';
import { EXAMPLE, EXAMPLE_SOLUTION, LAKE } from '../puzzles';
import { at, buttons, edit, files, press, read, rename, run, solvers, useEditor, write } from './editor';

describe('Nothing is lost', () => {
  useEditor();

  it('an existing solution is kept as it was written if it is as short', async () => {
    write('grid.solution.csv', '0, 2, 0, 1');
    const notice = await run('solve', write('grid.csv', EXAMPLE));
    assert.equal(notice.message, 'grid.csv: 4 moves, proven optimal. Kept grid.solution.csv, which is as good.');
    assert.equal(read('grid.solution.csv'), '0, 2, 0, 1');
  });

  it('our own file is replaced without a question, until someone changes it', async () => {
    await run('solve', write('grid.csv', '0,1\n1,1\n'));
    await run('solve', write('grid.csv', EXAMPLE));
    assert.equal(read('grid.solution.csv'), EXAMPLE_SOLUTION);

    write('grid.solution.csv', '2\n0\n1\n2\n0\n');
    const notice = await run('solve', at('grid.csv'));
    assert.deepEqual(buttons(notice), ['Replace', 'Save As…', 'Open Unsaved']);
    assert.equal(read('grid.solution.csv'), '2\n0\n1\n2\n0\n');
    await press(notice, 'Replace');
    assert.equal(read('grid.solution.csv'), EXAMPLE_SOLUTION);
  });

  it('a late Replace does not write the solution of a puzzle that has changed since', async () => {
    write('grid.solution.csv', 'my notes');
    const notice = await run('solve', write('grid.csv', EXAMPLE));
    write('grid.csv', '0,1\n1,1\n');
    assert.match((await press(notice, 'Replace')).message, /the puzzle has changed/);
    assert.equal(read('grid.solution.csv'), 'my notes');
  });

  it('unsaved edits are replaced only on request, and can be brought back', async () => {
    await run('solve', write('grid.csv', '0,1\n1,1\n'));
    const document = await edit(at('grid.solution.csv'), 'half a thought');
    const notice = await run('solve', write('grid.csv', EXAMPLE));
    assert.match(notice.message, /has unsaved edits/);
    assert.equal(read('grid.solution.csv'), '1\n');

    await press(notice, 'Replace');
    assert.equal(read('grid.solution.csv'), EXAMPLE_SOLUTION);
    await vscode.commands.executeCommand('undo');
    assert.equal(document.getText(), 'half a thought');
  });

  it('a solution that cannot be written is offered elsewhere, even after the notice has gone', async () => {
    fs.mkdirSync(at('grid.solution.csv').fsPath);
    const notice = await run('solve', write('grid.csv', EXAMPLE));
    assert.match(notice.message, /4 moves, proven optimal\. Could not write grid\.solution\.csv\. This is a folder/);
    assert.deepEqual(buttons(notice), ['Save As…', 'Open Unsaved']);
    assert.deepEqual(files(), ['grid.csv', 'grid.solution.csv']);

    await run('openSolution', at('grid.csv'));
    assert.equal(vscode.window.activeTextEditor?.document.getText(), EXAMPLE_SOLUTION);
  });

  it('Open Solution says when there is none, and when the file no longer fits', async () => {
    const grid = write('grid.csv', EXAMPLE);
    assert.equal((await run('openSolution', grid)).message, 'grid.csv has no solution yet.');
    write('grid.solution.csv', '1\n');
    assert.match((await run('openSolution', grid)).message, /does not solve grid\.csv/);
    write('grid.solution.csv', EXAMPLE_SOLUTION);
    assert.equal(await run('openSolution', grid), undefined);
  });

  it('the solution of a.csv gives way to that of a only on request, and comes back without a search', async () => {
    await run('solve', write('a.csv', EXAMPLE));
    const notice = await run('solve', write('a', LAKE));
    assert.match(notice.message, /Not saved\. a\.solution\.csv holds the solution of a\.csv \(4 moves\)/);
    assert.equal(read('a.solution.csv'), EXAMPLE_SOLUTION);
    await press(notice, 'Replace');

    const back = await run('solve', at('a.csv'));
    assert.match(read('a.solution.csv'), /^days/);
    await press(back, 'Replace');
    assert.deepEqual([read('a.solution.csv'), solvers().length], [EXAMPLE_SOLUTION, 2]);
  });

  it('our own file is replaced only on request once it is read-only', async () => {
    await run('solve', write('grid.csv', '0,1\n1,1\n'));
    fs.chmodSync(at('grid.solution.csv').fsPath, 0o444);
    const notice = await run('solve', write('grid.csv', EXAMPLE));
    assert.match(notice.message, /Not saved\. grid\.solution\.csv is read-only/);
    assert.equal(read('grid.solution.csv'), '1\n');
    await press(notice, 'Replace');
    assert.equal(read('grid.solution.csv'), EXAMPLE_SOLUTION);
  });
});

describe('A puzzle that is renamed in VS Code', () => {
  useEditor();
  const holds = (...names: string[]) => eventually(() => assert.deepEqual(files(), names));

  it('takes its solution file along, into another folder too, where it is still ours', async () => {
    await run('solve', write('grid.csv', '0,1\n1,1\n'));
    await rename('grid.csv', 'board.csv');
    await holds('board.csv', 'board.solution.csv');
    await rename('board.csv', 'deep/board.txt');
    await holds('deep');
    assert.equal(read('deep/board.txt.solution.csv'), '1\n');

    await run('solve', write('deep/board.txt', EXAMPLE));
    assert.equal(read('deep/board.txt.solution.csv'), EXAMPLE_SOLUTION);
  });

  it('leaves its solution file behind if the new name is taken', async () => {
    write('grid.csv', EXAMPLE);
    write('grid.solution.csv', EXAMPLE_SOLUTION);
    write('board.solution.csv', 'my notes');
    await rename('grid.csv', 'board.csv');
    // Saving waits for whatever else is being done to the same file.
    assert.deepEqual(buttons(await run('solve', at('board.csv'))), ['Replace', 'Save As…', 'Open Unsaved']);
    assert.deepEqual([read('grid.solution.csv'), read('board.solution.csv')], [EXAMPLE_SOLUTION, 'my notes']);
  });
});
