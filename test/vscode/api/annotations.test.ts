import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { LAKE_COLOURS, floodColour } from '../../../src/core/puzzles/palette';
import { eventually } from '../harness/eventually.mjs';
import { EXAMPLE, EXAMPLE_SOLUTION, LAKE } from '../puzzles';
import { buttons, edit, features, run, set, useEditor, write } from './editor';

let editor: vscode.TextEditor;

async function show(name: string, text: string) {
  editor = await vscode.window.showTextDocument(write(name, text), { preview: false });
  await eventually(() => assert.notEqual(ranges().length, 0));
}

function showSolved() {
  write('grid.solution.csv', EXAMPLE_SOLUTION);
  return show('grid.csv', EXAMPLE);
}

const ranges = () => features.annotations.editors.get(editor)?.ranges ?? [];
const ask = (provider: string, ...parameters: unknown[]) =>
  vscode.commands.executeCommand<never[]>(`vscode.execute${provider}Provider`, editor.document.uri, ...parameters);
const lens = async () => (await ask('CodeLens')).map(({ command }) => command.title);
const hover = async (line: number, character: number) =>
  (await ask('Hover', new vscode.Position(line, character)))[0]?.contents[0].value.split('  \n');

/** The lines that have ranges, with each cell replaced by what `name` makes of its range. */
function picture(name) {
  const lines = [...new Set(ranges().map(({ line }) => line))].map((line) =>
    editor.document.lineAt(line).text.replace(/[^,]/g, (_, at) => {
      return name(ranges().find((range) => range.line === line && range.start <= at && at < range.end));
    }),
  );
  return lines.join(' ');
}

const among = (palette) => (range) => Object.keys(palette).find((key) => `${palette[key]}` === `${range?.tint}`);
const colour = among([0, 1, 2].map((each) => floodColour(each, 3)));
const { ice, route, water } = LAKE_COLOURS;
const terrain = among({ X: ice, '*': route, a: water[1], b: water[2], '~': water[3] });
const label = (range) => range.label ?? '_';
const shows = (name, expected: string) => eventually(() => assert.equal(picture(name), expected));

describe('A puzzle’s text', () => {
  useEditor();

  it('has a lens that follows its state', async () => {
    await show('grid.csv', EXAMPLE);
    assert.deepEqual(await lens(), ['Solve', 'Preview', '4×4, 3 colours · Not solved yet', 'Not a Puzzle']);
    assert.deepEqual(buttons(await run('nextStep')), ['Solve']);
    await run('solve');
    await run('nextStep');
    const titles = await lens();
    assert.deepEqual([titles[2], titles.at(-1)], ['4×4, 3 colours · 4 moves, proven optimal', 'Move 1 of 4']);
  });

  it('steps through the flood, keeps its step while hidden, and shows the heat map', async () => {
    await showSolved();
    await shows(colour, '1,2,0,0 0,1,1,0 2,2,0,1 0,0,0,1');
    await Promise.all([run('nextStep'), run('nextStep')]);
    await shows(colour, '2,2,0,0 2,1,1,0 2,2,0,1 0,0,0,1');
    const { uri } = editor.document;
    await show('lake.txt', LAKE);
    editor = await vscode.window.showTextDocument(uri);
    await shows(colour, '2,2,0,0 2,1,1,0 2,2,0,1 0,0,0,1');

    for (const command of ['lastStep', 'nextStep', 'previousStep']) await run(command);
    await shows(colour, '0,0,0,0 0,1,1,0 0,0,0,1 0,0,0,1');
    await run('toggleTimeline');
    await shows(label, '0,2,3,3 1,4,4,3 2,2,3,4 3,3,3,4');
    await run('firstStep');
    await shows(colour, '1,2,0,0 0,1,1,0 2,2,0,1 0,0,0,1');
    assert.deepEqual([editor.document.isDirty, editor.selection.active.character], [false, 0]);
  });

  it('thaws a lake, and shows its route', async () => {
    await show('lake.txt', '2 5\nLXXXL\nXXXXX\n');
    await shows(terrain, '*XXX* XXXXX');
    await run('nextStep');
    await shows(terrain, '*aXb* aXXXb');
    await run('nextStep');
    await shows(terrain, '***** ~~X~~');
    await run('toggleTimeline');
    await shows(label, '_121_ 12321');
    assert.deepEqual(await hover(2, 3), ['**Row 2, column 4**', 'Ice, in a sheet of 8 cells', 'Thaws on day 2']);
  });

  it('is never stale after an edit', async () => {
    await showSolved();
    assert.deepEqual(await hover(1, 2), [
      '**Row 2, column 2**',
      'Colour 1, in a region of 2 cells',
      'Flooded by move 4 of 4',
    ]);
    await edit(editor.document.uri, '0,1\n1\n');
    assert.deepEqual(ranges(), []);
    assert.equal(await hover(0, 0), undefined);
    assert.match((await lens())[2], /Cannot be read/);
    await edit(editor.document.uri, '2,1\n0,0\n');
    await shows(colour, '2,1 0,0');
  });

  it('draws only what is in view, in few colours, however many the grid has', async () => {
    const row = (first) => Array.from({ length: 600 }, (_, column) => first + column).join(',');
    const rows = Array.from({ length: 300 }, (_, index) => row(index)).join('\n');
    await show('grid.csv', `${rows}\n`);
    editor.selection = new vscode.Selection(250, 2000, 250, 2000);
    editor.revealRange(editor.selection);
    await eventually(() => assert.ok(ranges().some(({ line, start }) => line === 250 && start === 2000)));
    assert.ok(ranges().every(({ line }) => line > 150));
    assert.ok(ranges().length <= 8000);
    assert.ok(new Set(ranges().map(({ tint }) => tint)).size <= 216);
  });

  it('tints the part of a wrapped line that is in view', async () => {
    await show('lake.txt', `1 200000\nL${'X.'.repeat(99_999)}L\n`);
    const wrap = (value) => vscode.workspace.getConfiguration('editor').update('wordWrap', value, true);
    try {
      await wrap('on');
      await eventually(() => {
        editor.revealRange(new vscode.Range(1, 150_000, 1, 150_000), vscode.TextEditorRevealType.InCenter);
        assert.ok(ranges().some(({ start }) => start === 150_000));
      });
      assert.ok(ranges().length <= 8000);
    } finally {
      await wrap(undefined);
    }
  });

  it('loses all annotations to one toggle', async () => {
    await showSolved();
    try {
      await run('toggleAnnotations');
      await eventually(() => assert.deepEqual(ranges(), []));
      assert.deepEqual([await lens(), await hover(0, 0)], [[], undefined]);
      assert.deepEqual(buttons(await run('nextStep')), ['Turn On']);
      await run('toggleAnnotations');
      await shows(colour, '1,2,0,0 0,1,1,0 2,2,0,1 0,0,0,1');
    } finally {
      await set('annotations', undefined);
    }
  });

  it('takes no key that VS Code binds by default', async () => {
    const defaults = await vscode.workspace.openTextDocument(
      vscode.Uri.parse('vscode://defaultsettings/keybindings.json'),
    );
    const bindings = [...defaults.getText().matchAll(/"key": "(.+?)",\s+"command": "(.+?)"/g)];
    const ours = bindings.filter(([, , command]) => command.startsWith('floodthaw.')).map(([, key]) => key);
    assert.ok(ours.length >= 5);
    const taken = bindings.filter(
      ([, key, command]) => ours.includes(key.split(' ')[0]) && !command.startsWith('floodthaw.'),
    );
    assert.deepEqual(
      taken.map(([binding]) => binding),
      [],
    );
  });
});
