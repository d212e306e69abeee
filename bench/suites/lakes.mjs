// Thirty 1500×1500 lakes on one thread, beside the usual four queues.
import assert from 'node:assert/strict';
import { baseline, medianRun, solve, stage } from '../command.mjs';
import { randomLake } from '../puzzles.mjs';

const WATER_SHARES = [0, 0.0001, 0.01, 0.25, 0.5];

export function* measure() {
  const files = WATER_SHARES.flatMap((share) => Array(6).fill(randomLake(1500, share))).map(stage);
  const plain = medianRun(() => baseline('four-queues.mjs', files));
  const ours = medianRun(() => solve(files, '--threads', 1));
  assert.deepEqual(ours.answers, plain.answers);
  yield { name: 'each lake, read, solved and checked', value: (1000 * ours.seconds) / files.length, unit: 'ms' };
  yield { name: 'against four queues', value: plain.seconds / ours.seconds, unit: '×', least: 3 };
}
