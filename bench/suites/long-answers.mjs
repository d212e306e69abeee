// Checking answers of millions of moves, with the command and in a real VS Code.
import assert from 'node:assert/strict';
import { openWorkbench } from '../../test/vscode/harness/workbench.mjs';
import { check, solveAndSave, stage } from '../command.mjs';
import { gridText } from '../puzzles.mjs';
import { peakOfExtensionHost, watchStalls } from '../stalls.mjs';

const GRID = '1,2,0,0\n0,1,1,0\n2,2,0,1\n0,0,0,1\n';
const MOVES = 5_000_000;
const MOST_MEGABYTES = 500;

const wasted = (moves, separator) => `1${separator}`.repeat(moves - 4) + [0, 2, 0, 1].join(separator);
const ANSWERS = [
  { name: 'wasted, one a line', make: (moves) => wasted(moves, '\n'), verdict: 'Valid' },
  { name: 'wasted, on one line', make: (moves) => wasted(moves, ','), verdict: 'Valid' },
  { name: 'unknown colours', make: (moves) => '7\n'.repeat(moves), verdict: 'Wrong' },
];

export async function* measure() {
  yield* withTheCommand();
  yield* inTheEditor();
}

export function* withTheCommand() {
  const grid = stage(GRID);
  for (const { name, make, verdict } of ANSWERS) {
    const [tenth, whole] = [MOVES / 10, MOVES].map((moves) => check(grid, stage(make(moves))));
    assert(whole.result.length === MOVES && whole.result.verdict.startsWith(verdict));
    yield { name: `5,000,000 moves, ${name}`, value: whole.seconds, unit: 's' };
    yield { name: '  against a tenth of them', value: whole.seconds / tenth.seconds, unit: '×', mark: 12 };
    yield { name: '  peak memory', value: whole.megabytes, unit: 'MB', mark: MOST_MEGABYTES };
  }

  const strip = stage(gridText(1, 4_000_000, (_, column) => column % 3));
  const solved = solveAndSave([strip]);
  const checked = check(strip, `${strip}.solution.csv`);
  assert(checked.result.optimal);
  yield { name: 'The solution of 1×4,000,000', value: checked.seconds, unit: 's' };
  yield { name: '  against solving it', value: checked.seconds / solved.seconds, unit: '×', mark: 1.5 };
  yield { name: '  peak memory', value: checked.megabytes, unit: 'MB' };
  yield { name: '  against solving it', value: checked.megabytes / solved.megabytes, unit: '×', mark: 1.5 };
}

export async function* inTheEditor() {
  const workbench = await openWorkbench();
  try {
    console.log(`  In ${workbench.name}`);
    const longestStallSince = await watchStalls(workbench);
    workbench.write('grid.csv', GRID);
    workbench.write('mine.txt', wasted(MOVES, ','));
    const before = await peakOfExtensionHost(workbench);
    await workbench.rightClick('grid.csv', 'Check Solution');
    await workbench.quickPicks.filter({ hasText: 'mine.txt' }).click();
    const start = Date.now();
    await workbench.notifications.filter({ hasText: '4,999,996 more than the optimum' }).waitFor({ timeout: 120_000 });
    yield { name: 'Check Solution, 5,000,000 moves', value: (Date.now() - start) / 1000, unit: 's' };
    const added = (await peakOfExtensionHost(workbench)) - before;
    yield { name: "  added to the extension host's peak", value: added, unit: 'MB', mark: MOST_MEGABYTES };
    yield { name: '  longest stall of the extension host', value: await longestStallSince(start), unit: 'ms' };
  } finally {
    await workbench.close();
  }
}
