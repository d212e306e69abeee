import assert from 'node:assert/strict';
import fs from 'node:fs';
import { eventually, workbench } from '../harness/ui.mjs';
import { EXAMPLE, EXAMPLE_SOLUTION, floods, hardGrid } from '../puzzles';

const status = () => workbench.page.locator('.statusbar-item[id$="floodthaw.status"]');
const titleButton = (name: string) => workbench.page.locator('.editor-actions').getByRole('button', { name });

async function press(notification: string | RegExp, name: string) {
  await (await workbench.notification(notification)).getByRole('button', { name }).click();
}

const dialogInput = () => workbench.page.locator('.quick-input-box input');
const dialogOffers = (path: RegExp) => eventually(async () => assert.match(await dialogInput().inputValue(), path));

async function acceptDialog() {
  await eventually(async () => {
    if (await dialogInput().isVisible()) await dialogInput().press('Enter', { timeout: 1000 });
    await dialogInput().waitFor({ state: 'hidden', timeout: 1000 });
  });
}

async function saveAs(name: string) {
  await dialogOffers(/\.solution\.csv$/);
  await dialogInput().fill(workbench.path(name));
  await acceptDialog();
}

async function solveUntitled() {
  await workbench.runCommand('File: New Untitled Text File');
  await workbench.editor.click();
  await workbench.page.keyboard.insertText(EXAMPLE);
  // It offers Solve, or has the result of the test before, if that was stored late.
  await status().waitFor();
  await workbench.runCommand('Flood & Thaw: Solve');
}

describe('Solving by hand', () => {
  it('a right-click writes the solution, and the result opens it', async () => {
    workbench.write('GRID.CSV', EXAMPLE);
    await workbench.rightClick('GRID.CSV', 'Solve');
    await press('4 moves, proven optimal', 'Open Solution');
    assert.equal(await workbench.read('GRID.solution.csv'), EXAMPLE_SOLUTION);
    await workbench.page.locator('.tab.active', { hasText: 'GRID.solution.csv' }).waitFor();
  });

  it('progress shows the best length and the bound, and Cancel or Stop keeps the best', async () => {
    workbench.write('hard.csv', hardGrid());
    await workbench.changeSettings({ 'floodthaw.timeLimit': 80, 'floodthaw.threads': 1 });
    await workbench.open('hard.csv');
    await workbench.chooseFromMenu(workbench.editor.locator('.view-line').first(), 'Solve');
    await press(/Solving hard\.csv: \d+ moves, best found \(at least \d+\)/, 'Cancel');
    assert.ok(floods(hardGrid(), await workbench.read('hard.solution.csv')));

    await press('Saved as hard.solution.csv', 'Keep Searching');
    await workbench.notification(/Solving hard\.csv: \d+ moves/);
    await titleButton('Stop Solving').click();
    await workbench.notification(/(Saved as|Kept) hard\.solution\.csv/);
    await titleButton('Solve').waitFor();
    assert.match(await status().innerText(), /\d+ moves, best found/);
  });

  it('Stop in the status bar stops a search that is still improving', async () => {
    await workbench.changeSettings({ 'floodthaw.timeLimit': 170, 'floodthaw.threads': 1 });
    for (const name of ['a', 'b']) {
      workbench.write(`${name}.csv`, hardGrid(name.charCodeAt(0)));
      await workbench.open(`${name}.csv`);
      await titleButton('Solve').click();
      await status()
        .filter({ has: workbench.page.locator('.codicon-loading'), hasText: /\d+ moves/ })
        .click();
      await workbench.notification(`Saved as ${name}.solution.csv`);
    }
    assert.equal(await workbench.notifications.filter({ hasText: 'not found' }).count(), 0);
  });

  it('an untitled grid asks where to save', async () => {
    await solveUntitled();
    await saveAs('chosen.csv');
    await workbench.notification('4 moves, proven optimal. Saved as chosen.csv.');
    assert.equal(await workbench.read('chosen.csv'), EXAMPLE_SOLUTION);
  });

  it('an untitled grid that was given no place gets its solution when it is saved', async () => {
    await solveUntitled();
    await dialogOffers(/\.solution\.csv$/);
    await workbench.page.keyboard.press('Escape');
    await workbench.runCommand('File: Save');
    await dialogOffers(/1,2,0,0$/);
    await acceptDialog();
    assert.equal(await workbench.read('1,2,0,0.solution.csv'), EXAMPLE_SOLUTION);
  });

  it('a solution that cannot be written is saved elsewhere', async () => {
    const name = 'n'.repeat(250); // leaves no room for ".solution.csv"
    workbench.write(name, EXAMPLE);
    await workbench.rightClick(name, 'Solve');
    await press('Could not write', 'Save As…');
    await saveAs('elsewhere.csv');
    assert.equal(await workbench.read('elsewhere.csv'), EXAMPLE_SOLUTION);
  });

  it('an ordinary CSV is left alone, and Solve says why it is no puzzle, with its name as plain text', async () => {
    const name = process.platform === 'win32' ? 'people.csv' : '[people](command:floodthaw.showLog).csv';
    workbench.write('grid.csv', EXAMPLE);
    workbench.write(name, 'name,age\nAda,36\n');
    await workbench.open('grid.csv');
    await status().waitFor();
    await workbench.open(name);
    await status().waitFor({ state: 'hidden' });
    await titleButton('Solve').waitFor({ state: 'hidden' });

    await workbench.rightClick(name, 'Solve');
    const toast = await workbench.notification(/Cannot solve .*people/);
    assert.equal(await toast.locator('.notification-list-item-message a').count(), 0);
    assert.equal(fs.readdirSync(workbench.folder).length, 2);
  });
});
