// What the steps of a search depend on: the memory left beside the threads' scratch space, but not the threads' timing.
import { buildSync } from 'esbuild';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { Beam } from '../../../src/core/flood/beam/beam';
import { search } from '../../../src/core/flood/search/search';
import { gridOf, kernel, pictureRows, randomRows } from './grids';

const GRID = gridOf(randomRows(30, 30, 8, 1));
const [AMPLE, SCARCE] = [2 ** 28, 2 ** 20];

const ASSISTANT = buildSync({
  stdin: {
    contents: `
      import { parentPort, workerData } from 'node:worker_threads';
      import { assist } from './src/core/flood/beam/beam';
      parentPort.postMessage('ready');
      assist(workerData.kernel, workerData.memory);`,
    resolveDir: '.',
  },
  bundle: true,
  platform: 'node',
  write: false,
}).outputFiles[0].text;

/** The plan and the result of each of a search's first passes and legs. */
async function stepsOf({ memoryBytes, threads, assistants = 0, passes = 9, grid = GRID }) {
  const beam = new Beam(kernel, threads);
  const workerData = { kernel, memory: beam.memory };
  const workers = Array.from({ length: assistants }, () => new Worker(ASSISTANT, { eval: true, workerData }));
  await Promise.all(workers.map((worker) => once(worker, 'message')));

  const steps = [];
  const recorded = (run) => (from, plan, limits) => {
    const result = run.call(beam, from, plan, limits);
    steps.push({ plan, result });
    return result;
  };
  beam.run = recorded(beam.run);
  beam.runLeg = recorded(beam.runLeg);
  search(grid, { beam: () => beam, memoryBytes, shouldStop: () => steps.length >= passes, report: () => {} });
  beam.dismiss();
  await Promise.all(workers.map((worker) => once(worker, 'exit')));
  return steps;
}

const wasShortOfMemory = (steps) => steps.some(({ result }) => result.limit === 'memory');

test('a longer search takes the same steps, and then more', async () => {
  const longer = await stepsOf({ memoryBytes: AMPLE, threads: 1 });
  expect(await stepsOf({ memoryBytes: AMPLE, threads: 1, passes: 5 })).toEqual(longer.slice(0, 5));
});

test('while everything fits, neither the thread limit nor the memory changes the steps', async () => {
  const alone = await stepsOf({ memoryBytes: AMPLE, threads: 1 });
  expect(wasShortOfMemory(alone)).toBe(false);
  expect(await stepsOf({ memoryBytes: AMPLE / 2, threads: 8, assistants: 2 })).toEqual(alone);
});

test('where memory is short, the thread limit changes the steps, but the threads that assist do not', async () => {
  const unassisted = await stepsOf({ memoryBytes: SCARCE, threads: 8 });
  expect(wasShortOfMemory(unassisted)).toBe(true);
  expect(await stepsOf({ memoryBytes: SCARCE, threads: 8, assistants: 2 })).toEqual(unassisted);
  expect(await stepsOf({ memoryBytes: SCARCE, threads: 1 })).not.toEqual(unassisted);
});

test('the threads that assist do not change what a proof learns', async () => {
  const proof = { memoryBytes: AMPLE, grid: gridOf(randomRows(18, 18, 9, 2)), passes: Infinity };
  const alone = await stepsOf({ ...proof, threads: 1 });
  expect(alone.flatMap(({ result }) => result.learned).length).toBeGreaterThan(10);
  expect(await stepsOf({ ...proof, threads: 3, assistants: 2 })).toEqual(alone);
});

test('the threads that assist do not change a leg whose tables overflow, nor the next', async () => {
  const huge = { memoryBytes: AMPLE, grid: gridOf(pictureRows(300)), passes: 2 };
  const alone = await stepsOf({ ...huge, threads: 1 });
  expect(alone.some(({ result }) => result.landmarkRoom > 0)).toBe(true);
  expect(await stepsOf({ ...huge, threads: 3, assistants: 2 })).toEqual(alone);
});

test('the threads that assist change neither the choices nor the effort of legs', async () => {
  const huge = { memoryBytes: AMPLE, grid: gridOf(randomRows(240, 240, 8, 1)), passes: 30 };
  const alone = await stepsOf({ ...huge, threads: 1 });
  expect(alone.filter(({ plan }) => plan.stride && plan.width > 64).length).toBeGreaterThan(5);
  expect(alone.some(({ plan }) => plan.sharesLookAheads && plan.width >= 128)).toBe(true);
  expect(await stepsOf({ ...huge, threads: 3, assistants: 2 })).toEqual(alone);
});
