// Moves against time on large grids. A longer search takes the same steps and then more, so one search gives a whole row.
import { fork } from 'node:child_process';
import { on } from 'node:events';
import path from 'node:path';
import { CLI } from '../command.mjs';
import { randomGrid } from '../puzzles.mjs';

const GRIDS = [
  [250, 10],
  [500, 10],
  [1000, 6],
];
const SECONDS = [1, 3, 10, 30, 115];

export async function* measure() {
  for (const [side, colours] of GRIDS) {
    const found = await improvementsOn(randomGrid(side, colours, 0));
    const movesAfter = (seconds) => (found.findLast((each) => each.seconds <= seconds) ?? found[0]).moves;
    const name = `${side}×${side}, ${colours} colours`;
    yield { name: `${name}: first answer`, value: found[0].moves, unit: 'moves' };
    for (const seconds of SECONDS) {
      const mark = seconds === SECONDS.at(-1) ? movesAfter(3) - 1 : undefined;
      yield { name: `${name}: ${seconds} s`, value: movesAfter(seconds), unit: 'moves', mark };
    }
  }
}

/** Asks the solver's process, since the command prints only the last. */
async function improvementsOn(content) {
  const solver = fork(path.join(path.dirname(CLI), 'solver.js'), { serialization: 'advanced' });
  const start = performance.now();
  solver.send({ type: 'start', limits: { seconds: SECONDS.at(-1), threads: 2, megabytes: 1024, atOnce: 1 } });
  solver.send({ type: 'add', requests: [{ puzzle: { content } }] });
  solver.send({ type: 'close' });
  const found = [];
  for await (const [all] of on(solver, 'message', { close: ['close'] })) {
    const seconds = (performance.now() - start) / 1000;
    for (const { type, solution } of all)
      if (type === 'improved') found.push({ seconds, moves: solution.moves.length });
  }
  return found;
}
