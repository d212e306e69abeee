import assert from 'node:assert/strict';
import fs from 'node:fs';
import { eventually, workbench } from '../harness/ui.mjs';
import { EXAMPLE, EXAMPLE_SOLUTION } from '../puzzles';
import { PreviewPage } from './preview-page';

const LONGER = '2\n0\n1\n2\n0\n';

const press = async (notification: string, name: string) =>
  (await workbench.notification(notification)).getByRole('button', { name, exact: true }).click();

describe('What the preview shows and what is saved', () => {
  it('says so when the solution file no longer holds its solution', async () => {
    const preview = await PreviewPage.openSolved();
    const tag = preview.frame.locator('.tag', { hasText: 'Not saved' });
    for (const spoil of [
      () => workbench.write('grid.solution.csv', LONGER),
      () => fs.rmSync(workbench.path('grid.solution.csv')),
    ]) {
      await tag.waitFor({ state: 'hidden' });
      spoil();
      await tag.waitFor();
      await preview.says('4 moves, proven optimal');
      workbench.write('grid.solution.csv', EXAMPLE_SOLUTION);
    }
    await tag.waitFor({ state: 'hidden' });
  });

  it('has a header that agrees with the verdict on a game that beats the file', async () => {
    workbench.write('grid.solution.csv', LONGER);
    const preview = await PreviewPage.open('grid.csv', EXAMPLE);
    await preview.says('5 moves, best found (at least 4)');
    await preview.press('0', '2', '0', '1');
    await preview.says('That is the optimum!', '.play-bar');
    await preview.says(/Not saved.*4 moves, proven optimal/s);
  });

  it('asks before a solve replaces a played game, and Save As overwrites once that is confirmed', async () => {
    const preview = await PreviewPage.open('grid.csv', EXAMPLE);
    await preview.press('2', '0', '1', '2', '0', 's');
    await workbench.notification('your game of 5 moves. Saved as grid.solution.csv');
    await preview.button('Solve').click();
    await workbench.notification('grid.solution.csv holds moves that you played and saved');
    assert.equal(await workbench.read('grid.solution.csv'), LONGER);
    await press('holds moves that you played', 'Replace');
    await eventually(async () => assert.equal(await workbench.read('grid.solution.csv'), EXAMPLE_SOLUTION));

    // The button moves as the header loses its tag, and VS Code shows no toast that comes hard on three others.
    await preview.frame.locator('.tag', { hasText: 'Not saved' }).waitFor({ state: 'hidden' });
    await eventually(async () => {
      await preview.button('Save my moves').click();
      await workbench.notifications.filter({ hasText: 'Kept grid.solution.csv' }).waitFor({ timeout: 4000 });
    });
    await press('Kept grid.solution.csv, which is shorter', 'Save As…');
    const input = workbench.page.locator('.quick-input-box input');
    await eventually(async () => assert.match(await input.inputValue(), /grid-played\.solution\.csv$/));
    await input.fill(workbench.path('grid.solution.csv'));
    // The dialog asks in place, and takes a second Enter for a yes.
    await eventually(async () => {
      if (await input.isVisible()) await input.press('Enter', { timeout: 1000 });
      await input.waitFor({ state: 'hidden', timeout: 1000 });
    });
    await eventually(async () => assert.equal(await workbench.read('grid.solution.csv'), LONGER));
  });
});
