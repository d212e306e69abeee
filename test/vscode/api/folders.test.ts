import assert from 'node:assert/strict';
import fs from 'node:fs';
import * as vscode from 'vscode';
import { eventually } from '../harness/eventually.mjs';
import { EXAMPLE, EXAMPLE_SOLUTION, floods, hardGrid, LAKE, movesIn } from '../puzzles';
import { at, buttons, edit, features, files, model, read, run, set, solvers, useEditor, write } from './editor';

const SHORT_ROW = '0,1,2,3\n0,1,1\n0,1,2,3\n1,1,2,3\n';

const table = () => features.results.content()!;
const states = () => table().rows.map(({ cells, state }) => `${cells.name}: ${state}`);
const titles = (list) => list.map(({ title }) => title);
const click = (id: string, row?: number) => features.results.act({ type: 'press', run: table().run, row, id });

describe('Solve Folder', () => {
  useEditor();

  it('solves what is a puzzle, at any depth and past a bad file, in one process', async () => {
    for (const name of ['g10.csv', 'g2.csv', '.git/g.csv', 'node_modules/g.csv']) write(name, EXAMPLE);
    write('g3.csv', SHORT_ROW);
    write('lakes/case.in.1', LAKE);
    write('people.csv', 'name,age\nAda,36\n');
    write('old.solution.csv', EXAMPLE);
    fs.symlinkSync(at('.').fsPath, at('loop').fsPath, 'junction');
    const notice = await run('solveFolder', at('.'));
    assert.match(
      notice.message,
      /^Solved 3 of 4 files: 8 moves in total, proven optimal\. Cannot solve g3\.csv, line 2/,
    );
    assert.deepEqual(buttons(notice), ['Show Results']);
    assert.deepEqual(states(), ['g2.csv: proven', 'g3.csv: error', 'g10.csv: proven', 'lakes/case.in.1: proven']);
    assert.match(table().footnote, /^Skipped 1 file .*: people\.csv$/);
    assert.equal(read('g10.solution.csv'), EXAMPLE_SOLUTION);
    assert.equal(solvers().length, 1);
  });

  it('takes each file of a mixed selection once, with its unsaved text', async () => {
    const selection = [
      at('a'),
      await edit(write('a/g.csv', 'notes'), EXAMPLE).then(({ uri }) => uri),
      write('l', LAKE),
    ];
    const started = [];
    const listening = model.solving.onDidStart(({ file }) => started.push(file.name));
    await run('solveFolder', selection[0], selection).finally(() => listening.dispose());
    assert.deepEqual(started, ['g.csv', 'l']);
    assert.deepEqual(states(), ['a/g.csv: proven', 'l: proven']);
    assert.equal(read('a/g.solution.csv'), EXAMPLE_SOLUTION);
  });

  it('says so when there is no puzzle, and starts nothing', async () => {
    write('empty/notes.txt', 'Feed the swans.\n');
    assert.match((await run('solveFolder', at('empty'))).message, /^empty: Nothing in this folder looks like/);
    assert.deepEqual([solvers().length, table()], [0, undefined]);
  });

  it("replaces neither the user's file nor another puzzle's solution, and a row follows its remedy", async () => {
    write('a', LAKE);
    write('a.csv', EXAMPLE);
    write('b.csv', EXAMPLE);
    write('b.solution.csv', 'my notes');
    await run('solveFolder', at('.'));
    assert.deepEqual(states(), ['a: proven', 'a.csv: warning', 'b.csv: warning']);
    assert.equal(
      table().rows[1].remark,
      '4 moves, proven optimal. Not saved. a.solution.csv holds the solution of a (2 days).',
    );
    assert.match(read('a.solution.csv'), /^days/);
    assert.equal(read('b.solution.csv'), 'my notes');

    assert.deepEqual(titles(table().rows[2].remedies), ['Replace', 'Save As…', 'Open Unsaved']);
    await click('replace', 2);
    await eventually(() =>
      assert.deepEqual([states()[2], read('b.solution.csv')], ['b.csv: proven', EXAMPLE_SOLUTION]),
    );
    await edit(at('b.csv'), '0,1\n1,3\n');
    await eventually(() =>
      assert.deepEqual([states()[2], table().rows[2].cells.result], ['b.csv: warning', 'not solved']),
    );
  });

  it('Stop keeps the best so far, and the rest can be solved later', async () => {
    write('a.csv', hardGrid());
    write('b.csv', hardGrid(71, 6)); // no other test solves it, so it cannot be remembered
    const ended = run('solveFolder', at('.'));
    await eventually(() => assert.deepEqual(states(), ['a.csv: solving', 'b.csv: waiting']));
    await click('stop');
    assert.match((await ended).message, /^Solved 1 of 2 files: \d+ moves in total, 1 grid not proven optimal\.$/);
    assert.ok(floods(hardGrid(), read('a.solution.csv')));
    assert.deepEqual(titles(table().actions), ['Solve the Rest', 'Keep Searching']);
    await click('solveRest');
    assert.deepEqual(states(), ['a.csv: unproven', 'b.csv: proven']);
  });

  it('goes on in a new process when the solver dies', async () => {
    write('a.csv', hardGrid());
    write('b.csv', EXAMPLE);
    const ended = run('solveFolder', at('.'));
    await eventually(() => assert.equal(states()[0], 'a.csv: solving'));
    solvers()[0].kill('SIGKILL');
    await ended;
    assert.deepEqual(states(), ['a.csv: warning', 'b.csv: proven']);
    assert.ok(floods(hardGrid(), read('a.solution.csv')));
  });

  it('starts no process for a grid whose proof is stored, and nor does Solve', async () => {
    const grid = hardGrid(3, 12); // too hard for the bound that needs no search
    await run('solve', write('first.csv', grid));
    assert.match((await run('solve', at('first.csv'))).message, /proven optimal\. Kept/);
    write('copy.csv', grid);
    await run('solveFolder', at('.'));
    assert.deepEqual(states(), ['copy.csv: proven', 'first.csv: proven']);
    assert.deepEqual([read('copy.solution.csv'), solvers().length], [read('first.solution.csv'), 1]);
  });

  it('keeps no check waiting, and goes on when one is stopped from its lens', async () => {
    write('set/a.csv', hardGrid());
    write('set/b.csv', EXAMPLE);
    void run('solveFolder', at('set'));
    await eventually(() => assert.deepEqual(states(), ['a.csv: solving', 'b.csv: waiting']));

    write('hard.csv', hardGrid(2));
    const answer = write('hard.solution.csv', '0\n1\n2\n3\n4\n5\n'.repeat(60));
    const checked = run('checkSolution', answer);
    const stop = await eventually(async () => {
      const lenses = await vscode.commands.executeCommand<vscode.CodeLens[]>('vscode.executeCodeLensProvider', answer);
      assert.match(lenses[2].command.title, /more than the best found/);
      assert.match(lenses[1].command.title, /Stop Searching/);
      return lenses[1].command;
    });
    await vscode.commands.executeCommand(stop.command, ...(stop.arguments ?? []));
    assert.deepEqual(buttons(await checked), ['Open Preview', 'Search Longer']);

    // A whole check later, a run that had been stopped too would have ended.
    write('easy.csv', EXAMPLE);
    const { message } = await run('checkSolution', write('easy.solution.csv', '2\n0\n1\n2\n0\n'));
    assert.match(message, /1 more than the optimum/);
    assert.deepEqual(states(), ['a.csv: solving', 'b.csv: waiting']);
  });

  it('feeds one solver files that are larger together than it reads ahead [long]', async () => {
    const padded = (last) => `${`${'70'.padEnd(2 ** 10 - 1)},`.repeat(56)}${last}\n`.repeat(57);
    const selection = Array.from({ length: 9 }, (_, at) => write(`${at}.csv`, padded(at)));
    assert.match((await run('solve', selection[0], selection)).message, /^Solved 9 puzzles: 9 moves/);
    assert.deepEqual([solvers().length, files().length], [1, 18]);
  });
});

describe('The table of a folder', () => {
  useEditor();
  const results = () => table().rows.map(({ state, cells }) => `${state}: ${cells.result}`);

  /** Nothing says when a watcher has started, so a change is repeated until it is heard. */
  function readsAfter(change: () => unknown, ...expected: string[]) {
    change();
    const repeating = setInterval(change, 1000);
    return eventually(() => assert.deepEqual(results(), expected)).finally(() => clearInterval(repeating));
  }

  it('agrees with the files after a second run is stopped', async () => {
    write('a.csv', hardGrid());
    write('b.csv', hardGrid(2));
    await set('timeLimit', 0.1);
    await run('solveFolder', at('.')).finally(() => set('timeLimit', 50));

    const ended = run('solveFolder', at('.'));
    await eventually(() => assert.deepEqual(states(), ['a.csv: solving', 'b.csv: waiting']));
    await click('stop');
    const { message } = await ended;
    const [a, b] = ['a', 'b'].map((name) => movesIn(read(`${name}.solution.csv`)).length);
    assert.deepEqual(results(), [`unproven: ${a} moves`, `unproven: ${b} moves`]);
    assert.equal(table().totals[0].result, `${a + b} moves`);
    assert.match(message, new RegExp(`^Solved 2 .*: ${a + b} moves in total`));
  });

  // Not in a subfolder: on Linux, VS Code may never watch one that is made together with its parent.
  it('follows a solution or a puzzle that is changed, mended or deleted', async () => {
    write('a.csv', EXAMPLE);
    await run('solveFolder', at('.'));
    await readsAfter(() => write('a.solution.csv', '0\n'), 'warning: not saved');
    await readsAfter(() => write('a.solution.csv', EXAMPLE_SOLUTION), 'proven: 4 moves');
    await readsAfter(() => write('a.csv', SHORT_ROW), 'error: not solved');
    await readsAfter(() => write('a.csv', EXAMPLE), 'proven: 4 moves');

    fs.rmSync(at('a.solution.csv').fsPath);
    await eventually(() => assert.deepEqual(results(), ['warning: not saved']));
    await click('save', 0);
    await eventually(() => assert.deepEqual(results(), ['proven: 4 moves']));
    fs.rmSync(at('a.csv').fsPath);
    await eventually(() => assert.deepEqual(results(), ['error: not solved']));
  });

  it('does not count a solution that could not be saved', async () => {
    const name = 'n'.repeat(250); // leaves no room for ".solution.csv"
    write('a.csv', '0,1\n1,1\n');
    write(name, EXAMPLE);
    assert.match((await run('solveFolder', at('.'))).message, /^Solved 1 of 2 files: 1 move in total.*Could not write/);
    assert.deepEqual([results(), table().totals[0].result], [['proven: 1 move', 'error: not saved'], '1 move']);
    assert.deepEqual(titles(table().rows[1].remedies), ['Save As…', 'Open Unsaved']);
  });
});

describe('The badge', () => {
  useEditor();
  const badge = async (name: string) => (await features.badges.provideFileDecoration(at(name)))?.tooltip;

  it('is on a puzzle exactly while the file beside it solves it, and starts no process', async () => {
    for (const name of ['good', 'wrong', 'none']) write(`${name}.csv`, EXAMPLE);
    write('people.csv', 'name,age\nAda,36\n');
    for (const name of ['good', 'people']) write(`${name}.solution.csv`, EXAMPLE_SOLUTION);
    write('wrong.solution.csv', '0\n2\n');
    write('lake', LAKE);
    write('lake.solution.csv', '2\n');
    assert.deepEqual(await Promise.all(['good.csv', 'lake'].map(badge)), ['Solved: 4 moves', 'Solved: 2 days']);
    for (const name of ['wrong.csv', 'none.csv', 'people.csv', 'good.solution.csv']) {
      assert.equal(await badge(name), undefined, name);
    }
    await set('startCell', 'top-right');
    const elsewhere = await badge('good.csv');
    await set('startCell', undefined);
    assert.equal(elsewhere, undefined);

    write('lake', '1 3\nLXL\n');
    assert.equal(await badge('lake'), undefined);
    await edit(at('good.csv'), hardGrid());
    assert.equal(await badge('good.csv'), undefined);
    await vscode.commands.executeCommand('workbench.action.files.revert');
    await eventually(async () => assert.equal(await badge('good.csv'), 'Solved: 4 moves'));
    assert.equal(solvers().length, 0);
  });
});
