// Every command starts from the solution that is saved beside the puzzle.
import { beforeEach, expect, test } from 'vitest';
import { randomRows, toCsv } from '../flood/grids';
import { collectionOf } from './boards';
import { given, jsonLines, read, run } from './command';

const HARD = randomRows(30, 30, 8, 1);
const ROUND_ROBIN = Array.from({ length: 60 * 8 }, (_, move) => move % 8);
const json = (...args: string[]) => jsonLines(run(...args, '--time', '0', '--json').stdout);

/** Searches for longer and longer, until the saved solution beats the one that takes no time. Returns its length. */
function savedBest(file: string): number {
  const [quick] = json('solve', file, '--no-write');
  for (let seconds = 0.2; ; seconds *= 2) {
    const [{ moves }] = jsonLines(run('solve', file, '--time', `${seconds}`, '--json').stdout);
    if (moves.length < quick.moves.length) return moves.length;
  }
}

/** A program that plays every colour in turn. Its input has `skipped` numbers before the cells. */
const playing = (skipped: number) => `
  const cells = require('fs').readFileSync(0, 'utf8').match(/[0-9a-z]+/g).slice(${skipped});
  for (let round = 0; round < 60; round++) for (const colour of new Set(cells)) console.log(colour);`;

beforeEach(() => given({ 'a.csv': toCsv(HARD), 'mine/a.txt': `${ROUND_ROBIN.join('\n')}\n`, 'a.js': playing(0) }));

test('a solve whose solution goes elsewhere, or nowhere', () => {
  const best = savedBest('a.csv');
  expect(json('solve', 'a.csv', '--no-write')[0].moves.length).toBe(best);
  expect(json('solve', 'a.csv', '--out', 'mine/a.txt')[0].moves.length).toBe(best);
  expect(read('mine/a.txt')).toBe(read('a.solution.csv'));
});

test('a check and a table of scores', () => {
  const best = savedBest('a.csv');
  expect(json('check', 'a.csv', 'mine/a.txt')[0].best).toBe(best);
  expect(json('check', 'a.csv', 'mine')[0].best).toBe(best);
});

test('a total of scores says how much of its best is unproven', () => {
  given({ 'set/a.csv': toCsv(HARD), 'set/b.csv': '0,1\n1,1\n', 'mine/b.txt': '1\n' });
  const [hard, , { summary }] = json('check', 'set', 'mine');
  const gap = hard.best - hard.lowerBound;
  expect(gap).toBeGreaterThan(0);
  expect(summary.totals).toMatchObject([{ best: hard.best + 1, gap }]);
  const table = run('check', 'set', 'mine', '--time', '0').stdout;
  expect(table).toMatch(new RegExp(`^Total .* at least ${hard.lowerBound + 1} `, 'm'));
  expect(table).toContain(`${hard.excess} more than the best found, which is not proven optimal.`);
});

test('the rows of a collection', () => {
  given({ 'set.txt': collectionOf([HARD, [[0, 1]]]), 'rows/set.txt': `${ROUND_ROBIN}\n1\n` });
  const best = savedBest('set.txt');
  expect(read('set.txt.solution.csv')).toMatch(/\n1\n$/);
  expect(json('solve', 'set.txt', '--no-write')[0].moves.length).toBe(best);
  expect(json('check', 'set.txt', 'rows/set.txt')[0].best).toBe(best);
  expect(json('check', 'set.txt', 'rows')[0].best).toBe(best);
  expect(json('judge', 'set.txt', '--run', 'a.js').map((each) => each.best)).toEqual([best, 1, undefined]);
});

test('the judge, also where the program gets the colours under other numbers', () => {
  const best = savedBest('a.csv');
  given({ 'b.csv': '0,1\n1,1\n', 'b.solution.csv': '0\n', 'sized.js': playing(3) });
  const [hard, easy, { summary }] = json('judge', 'a.csv', 'b.csv', '--run', 'a.js');
  expect([hard.best, easy.best]).toEqual([best, 1]);
  expect(summary).toMatchObject({ best: best + 1, unproven: 1, lowerBound: hard.lowerBound + 1 });
  expect(run('judge', 'a.csv', 'b.csv', '--run', 'a.js', '--time', '0').stdout).toContain(
    `against our ${best + 1}. Ours is unproven on 1 grid, and the optimum is at least ${hard.lowerBound + 1}.`,
  );
  expect(json('judge', 'a.csv', '--run', 'sized.js', '--give', 'sized')[0].best).toBe(best);
});

test('the judge, for a grid whose colours have names', () => {
  const names = ['red', 'blue', 'green', 'pink', 'grey', 'brown', 'white', 'black'];
  given({ 'named.csv': HARD.map((row) => `${row.map((colour) => names[colour])}\n`).join('') });
  const best = savedBest('named.csv');
  expect(json('judge', 'named.csv', '--run', 'a.js')[0].best).toBe(best);
});
