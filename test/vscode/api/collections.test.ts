import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../harness/eventually.mjs';
import { COLLECTION, COLLECTION_SOLUTION } from '../puzzles';
import { at, buttons, features, read, run, solvers, useEditor, write } from './editor';

const table = () => features.results.content()!.rows.map(({ cells }) => `${cells.name}: ${cells.result}`);

/** The lens that names the puzzle, on each line that has one. */
async function lenses(uri) {
  const all = await vscode.commands.executeCommand<vscode.CodeLens[]>('vscode.executeCodeLensProvider', uri);
  return Object.fromEntries(
    all
      .filter(({ command }) => command.title.startsWith('Puzzle'))
      .map(({ range, command }) => [range.start.line + 1, command.title]),
  );
}

describe('A file of several puzzles', () => {
  useEditor();

  it('is solved into a table and one solution file', async () => {
    const notice = await run('solve', write('set.txt', COLLECTION));
    assert.equal(notice.message, 'Solved 3 puzzles: 8 moves in total, proven optimal.');
    assert.deepEqual(table(), ['set.txt #1: 4 moves', 'set.txt #2: 3 moves', 'set.txt #3: 1 move']);
    assert.equal(read('set.txt.solution.csv'), COLLECTION_SOLUTION);
    assert.equal(solvers().length, 1);
  });

  it('offers to save its solutions while it is untitled', async () => {
    const { document } = await vscode.window.showTextDocument(
      await vscode.workspace.openTextDocument({ content: COLLECTION }),
    );
    const notice = await run('solve', document.uri);
    assert.equal(notice.message, `${document.uri.path}: 3 solutions found. They are not saved.`);
    assert.equal(buttons(notice)[0], 'Save As…');
    assert.equal(features.results.content()!.summary, 'No solution is saved yet. 1 puzzle needs attention.');
  });

  it('has a lens for each, and tints the one that holds the cursor', async () => {
    write('set.txt.solution.csv', '0,2,0,1\n\n1\n');
    const editor = await vscode.window.showTextDocument(write('set.txt', COLLECTION));
    const tinted = () => [...new Set(features.annotations.editors.get(editor)?.ranges.map(({ line }) => line + 1))];
    await eventually(async () =>
      assert.deepEqual(await lenses(at('set.txt')), {
        1: 'Puzzle 1 of 3 · 4×4, 3 colours · 4 moves, proven optimal',
        6: 'Puzzle 2 of 3 · 4×4, 3 colours · Not solved yet',
        11: 'Puzzle 3 of 3 · 4×4, 2 colours · 1 move, proven optimal',
      }),
    );
    await eventually(() => assert.deepEqual(tinted(), [1, 2, 3, 4]));
    await run('showPart', at('set.txt'), 2);
    await eventually(() => assert.deepEqual(tinted(), [11, 12, 13, 14]));
    editor.selection = new vscode.Selection(6, 0, 6, 0);
    await eventually(() => assert.deepEqual(tinted(), [6, 7, 8, 9]));
  });

  it('is checked against an answer a line', async () => {
    const files = [write('set.txt', COLLECTION), write('mine.txt', '0 2 0 1\n1 2\n1\n')];
    const notice = await run('checkSolution', files[0], files);
    assert.match(notice.message, /Wrong: 1 of 3 answers\. Line 2: The moves end with 4 cells left/);
    await eventually(() =>
      assert.deepEqual(
        vscode.languages.getDiagnostics(at('mine.txt')).map(({ range }) => range.start.line + 1),
        [2],
      ),
    );
  });
});
