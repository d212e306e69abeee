import assert from 'node:assert/strict';
import { eventually, workbench } from '../harness/ui.mjs';

const GRID = '1,2,0,0\n0,1,1,0\n2,2,0,1\n0,0,0,1\n';

/** Pastes into a new file and saves it, since only the window may read its clipboard. */
async function pasted(name: string): Promise<string> {
  workbench.write(name, '');
  await workbench.open(name);
  await workbench.editor.click();
  await workbench.page.keyboard.press('ControlOrMeta+V');
  await workbench.editor.getByText('|').first().waitFor();
  await workbench.page.keyboard.press('ControlOrMeta+S');
  await eventually(async () => assert.notEqual(await workbench.read(name), ''));
  return workbench.read(name);
}

async function saveSheet(edition: string, name: RegExp) {
  await workbench.quickPicks.filter({ hasText: edition }).click();
  const dialog = workbench.page.locator('.quick-input-widget');
  await eventually(async () => assert.match(await dialog.locator('.quick-input-box input').inputValue(), name));
  await dialog.getByRole('button', { name: 'OK' }).click();
}

describe('Taking it away', () => {
  it('copies an unsolved grid’s best solution, and the queues that a preview shows [long]', async () => {
    workbench.write('grid.csv', GRID);
    workbench.write('lake.txt', '2 6\nL.XXXL\nXXXXXX\n');
    await workbench.open('grid.csv');
    await workbench.page.locator('.codelens-decoration a').first().waitFor();
    await workbench.chooseFromMenu(workbench.editor.locator('.view-line').first(), 'Copy as Markdown');
    await workbench.notification('Copied 4 moves of grid.csv as Markdown.');
    assert.match(
      await pasted('grid.md'),
      /^## `grid.csv`: 4×4, 3 colours\n\n4 moves, proven optimal\..* count from 1\./,
    );

    await workbench.changeSettings({ 'floodthaw.exportCountsFrom': 0 });
    await workbench.rightClick('lake.txt', 'Open Preview to the Side');
    const preview = workbench.webview();
    await preview.locator('canvas[data-step]').press('w');
    await preview.getByRole('button', { name: 'More' }).click();
    await preview.getByRole('menuitem', { name: 'Copy as Markdown' }).click();
    await workbench.notification('with the second swan’s queues');
    assert.match(await pasted('lake.md'), /\| `nextSwan` \| \*\*2:\*\* \(0,4\) \(1,5\) \|/);
  });

  it('saves a folder as a sheet, once nothing in it is too large', async () => {
    workbench.write('week/grid.csv', GRID);
    workbench.write('week/lake.txt', `2 90\nL${'X'.repeat(88)}L\n${'X'.repeat(90)}\n`);
    await workbench.rightClick('week', 'Save Printable Sheet…');
    await workbench.notification('lake.txt: A 2×90 lake is too large to be read in print.');
    workbench.write('week/lake.txt', '2 5\nLXXXL\nXXXXX\n');
    await workbench.rightClick('week', 'Save Printable Sheet…');
    await saveSheet('With the answers', /week-sheet.html$/);
    await workbench.notification('Saved 2 puzzles as week-sheet.html.');
    assert.match(await workbench.read('week-sheet.html'), /answers<\/h1>.*4 moves, proven optimal.*Day 2/s);
    await workbench.rightClick('week', 'Save Printable Sheet…');
    await saveSheet('Without the answers', /week-homework.html$/);
    await workbench.notification('Saved 2 puzzles as week-homework.html, without the answers.');
    assert.deepEqual((await workbench.read('week-homework.html')).match(/<svg|optimal|Day 2/g), ['<svg', '<svg']);
  });
});
