import assert from 'node:assert/strict';
import axe from 'axe-core';
import { eventually, workbench } from '../harness/ui.mjs';
import { EXAMPLE, EXAMPLE_SOLUTION, floods, hardGrid, LAKE } from '../puzzles';

const results = () => workbench.webview();
const button = (name: string) => results().getByRole('button', { name, exact: true });
const tab = (name: string) => workbench.page.locator('.tab.active', { hasText: name });
const column = (name: string) => results().locator(`tbody .${name}, tfoot .${name}`).allInnerTexts();

async function hasBadge(name: string) {
  const label = (await workbench.explorerItem(name)).locator('.monaco-icon-label');
  return (await label.evaluate((node) => getComputedStyle(node, '::after').content)).includes('✓');
}

describe('Solving a folder', () => {
  it('gives a table that opens each puzzle, leads to remedies, and leaves badges', async () => {
    const odd = process.platform === 'win32' ? 'c&amp;.csv' : 'c<img src=x>.csv';
    workbench.write('set/a.csv', EXAMPLE);
    workbench.write('set/b.txt', LAKE);
    workbench.write(`set/${odd}`, EXAMPLE);
    workbench.write(`set/${odd.replace('.csv', '.solution.csv')}`, 'my notes');
    await workbench.rightClick('set', 'Solve Folder');
    await workbench.notification('Solved 2 of 3 files: 4 moves in total');
    await eventually(async () =>
      assert.deepEqual(await column('result'), ['4 moves', '2 days', 'not saved', '4 moves']),
    );
    await eventually(async () => assert.equal(await workbench.notifications.count(), 1));
    await button(odd).waitFor();

    await button('Replace').waitFor();
    await results().locator('body').evaluate(axe.source);
    const { violations } = await results()
      .locator('body')
      .evaluate(() => globalThis.axe.run());
    assert.deepEqual(
      violations.filter(({ impact }) => ['serious', 'critical'].includes(impact)).map(({ id }) => id),
      [],
    );
    await button('Replace').click();
    await button('Replace').waitFor({ state: 'detached' });
    assert.equal(await workbench.read(`set/${odd.replace('.csv', '.solution.csv')}`), EXAMPLE_SOLUTION);

    await button('Result').click();
    assert.deepEqual(await column('result'), ['4 moves', '4 moves', '2 days', '8 moves']);
    await button('a.csv').press('End');
    await workbench.page.keyboard.press('Enter');
    await tab('b.txt').waitFor();
    await button('a.csv').click();
    await tab('a.csv').waitFor();

    await eventually(async () => assert.ok(await hasBadge('set/a.csv')));
    workbench.write('set/a.solution.csv', '0\n');
    await eventually(async () => assert.ok(!(await hasBadge('set/a.csv'))));
  });

  it('from the palette fills in as it goes, and Stop keeps the best so far', async () => {
    workbench.write('a.csv', EXAMPLE);
    workbench.write('b.csv', hardGrid());
    await workbench.changeSettings({ 'floodthaw.timeLimit': 80, 'floodthaw.threads': 1 });
    await workbench.runCommand('Flood & Thaw: Solve Folder');
    await workbench.quickPicks.filter({ hasText: 'Browse…' }).waitFor();
    await workbench.page.keyboard.press('Enter');
    await eventually(async () => assert.match(String(await column('proof')), /^proven,at least \d+,at least \d+$/));
    await button('Stop').click();
    await button('Keep Searching').waitFor();
    assert.ok(floods(hardGrid(), await workbench.read('b.solution.csv')));
  });

  it('a selection gets the same table, where one answer replaces every file in the way', async () => {
    for (const name of ['a', 'b']) {
      workbench.write(`${name}.csv`, EXAMPLE);
      workbench.write(`${name}.solution.csv`, '0\n');
    }
    await workbench.rightClick(['a.csv', 'b.csv'], 'Solve');
    await button('Replace All…').click();
    await workbench.dialog.getByRole('button', { name: 'Replace' }).click();
    await eventually(async () => assert.equal(await workbench.read('b.solution.csv'), EXAMPLE_SOLUTION));
    await eventually(async () => assert.equal(await workbench.read('a.solution.csv'), EXAMPLE_SOLUTION));
  });
});
