// Lakes of 25,000,000 cells in their most awkward shapes, solved by the command and in a real VS Code.
/* global window */
import assert from 'node:assert/strict';
import { openWorkbench } from '../../test/vscode/harness/workbench.mjs';
import { solve, stage } from '../command.mjs';
import { combLake, mazeLake, solidLake, spiralLake } from '../lake-shapes.mjs';
import { peakOfExtensionHost, watchStalls } from '../stalls.mjs';

const MOST_MEGABYTES = 500;
/** A lake's time against the solid square's, where it has no more shore than that. A tall one's file is twice as long. */
const MOST_TIMES = 3;

const LAKES = [
  { name: 'solid', make: () => solidLake(5000, 5000), days: 4999 },
  { name: 'comb', make: () => combLake(5000), days: 1, inEditor: true },
  { name: 'maze', make: () => mazeLake(5000), days: 0 },
  { name: 'spiral', make: () => spiralLake(5000), days: 0 },
  { name: '25000000x1', make: () => solidLake(25_000_000, 1), days: 12_499_999, times: MOST_TIMES, inEditor: true },
  { name: '12500000x2', make: () => solidLake(12_500_000, 2), days: 6_250_000 },
  { name: '1x25000000', make: () => solidLake(1, 25_000_000), days: 12_499_999, times: MOST_TIMES },
];

export async function* measure() {
  let square;
  for (const { name, make, days, times } of LAKES) {
    const { answers, seconds, megabytes } = solve([stage(make())]);
    assert.deepEqual(answers, [days]);
    square ??= seconds;
    yield { name: `${name}: the command`, value: seconds, unit: 's' };
    if (times) yield { name: `${name}: against the solid square`, value: seconds / square, unit: '×', mark: times };
    yield { name: `${name}: peak`, value: megabytes, unit: 'MB', mark: MOST_MEGABYTES };
  }
  yield* measureEditor([LAKES[0], ...LAKES.filter(({ inEditor }) => inEditor)]);
}

/** The solver's process does what the command does, so only the extension host's memory is taken. */
async function* measureEditor(lakes) {
  const workbench = await openWorkbench();
  try {
    console.log(`  In ${workbench.name}`);
    const { page } = workbench;
    await watchStalls(workbench);
    for (const { name, make, days } of lakes) {
      // A new extension host starts a new peak.
      await workbench.reload();
      const before = await peakOfExtensionHost(workbench);
      workbench.write(`${name}.txt`, make());
      // The last release of the mouse is the one on the menu's item.
      await page.evaluate(() => window.addEventListener('mouseup', () => (window.commandAt = Date.now()), true));
      await workbench.rightClick(`${name}.txt`, 'Solve');
      await workbench.notifications
        .filter({ hasText: `${days.toLocaleString('en')} day` })
        .waitFor({ timeout: 120_000 });
      const seconds = (Date.now() - (await page.evaluate(() => window.commandAt))) / 1000;
      const added = (await peakOfExtensionHost(workbench)) - before;
      yield { name: `${name}: Solve, from the click to the notification`, value: seconds, unit: 's' };
      yield { name: `${name}: added to the extension host's peak`, value: added, unit: 'MB', mark: MOST_MEGABYTES };
      await workbench.reset();
    }
  } finally {
    await workbench.close();
  }
}
