import assert from 'node:assert/strict';
import { generateClass } from '../../fixtures/class/generate.mjs';
import { eventually, workbench } from '../harness/ui.mjs';
import { EXAMPLE, EXAMPLE_SOLUTION } from '../puzzles';
import { acceptFileDialog } from './class';

const button = (name: string) => workbench.webview().getByRole('button', { name, exact: true });
const column = (name: string) => workbench.webview().locator(`tbody .${name}`).allTextContents();
const picker = () => workbench.page.locator('.quick-input-widget');
/** The hidden rows of the last list are reused for the next, with other texts. */
const pick = (text: string | RegExp) => workbench.quickPicks.filter({ hasText: text, visible: true }).first().click();

async function judgeOnPuzzles(programs: string | string[], kind: RegExp) {
  await workbench.rightClick(programs, 'Judge Programs…');
  await picker().getByPlaceholder('Which puzzle do they solve?').waitFor();
  await pick(kind);
  await pick('A folder of puzzles…');
  await pick('week3');
  await acceptFileDialog(/week3.$/);
}

describe('Judge Programs', () => {
  it('marks a class by one right-click, saves the marks and reports, and opens a failing input', async () => {
    for (const [name, text] of Object.entries(generateClass(6).files)) workbench.write(`class/${name}`, text);
    workbench.write('week3/1.txt', '1 3\nLXL\n');
    workbench.write('week3/2.txt', '3 5\nLXXXL\nXXXXX\nXXXXX\n');
    await judgeOnPuzzles('class', /lake/i);
    await workbench.dialog.getByText('Run 6 programs with your rights?').waitFor();
    await workbench.dialog.getByRole('button', { name: 'Run Programs' }).click();
    await button('Export CSV…').click({ timeout: 120_000 });
    assert.deepEqual(await column('verdict'), ['passed', 'passed', 'wrong', 'crashed', 'wrong format', 'not compiled']);
    await acceptFileDialog(/marks\.csv$/);
    assert.match(await workbench.read('marks.csv'), /^"class\/student3\.c","wrong",1,2,/m);
    await button('Save Reports…').click();
    await acceptFileDialog(/marks$/);
    assert.match(await workbench.read('marks/reports/student3.c.md'), /Expected: 2\nGot: +3/);
    await button('student3.c').click();
    await workbench.page.locator('.tab', { hasText: 'failing-lake.txt' }).waitFor();
    await eventually(async () => assert.match(await workbench.editor.innerText(), /^1\s5\sLXXXL/));
  });

  it('compares two selected versions, and judges them again after an edit [long]', async () => {
    const prints = (moves: string) => `console.log(${JSON.stringify(moves.trim())})`;
    workbench.write('week3/grid.csv', EXAMPLE);
    workbench.write('v1.js', prints('2\n0\n1\n2\n0'));
    workbench.write('v2.js', prints(EXAMPLE_SOLUTION));
    await judgeOnPuzzles(['v1.js', 'v2.js'], /Any moves that flood/);
    await workbench
      .webview()
      .getByText('week3/grid.csv: v1.js 5 moves (Move 1: play 0, not 2); v2.js 4 moves')
      .waitFor();
    assert.deepEqual(await column('over'), ['+1', '0']);
    workbench.write('v1.js', prints(EXAMPLE_SOLUTION));
    await button('Judge Again').click();
    await workbench.webview().getByText('They do not differ').waitFor();
  });

  it('counts every program’s verdict when the Testing view runs several [long]', async () => {
    workbench.write('a.js', ')');
    workbench.write('b.js', 'process.exit(1)');
    const programs = { 'a.js': { kind: 'lake' }, 'b.js': { kind: 'lake' } };
    workbench.write('.vscode/settings.json', JSON.stringify({ 'floodthaw.programs': programs }));
    await workbench.runCommand('Testing: Focus on Test Explorer View');
    await workbench.page.getByRole('treeitem', { name: /^b\.js/ }).waitFor();
    await workbench.runCommand('Test: Run All Tests');
    await workbench.notification('0 of 2 programs passed; 1 crashed, 1 not compiled.');
    await workbench.runCommand('View: Show Explorer');
  });
});
