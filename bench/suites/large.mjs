// Grids too large to prove: the moves after no time, which is the greedy answer, and after one second and ten.
import { solve, stage } from '../command.mjs';
import { randomGrid } from '../puzzles.mjs';

const GRIDS = [
  [30, 10],
  [50, 20],
  [100, 10],
  [100, 100],
  [250, 6],
  [1000, 6],
];

export function* measure() {
  for (const [side, colours] of GRIDS) {
    const name = `${side}×${side}, ${colours} colours`;
    const file = stage(randomGrid(side, colours, 0));
    const [greedy, brief, full] = [0, 1, 10].map((seconds) => solve([file], '--time', seconds));
    yield { name: `${name}: greedy`, value: greedy.answers[0], unit: 'moves' };
    yield { name: `${name}: 1 s`, value: brief.answers[0], unit: 'moves' };
    yield { name: `${name}: 10 s`, value: full.answers[0], unit: 'moves', mark: Math.floor(0.8 * greedy.answers[0]) };
    yield { name: `${name}: lower bound at first`, value: greedy.results[0].lowerBound, unit: 'moves' };
    yield { name: `${name}: lower bound after 10 s`, value: full.results[0].lowerBound, unit: 'moves' };
  }
}
