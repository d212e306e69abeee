import { expect, test } from 'vitest';
import { decode } from '../../../src/api/decode';
import { readMeeting } from '../../../src/core/formats/answers/meeting';
import { readAnswer, readMoves } from '../../../src/core/formats/answers/moves';
import { rangeOfMove } from '../../../src/core/formats/answers/written-moves';
import { solutionName } from '../../../src/core/formats/file-names';
import { mayBeGrid, writeMeeting, writeMoves } from '../../../src/core/formats/solution-file';
import { worded } from './worded';

test.each([
  ['grid.csv', 'grid.solution.csv'],
  ['a.csv/Grid.CSV', 'a.csv/Grid.solution.csv'],
  ['lake.txt', 'lake.txt.solution.csv'],
  ['case.csv.1', 'case.csv.1.solution.csv'],
])('the solution of %s is %s', (puzzle, solution) => expect(solutionName(puzzle)).toBe(solution));

test.each([
  [writeMoves([0, 12, 0]), [0, 12, 0]],
  [writeMoves([]), []],
  ['\ufeff1\r\n\r\n2', [1, 2]],
  ['0, 2,0', [0, 2, 0]],
  ['0 2 0\n', [0, 2, 0]],
  ['3\n0 2 0\n', [0, 2, 0]],
  ['4\n0 2 0\n', undefined],
  ['2\n0,1\n1,0\n', undefined],
  ['0,1\n1,0\n', undefined],
  ['0,1\n1\n', undefined],
  ['0\n1\n1,0\n', undefined],
  ['012\n120\n', undefined],
  ['1 2\nLL\n', undefined],
  ['1\n-2\n', undefined],
  ['[0, 2, 0]\n', [0, 2, 0]],
  ['0.0,\n2.0,\n,\n', [0, 2]],
])('%j reads as the moves %j', (text, labels) =>
  expect(readMoves(decode(text))).toEqual(labels ?? expect.objectContaining({ severity: 'error' })),
);

test.each([
  ['1\n-2\n', 2, '“-2” is not a whole number from 0.'],
  ['4\n0 2 0\n', 1, 'This line counts 4 moves, but 3 follow it.'],
  ['0,1\n1,0\n', 2, 'A grid’s solution is one move a line, or all its moves on one line.'],
])('%j is no solution because of line %i', (text, line, message) => {
  expect(worded(readMoves(text))).toMatchObject({ message, range: { start: { line } } });
});

test('a move knows its place', () => {
  expect(rangeOfMove(readAnswer('\n2\n0, 12\n', { labels: [0, 12] }).moves, 1)).toEqual({
    start: { line: 3, column: 4 },
    end: { line: 3, column: 6 },
  });
});

test("a lake's answer reads back, and so does a bare number", () => {
  const answer = { days: 2, meeting: { row: 4, column: 1 } };
  expect(writeMeeting(answer)).toBe('days,meeting_row,meeting_column\n2,4,1\n');
  expect(readMeeting(writeMeeting(answer))).toMatchObject(answer);
  expect(readMeeting('7\n')?.days).toBe(7);
  expect(['', '2,4,1', `${writeMeeting(answer)}3,4,1\n`].map(readMeeting)).toMatchObject(
    Array(3).fill({ severity: 'error' }),
  );
});

test.each([
  ['0,1,2\n', true],
  ['120\n201\n', true],
  ['0\n1\n1\n', true],
  ['0\n1\n0\n', false],
  ['3\n0 1 0\n', false],
  ['', false],
])('whether %j may be a grid', (text, expected) => expect(mayBeGrid(text)).toBe(expected));
