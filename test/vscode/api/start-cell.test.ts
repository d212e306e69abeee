import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../harness/eventually.mjs';
import { floods, hardGrid, movesIn } from '../puzzles';
import { at, model, press, read, run, set, startSolving, useEditor, write } from './editor';

describe('The start cell', () => {
  useEditor();
  afterEach(() => set('startCell', undefined));

  it('is followed by solving, the picture, the hover and the check of a solution', async () => {
    const grid = write('grid.csv', '0,1,2\n0,1,2\n0,1,2\n');
    await run('solve', grid);
    await vscode.window.showTextDocument(at('grid.solution.csv'), { preview: false });
    await vscode.window.showTextDocument(grid, { preview: false });
    const following = model.views.share(model.workspace.files.get(grid));
    const faults = () => vscode.languages.getDiagnostics(at('grid.solution.csv')).map(({ message }) => message);
    try {
      await eventually(() => assert.equal(following.view.shown?.is, 'best'));

      await set('startCell', 'bottom-right');
      await eventually(() =>
        assert.deepEqual([following.view.parsed.picture.start, following.view.shown.is], [8, 'stale']),
      );
      await eventually(() => assert.match(faults().join(), /The moves end with 3 cells left/));

      await press(await run('solve', grid), 'Replace');
      assert.equal(read('grid.solution.csv'), '1\n0\n');
      await eventually(async () => {
        const [hover] = await vscode.commands.executeCommand(
          'vscode.executeHoverProvider',
          grid,
          new vscode.Position(0, 4),
        );
        assert.match(hover.contents[0].value.replaceAll('&nbsp;', ' '), /Flooded from the start/);
      });
    } finally {
      following.dispose();
    }
  });

  it('is refused by name where it lies outside the grid', async () => {
    await set('startCell', '9,9');
    const { message } = await run('solve', write('grid.csv', '0,1\n1,1\n'));
    assert.match(
      message,
      /The start cell, row 9, column 9, is outside this 2×2 grid\. Change the setting floodthaw\.startCell/,
    );
  });

  it('has a best solution of its own, which replaces that of another start only on request', async () => {
    const grid = write('grid.csv', hardGrid());
    const solveBriefly = async () => (await startSolving(grid)).stop();
    await solveBriefly();
    const first = read('grid.solution.csv');

    await set('startCell', 'bottom-right');
    const there = await solveBriefly();
    assert.match(
      there.message,
      new RegExp(`Not saved\\. .* of ${movesIn(first).length} moves from the start cell top-left`),
    );
    assert.equal(read('grid.solution.csv'), first);
    await press(there, 'Replace');
    const second = read('grid.solution.csv');
    assert.notEqual(second, first);

    await set('startCell', undefined);
    await run('openSolution', grid);
    assert.equal(vscode.window.activeTextEditor?.document.getText(), first);
    const back = await solveBriefly();
    assert.match(back.message, /Not saved\. .* from the start cell bottom-right/);
    assert.equal(read('grid.solution.csv'), second);
    await press(back, 'Replace');
    assert.ok(floods(hardGrid(), read('grid.solution.csv')));
    assert.ok(movesIn(read('grid.solution.csv')).length <= movesIn(first).length);
  });
});
