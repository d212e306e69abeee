import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../harness/eventually.mjs';
import { COLLECTION, COLLECTION_SOLUTION, EXAMPLE, EXAMPLE_SOLUTION, hardGrid } from '../puzzles';
import { at, edit, features, files, model, rename, run, solvers, useEditor, write } from './editor';

const ROUNDS = Array.from({ length: 600 }, (_, move) => move % 6).join('\n');

const panel = () => features.scoreAnswers.panel;
const table = () => panel().content()!;
const rows = () => table().rows.map(({ cells }) => `${cells.answer}: ${cells.status} ${cells.excess}`.trim());
const open = (row: number) => panel().act({ type: 'open', run: table().run, row, keepsFocus: false });
const cursor = () => {
  const { document, selection } = vscode.window.activeTextEditor!;
  return [document.uri.path.split('/').at(-1), selection.active.line + 1];
};

function score(names: string[], command = 'scoreAnswers') {
  return run(command, at(names[0]), names.map(at));
}

describe('Score Answers', () => {
  useEditor();

  it('finds the puzzles in a selection, and its table follows an edit and a rename', async () => {
    write('contest/4x4.csv', EXAMPLE);
    write('contest/5.csv', EXAMPLE);
    const answer = write('v1/4x4.out', `1\n${EXAMPLE_SOLUTION}`);
    await score(['v1', 'contest'], 'checkSolution');
    assert.deepEqual(rows(), ['4x4.out: valid +1', 'v1: missing']);
    await open(1);
    assert.deepEqual(cursor(), ['5.csv', 1]);
    await (await edit(answer, EXAMPLE_SOLUTION)).save();
    write('v1/out5.txt', '9');
    await rename('v1', 'v2');
    await eventually(() => assert.deepEqual(rows(), ['4x4.out: valid 0', 'out5.txt: wrong']));
    await eventually(() => assert.equal(table().totals[0].answer, 'v2'));
    assert.deepEqual(files(), ['contest', 'v2']);
  });

  it('is what Check Solution does with three files, and a collection’s row opens its own line', async () => {
    write('boards.txt', COLLECTION);
    write('a.txt', COLLECTION_SOLUTION);
    write('b.txt', COLLECTION_SOLUTION.replace('1,2,0\n', '1,2\n'));
    await score(['a.txt', 'b.txt', 'boards.txt'], 'checkSolution');
    assert.equal(rows()[3], 'b.txt: wrong');
    await open(3);
    assert.deepEqual(cursor(), ['b.txt', 2]);
    assert.equal(features.answers.at(at('b.txt'))?.check?.is, 'wrong');
  });

  it('is where Check Solution leads with two answers, but not with a puzzle and its answer', async () => {
    write('grid.csv', EXAMPLE);
    write('ann.txt', EXAMPLE_SOLUTION);
    write('bob.txt', `1\n${EXAMPLE_SOLUTION}`);
    const isOneCheck = (...names: string[]) =>
      features.checkSolution.isOneCheck(names.map((name) => model.workspace.files.get(at(name))));
    assert.deepEqual([await isOneCheck('ann.txt', 'bob.txt'), await isOneCheck('ann.txt', 'grid.csv')], [false, true]);
  });

  it('stops with Stop Solving, and a row then opens without another search', async () => {
    write('grid.csv', hardGrid());
    write('class/ann.txt', ROUNDS);
    const ended = score(['grid.csv', 'class']);
    await eventually(() => assert.match(rows()[0], /valid \+\d+$/));
    await run('stop');
    await ended;
    assert.deepEqual(
      table().actions.map(({ id }) => id),
      ['keepSearching', 'findMistakes', 'exportCsv'],
    );
    await open(0);
    assert.deepEqual([cursor()[0], solvers().length, model.jobs.all], ['ann.txt', 1, []]);
  });
});
