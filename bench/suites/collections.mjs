// Many boards in one file: against as many files, and in bounded memory. The solution files are written.
import fs from 'node:fs';
import { openWorkbench } from '../../test/vscode/harness/workbench.mjs';
import { medianRun, solveAndSave, stage, stageFolder, sum } from '../command.mjs';
import { randomGrid } from '../puzzles.mjs';
import { peakOfExtensionHost, watchStalls } from '../stalls.mjs';

const boards = (count, side, colours) => Array.from({ length: count }, (_, seed) => randomGrid(side, colours, seed));
const asLines = (grids) => grids.map((grid) => `${grid.replace(/\D/g, '')}\n`).join('');
const asSquares = (grids) => grids.join('\n').replaceAll(',', '');

export async function* measure() {
  const grids = boards(1000, 10, 6);
  const many = medianRun(() => solveAndSave([stageFolder(grids)]));
  const one = medianRun(() => solveAndSave([stage(asLines(grids))], '--format', 'lines'));
  if (String(one.answers) !== String(many.answers)) throw new Error('The two runs disagree.');
  yield { name: '1,000 boards of 10×10 in as many files', value: many.seconds, unit: 's' };
  yield { name: 'The same in one file', value: one.seconds, unit: 's' };
  yield { name: 'One file against many', value: one.seconds / many.seconds, unit: '×', mark: 1 };

  const small = boards(100_000, 6, 4);
  const file = stage(asLines(small));
  const flags = ['--format', 'lines', '--threads', 2];
  const large = solveAndSave([file], ...flags);
  yield { name: '100,000 boards of 6×6', value: large.seconds, unit: 's' };
  yield { name: '100,000 boards of 6×6: peak memory', value: large.megabytes, unit: 'MB', mark: 400 };

  const rows = fs.readFileSync(`${file}.solution.csv`, 'utf8').split('\n');
  fs.writeFileSync(`${file}.solution.csv`, rows.slice(0, 90_000).join('\n'));
  const resumed = solveAndSave([file], ...flags);
  if (String(resumed.answers) !== String(large.answers)) throw new Error('The run that carried on disagrees.');
  yield { name: 'Carrying on after 90,000 of them', value: resumed.seconds, unit: 's' };

  yield* inTheEditor(asSquares(small), sum(large.answers));
}

/** With the file open, and the table on show. `moves` is the total that the command found. */
export async function* inTheEditor(text, moves) {
  const workbench = await openWorkbench();
  try {
    console.log(`  In ${workbench.name}`);
    const longestStallSince = await watchStalls(workbench);
    workbench.write('boards.txt', text);
    await workbench.open('boards.txt');
    // It shows once the file has been read, which is no part of solving it.
    await workbench.page.locator('.statusbar-item', { hasText: 'Solve' }).waitFor({ timeout: 60_000 });
    const before = await peakOfExtensionHost(workbench);
    const start = Date.now();
    await workbench.rightClick('boards.txt', 'Solve');
    const hasText = `Solved 100,000 puzzles: ${moves.toLocaleString('en')} moves in total, proven optimal`;
    await workbench.notifications.filter({ hasText }).waitFor({ timeout: 600_000 });
    yield { name: '100,000 boards in the editor', value: (Date.now() - start) / 1000, unit: 's' };
    const growth = (await peakOfExtensionHost(workbench)) - before;
    yield { name: 'Growth of the extension host', value: growth, unit: 'MB', mark: 300 };
    yield { name: 'Longest stall of the extension host', value: await longestStallSince(start), unit: 'ms', mark: 100 };
  } finally {
    await workbench.close();
  }
}
