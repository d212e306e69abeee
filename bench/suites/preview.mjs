// The preview of the largest usual puzzles, in a real VS Code. docs/performance.md gives the method.
/* global document, window, MutationObserver, requestAnimationFrame */
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { build } from '../../scripts/build.mjs';
import { temporaryFolder } from '../../scripts/project.mjs';
import { openWorkbench } from '../../test/vscode/harness/workbench.mjs';
import { randomGrid, randomLake, seededRandom } from '../puzzles.mjs';
import { watchStalls } from '../stalls.mjs';

const JUMPS = 60;
const PLAYED_STEPS = 200;

const random = seededRandom(1);

/** The two lakes differ a hundredfold in their days, which shows whether memory depends on them. */
const PUZZLES = {
  'solid-lake.txt': () => randomLake(1500, 0),
  'speckled-lake.txt': () => randomLake(1500, 0.1),
  'grid.csv': () => randomGrid(1000, 6, 0),
};

/** Each goes on from the one before. */
const GRID_LAYER_KEYS = { 'with Graph': 'g', 'with Distances': 'gd' };
const LAKE_LAYER_KEYS = { 'with Pools': 'l', 'with Pools and water lit': 'q', 'with Reach and nextSwan lit': 'lqqq' };

export async function* measure() {
  const dist = temporaryFolder();
  await build(dist);
  const workbench = await openWorkbench();
  try {
    console.log(`  In ${workbench.name}`);
    const longestStallSince = await watchStalls(workbench);
    for (const [name, make] of Object.entries(PUZZLES)) {
      workbench.write(name, make());
      execFileSync(process.execPath, [path.join(dist, 'cli.js'), 'solve', workbench.path(name), '--time', '1'], {
        stdio: 'pipe',
      });
      const start = Date.now();
      yield* measurePreview(workbench, name);
      yield {
        name: `${name}: longest stall of the extension host`,
        value: await longestStallSince(start),
        unit: 'ms',
        mark: 100,
      };
      await workbench.reset();
    }
  } finally {
    await workbench.close();
  }
}

async function* measurePreview(workbench, name) {
  const { page } = workbench;
  await workbench.explorerItem(name);
  // The last release of the mouse is the one on the menu's item.
  await page.evaluate(() => window.addEventListener('mouseup', () => (window.commandAt = Date.now()), true));
  const picture = nextPicture(page);
  const frameAdded = page.waitForEvent('frameattached').then(Date.now);
  await workbench.rightClick(name, 'Open Preview to the Side');
  const board = workbench.webview().locator('canvas[data-step]');
  await board.waitFor();
  const wait = (await picture) - (await page.evaluate(() => window.commandAt));
  // Until VS Code's own frame loads our page, an empty webview waits just as long: at times for over 2 s.
  const frameWait = (await board.evaluate(() => performance.timeOrigin)) - (await frameAdded);
  yield { name: `${name}: first picture, our share`, value: wait - frameWait, unit: 'ms', mark: 1500 };
  yield { name: `${name}: first picture, VS Code's share`, value: frameWait, unit: 'ms' };

  await workbench.webview().locator('input[type="range"]:enabled').first().waitFor();
  const lastStep = await board.evaluate(() => Number(document.querySelector('input[type="range"]').max));
  const jumps = Array.from({ length: JUMPS }, () => Math.floor(random() * (lastStep + 1)));
  const times = (await board.evaluate(timeJumps, [lastStep, 0, ...jumps])).sort((a, b) => a - b);
  yield { name: `${name}: median jump`, value: times[times.length >> 1], unit: 'ms' };
  yield { name: `${name}: slowest jump`, value: times.at(-1), unit: 'ms', mark: 50 };

  const before = await memoryOf(board);
  await board.evaluate(
    timeJumps,
    Array.from({ length: PLAYED_STEPS }, (_, step) => step % (lastStep + 1)),
  );
  yield { name: `${name}: memory, with ${lastStep} steps`, value: before, unit: 'MB' };
  yield {
    name: `${name}: growth after showing ${PLAYED_STEPS} more`,
    value: (await memoryOf(board)) - before,
    unit: 'MB',
    mark: 2,
  };

  for (const [layers, keys] of Object.entries(name.includes('lake') ? LAKE_LAYER_KEYS : GRID_LAYER_KEYS)) {
    for (const key of keys) await board.press(key);
    const slowest = Math.max(...(await board.evaluate(timeJumps, [lastStep, 0, ...jumps])));
    yield { name: `${name}: slowest jump, ${layers}`, value: slowest, unit: 'ms', mark: 50 };
  }
}

/** When a board is first drawn in any new frame. A locator would look too seldom to tell. */
function nextPicture(page) {
  const drawnAt = () => {
    const board = document.querySelector('.board canvas');
    if (!board || board.dataset.step) return board && Date.now();
    return new Promise((resolve) => {
      new MutationObserver(() => resolve(Date.now())).observe(board, { attributeFilter: ['data-step'] });
    });
  };
  return new Promise((resolve) => {
    const watch = (frame) =>
      frame.waitForFunction(drawnAt, null, { polling: 10 }).then(
        (time) => resolve(page.off('frameattached', watch) && time.jsonValue()),
        () => undefined, // the frames around the preview never hold a board
      );
    page.on('frameattached', watch);
  });
}

/** Runs in the preview: the milliseconds from each move of the scrubber until the board has drawn that step. */
async function timeJumps(board, steps) {
  const scrubber = document.querySelector('input[type="range"]');
  const times = [];
  for (const step of steps) {
    if (board.dataset.step === String(step)) continue;
    // The frame before has to reach the screen first.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    await new Promise((resolve) => {
      const observer = new MutationObserver(
        () => board.dataset.step === String(step) && resolve(observer.disconnect()),
      );
      observer.observe(board, { attributeFilter: ['data-step'] });
      scrubber.value = step;
      scrubber.dispatchEvent(new Event('input', { bubbles: true }));
    });
    times.push(performance.now() - start);
  }
  return times;
}

/** The heap and the array buffers of the process that shows the board, after collecting garbage. */
async function memoryOf(board) {
  let frame = await (await board.elementHandle()).ownerFrame();
  let session;
  // Only the outermost frame of a process has a session.
  for (const context = frame.page().context(); frame && !session; frame = frame.parentFrame()) {
    session = await context.newCDPSession(frame).catch(() => undefined);
  }
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return (usedSize + backingStorageSize) / 1e6;
}
