// The same extension in VS Code's web extension host, where it has no Node, and the workspace's files are virtual.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { WEB_HOST } from '../harness/profile.mjs';
import { eventually, useOwnWorkbench, workbench } from '../harness/ui.mjs';
import { COLLECTION, COLLECTION_SOLUTION, EXAMPLE, EXAMPLE_SOLUTION, floods, hardGrid } from '../puzzles';

/** Only the browser's bundle says this. */
async function assertInBrowser() {
  await workbench.runAndPick('Try a Sample…', 'Program');
  await workbench.notification('a browser cannot start one');
  await workbench.reset();
}

describe('In the web extension host', () => {
  useOwnWorkbench({ settings: WEB_HOST });
  before(assertInBrowser);

  /* eslint-disable @typescript-eslint/no-require-imports -- an import would add their tests outside this suite */
  require('./solve.test');
  require('./preview-following.test');
  require('./annotations.test');
  require('./checking.test');
  describe('Further features [long]', () => {
    require('./preview-lake.test');
    require('./scoring.test');
  });
  /* eslint-enable @typescript-eslint/no-require-imports */

  it('a folder is solved, with its collection and its lake', async () => {
    workbench.write('set/a.csv', EXAMPLE);
    workbench.write('set/b.txt', COLLECTION);
    workbench.write('set/c.txt', '1 5\nLXXXL\n');
    await workbench.rightClick('set', 'Solve Folder');
    await workbench.notification('Solved 5 puzzles');
    assert.equal(await workbench.read('set/a.solution.csv'), EXAMPLE_SOLUTION);
    assert.equal(await workbench.read('set/b.txt.solution.csv'), COLLECTION_SOLUTION);
    assert.match(await workbench.read('set/c.txt.solution.csv'), /^2,1,3$/m);
  });

  it('a sample is made and solved', async () => {
    await workbench.runCommand('Flood & Thaw: Try a Sample…');
    await workbench.quickPicks.filter({ hasText: 'Grid' }).click();
    await workbench.notification(/\d+ moves, proven optimal. (Saved as|Kept) sample-grid/);
  });

  it('the best of a stopped search is remembered through a reload', async () => {
    workbench.write('hard.csv', hardGrid());
    await workbench.changeSettings({ 'floodthaw.timeLimit': 170 });
    await workbench.rightClick('hard.csv', 'Solve');
    await (
      await workbench.notification(/Solving hard\.csv: \d+ moves/)
    )
      .getByRole('button', { name: 'Cancel' })
      .click();
    const [, length] = /(\d+) moves/.exec(await (await workbench.notification('Saved as')).innerText())!;
    assert.ok(floods(hardGrid(), await workbench.read('hard.solution.csv')));
    fs.rmSync(workbench.path('hard.solution.csv'));

    await workbench.reload();
    await workbench.open('hard.csv');
    const lens = workbench.page.locator('.codelens-decoration:visible').first();
    await eventually(async () =>
      assert.match(await lens.innerText(), new RegExp(`${length} moves, best found.*not saved`, 's')),
    );
    await assertInBrowser();
  });

  // It comes last, since the folder stays closed.
  describe('with no folder open', () => {
    it('a new grid is solved, and saving it asks where [long]', async () => {
      const { page } = workbench;
      await Promise.all([page.waitForEvent('load'), workbench.runCommand('Workspaces: Close Workspace')]);
      await workbench.runAndPick('New Puzzle…', 'Random Grid');
      for (const step of [1, 2, 3]) {
        await page.locator('.quick-input-widget').getByText(`New Grid (${step}/3)`).waitFor();
        await page.keyboard.press('Enter');
      }
      await (await workbench.notification('Created: 14×14 grid')).getByRole('button', { name: 'Solve' }).click();
      await workbench.notification('proven optimal');
      await workbench.runCommand('File: Save');
      await page.locator('.quick-input-title', { hasText: 'Save As' }).waitFor();
    });
  });
});
