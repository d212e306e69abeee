import assert from 'node:assert/strict';
import { eventually, workbench } from '../harness/ui.mjs';
import { EXAMPLE, EXAMPLE_SOLUTION } from '../puzzles';
import { PreviewPage } from './preview-page';

// Each begins with a reload, since the extension stands by only once.
describe('A window with no puzzle open', () => {
  it('ticks a solved puzzle in the Explorer, even if its solution file is hidden', async () => {
    workbench.write('.vscode/settings.json', JSON.stringify({ 'files.exclude': { '*.solution.csv': true } }));
    workbench.write('grid.csv', EXAMPLE);
    workbench.write('grid.solution.csv', EXAMPLE_SOLUTION);
    await workbench.reload();
    await (await workbench.explorerItem('grid.csv')).locator('.monaco-icon-label[aria-label*="Solved"]').waitFor();
  });

  it('solves a file from its menu [long]', async () => {
    workbench.write('grid.csv', EXAMPLE);
    await workbench.reload();
    await workbench.rightClick('grid.csv', 'Solve');
    await workbench.notification('4 moves, proven optimal');
  });

  it('opens a file with the preview [long]', async () => {
    workbench.write('grid.csv', EXAMPLE);
    await workbench.reload();
    await workbench.rightClick('grid.csv', 'Open With...');
    await workbench.quickPicks.filter({ hasText: 'Flood & Thaw Preview' }).click();
    await new PreviewPage().says('grid.csv', 'h1');
  });

  it('lists its programs in the Testing view [long]', async () => {
    const testing = workbench.page.locator('.activitybar [aria-label^="Testing"]');
    workbench.write('swans.mjs', 'console.log(0);');
    await workbench.reload();
    assert.equal(await testing.count(), 0);
    workbench.write(
      '.vscode/settings.json',
      JSON.stringify({ 'floodthaw.programs': { 'swans.mjs': { kind: 'lake' } } }),
    );
    await eventually(async () => assert.ok((await testing.count()) > 0));
  });
});
