import fs from 'node:fs';
import { expect, test } from 'vitest';
import { cwd, given, GRID, LAKE, MEETING, MOVES, run } from './command';

function check(puzzle, solution) {
  given({ puzzle, solution });
  const { status, stdout } = run('check', 'puzzle', 'solution', '--json');
  return { status, ...JSON.parse(stdout) };
}

test('the solution beside the puzzle is checked unless another is named, and nothing is written', () => {
  given({ 'a.csv': GRID, 'a.solution.csv': MOVES });
  expect(run('check', 'a.csv')).toMatchObject({
    status: 0,
    stdout: 'a.solution.csv: Valid: 4 moves, proven optimal\n',
  });
  expect(fs.readdirSync(cwd)).toHaveLength(2);
});

test('a longer solution learns its first mistake', () => {
  expect(check(GRID, '2\n0\n1\n2\n0\n')).toMatchObject({
    status: 0,
    valid: true,
    length: 5,
    best: 4,
    optimal: false,
    verdict: 'Valid: 5 moves, 1 more than the optimum',
    mistake: { move: 1, played: 2, better: 0, optimalMoves: [0, 2, 0, 1] },
    problems: [{ severity: 'note', line: 1 }],
  });
});

test('every lost move is listed, and the costs add up', () => {
  const { losses, length, best, problems } = check(GRID, '2\n2\n0\n1\n2\n0\n1\n');
  expect(losses).toMatchObject([
    { move: 1, played: 2, better: 0, cost: 1, proven: true, shorterBy: 3, finish: [0, 2, 0, 1] },
    { move: 2, played: 2, better: 0, cost: 1, proven: true, shorterBy: 2 },
    { move: 7, played: 1, cost: 1, proven: true, shorterBy: 1 },
  ]);
  expect(length - best).toBe(3);
  expect(problems.at(-1).message).toBe('Move 1 costs 1 move. Play 0 instead of 2, and then 2, 0, 1.');
  expect(check(GRID, MOVES).losses).toEqual([]);
});

test('wasted moves are warnings on their lines', () => {
  const { status, valid, problems } = check(GRID, '0\n0\n2\n0\n1\n2\n');
  expect([status, valid]).toEqual([0, true]);
  expect(problems).toMatchObject([
    { severity: 'warning', line: 2, message: 'Move 2 gains nothing: the flood has colour 0 already.' },
    { severity: 'warning', line: 6, message: 'Move 6 comes after the end: the grid is one colour after move 5.' },
    { severity: 'note', line: 2 },
  ]);
});

test('an unknown colour and an early end are errors', () => {
  expect(check(GRID, '0, 7, 2')).toMatchObject({
    status: 1,
    valid: false,
    cellsLeft: 11,
    problems: [
      { severity: 'error', line: 1, column: 4, message: 'Move 2 is 7, but the grid has only the colours 0 to 2.' },
      {
        severity: 'error',
        column: 7,
        message: 'The moves end with 11 cells left, the first at row 1, column 3 (colour 0).',
      },
    ],
  });
});

test.each(['4\n0 2 0 1\n', '4\n0\n2\n0\n1\n'])('the count in %j is no move', (solution) => {
  expect(check(GRID, solution)).toMatchObject({ status: 0, length: 4, optimal: true, problems: [] });
});

test.each([
  [MEETING, 0, 'Right: 2 days'],
  ['2\n', 0, 'Right: 2 days'],
  ['1\n', 1, 'Wrong: the swans meet on day 2, not 1'],
  ['3\n', 1, 'Wrong: the swans meet on day 2, not 3'],
  [MEETING.replace('2,1,3', '2,1,2'), 1, 'Wrong: the day is right, but not the cell'],
])('the lake answer %j exits with %i', (solution, status, verdict) => {
  expect(check(LAKE, solution)).toMatchObject({ status, valid: status === 0, days: 2, verdict });
});

test('a file that cannot be read is named, with exit 2', () => {
  expect(check(GRID, '0\nred\n')).toMatchObject({ status: 2, file: 'solution', error: { line: 2 } });
  expect(check('0,1\n1\n', MOVES)).toMatchObject({ status: 2, file: 'puzzle', error: { line: 2 } });
  given({ 'a.csv': GRID });
  expect(run('check', 'a.csv')).toMatchObject({ status: 2, stderr: 'a.solution.csv: error: There is no such file.\n' });
});
