// One hard proof in VS Code's web extension host, against one thread in Node.
/* global window */
import assert from 'node:assert/strict';
import { WEB_HOST } from '../../test/vscode/harness/profile.mjs';
import { openWorkbench } from '../../test/vscode/harness/workbench.mjs';
import { solve, stage } from '../command.mjs';
import { randomGrid } from '../puzzles.mjs';

export async function* measure() {
  const grid = randomGrid(24, 10, 1);
  const inNode = solve([stage(grid)], '--threads', 1, '--time', 600);
  assert.ok(inNode.results[0].optimal);
  const workbench = await openWorkbench({ settings: { ...WEB_HOST, 'floodthaw.timeLimit': 600 } });
  try {
    console.log(`  In ${workbench.name}`);
    const { page } = workbench;
    await workbench.runAndPick('Try a Sample…', 'Program');
    await workbench.notification('a browser cannot start one');
    await workbench.reset();
    // The last release of the mouse is the one on the menu's item.
    await page.evaluate(() => window.addEventListener('mouseup', () => (window.commandAt = Date.now()), true));
    workbench.write('grid.csv', grid);
    await workbench.rightClick('grid.csv', 'Solve');
    const result = `${inNode.answers[0]} moves, proven optimal`;
    await workbench.notifications.filter({ hasText: result }).first().waitFor({ timeout: 600_000 });
    const seconds = (Date.now() - (await page.evaluate(() => window.commandAt))) / 1000;
    yield { name: '24×24, 10 colours: from the click to the proof', value: seconds, unit: 's' };
    yield { name: 'The same against one thread in Node', value: seconds / inNode.seconds, unit: '×', mark: 1.3 };
  } finally {
    await workbench.close();
  }
}
