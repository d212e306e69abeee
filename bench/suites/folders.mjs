// Solve Folder on many small grids and on large lakes, in a real VS Code.
/* global window */
import { openWorkbench } from '../../test/vscode/harness/workbench.mjs';
import { randomGrid, randomLake } from '../puzzles.mjs';
import { watchStalls } from '../stalls.mjs';

const FOLDERS = [
  { name: 'grids', count: 1000, make: (seed) => randomGrid(10, 6, seed), mark: 10 },
  { name: 'lakes', count: 32, make: () => randomLake(1500, 0.1) },
];

export async function* measure() {
  const workbench = await openWorkbench();
  try {
    console.log(`  In ${workbench.name}`);
    const { page } = workbench;
    const longestStallSince = await watchStalls(workbench);
    // The last release of the mouse is the one on the menu's item.
    await page.evaluate(() => window.addEventListener('mouseup', () => (window.commandAt = Date.now()), true));
    for (const { name, count, make, mark } of FOLDERS) {
      for (let seed = 0; seed < count; seed++) workbench.write(`${name}/${seed}`, make(seed));
      await workbench.rightClick(name, 'Solve Folder');
      await workbench.notifications.filter({ hasText: /Solved [\d,]+ puzzles/ }).waitFor({ timeout: 120_000 });
      const end = Date.now();
      const start = await page.evaluate(() => window.commandAt);
      yield {
        name: `${count} ${name}: from the click to the notification`,
        value: (end - start) / 1000,
        unit: 's',
        mark,
      };
      const stall = await longestStallSince(start);
      yield { name: `${count} ${name}: longest stall of the extension host`, value: stall, unit: 'ms', mark: 100 };
      await workbench.reset();
    }
  } finally {
    await workbench.close();
  }
}
