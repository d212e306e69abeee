import { expect, test } from 'vitest';
import { fewestMoves, floods } from '../../oracles/flood';
import { randomRows, toCsv } from '../flood/grids';
import { given, jsonLines, LAKE, run } from './command';

const ROWS = randomRows(4, 5, 5, 2);

test.each([
  ['top-right', 4],
  ['bottom-left', 15],
  ['bottom-right', 19],
  ['centre', 12],
  ['2, 4', 8],
])('a flood from %s starts in cell %i', (start, cell) => {
  given({ 'a.csv': toCsv(ROWS) });
  const [{ moves }] = jsonLines(run('solve', 'a.csv', '--start', start, '--json').stdout);
  expect([floods(ROWS, moves, cell), moves.length]).toEqual([true, fewestMoves(ROWS, cell)]);
});

test('check follows the start too', () => {
  given({ 'a.csv': '0,1,2\n', 'a.solution.csv': '1\n0\n' });
  expect(run('check', 'a.csv', '--start', 'top-right').stdout).toBe('a.solution.csv: Valid: 2 moves, proven optimal\n');
  expect(run('check', 'a.csv').status).toBe(1);
});

test('a start outside one grid refuses only that one, and a lake ignores it', () => {
  given({ 'a.csv': '0,1\n1,0\n', 'b.csv': toCsv(ROWS), 'c.txt': LAKE });
  expect(jsonLines(run('solve', 'a.csv', 'b.csv', 'c.txt', '--start', '3,1', '--json').stdout)).toMatchObject([
    {
      error: {
        message:
          'The start cell, row 3, column 1, is outside this 2×2 grid. Change the setting floodthaw.startCell, or --start on the command line.',
      },
    },
    { optimal: true },
    { days: 2 },
  ]);
});

test.each(['0,1', 'middle', '3'])('%j is no start', (start) => {
  expect(run('solve', 'a.csv', '--start', start)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('row,column'),
  });
});
