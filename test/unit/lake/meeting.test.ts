import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generatePuzzle } from '../../../src/api/generate';
import { readPuzzle } from '../../../src/core/formats/read';
import { CellSet } from '../../../src/core/lake/cell-set';
import { checkMeeting, faultOfMeeting } from '../../../src/core/lake/check';
import { findMeeting } from '../../../src/core/lake/meeting';
import { thawDays } from '../../../src/core/lake/thaw';
import { lakePuzzle } from '../../../src/core/puzzles/lake';
import { fourQueues, neighbours, simulate, unionFind } from '../../oracles/lake';
import { lakeDays, swim } from '../../oracles/lake-days';

function solve(rows: string[]) {
  const lake = readPuzzle(rows.join('\n')).lake!;
  const thaw = thawDays(lake);
  const meeting = findMeeting(lake, thaw);
  checkMeeting(lake, meeting);
  return { lake, thaw, meeting };
}

/** Lakes from solid ice to open water. */
const lakes = (side: number) =>
  fc
    .tuple(fc.integer({ min: 1, max: side }), fc.integer({ min: 1, max: side }), fc.constantFrom(0, 1, 5, 20, 55, 90))
    .filter(([rows, columns]) => rows * columns > 1)
    .chain(([rows, columns, waterPercent]) =>
      fc
        .tuple(
          fc.array(fc.noBias(fc.nat(99)), { minLength: rows * columns, maxLength: rows * columns }),
          fc.uniqueArray(fc.nat(rows * columns - 1), { minLength: 2, maxLength: 2 }),
        )
        .map(([draws, swans]) => draws.map((draw, i) => (swans.includes(i) ? 'L' : draw < waterPercent ? '.' : 'X')))
        .map((cells) => cells.join('').match(new RegExp(`.{${columns}}`, 'g')) as string[]),
    );

test('thaw days and the meeting agree with the simulation', () => {
  fc.assert(
    fc.property(lakes(12), (rows) => {
      const { lake, thaw, meeting } = solve(rows);
      const truth = simulate(rows);
      expect([...thaw]).toEqual(truth.thaw);
      expect([meeting.day, fourQueues(rows), unionFind(rows)]).toEqual(Array(3).fill(truth.meetingDay));
      expect(truth.thaw[meeting.cell]).toBe(meeting.day);
      if (meeting.day === 0) return;

      // The meeting cell is ice that held the first swan in on the day before.
      const reach = new Set([lake.swans[0]]);
      for (const cell of reach)
        for (const next of neighbours(rows, cell)) if (truth.thaw[next] < meeting.day) reach.add(next);
      expect(neighbours(rows, meeting.cell).some((cell) => reach.has(cell))).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('on lakes with long shores, the day agrees with four queues and union-find', () => {
  fc.assert(
    fc.property(lakes(70), (rows) => {
      const { day } = solve(rows).meeting;
      expect([fourQueues(rows), unionFind(rows)]).toEqual([day, day]);
    }),
    { seed: 2, numRuns: 100 },
  );
});

test('solid ice with swans in far corners', () => {
  const ice = 'X'.repeat(499);
  expect(solve([`L${ice}`, ...Array(498).fill(`X${ice}`), `${ice}L`]).meeting.day).toBe(499);
});

test('a winding channel is swum from end to end', () => {
  const [water, ice] = ['.'.repeat(199), 'X'.repeat(199)];
  const bends = Array.from({ length: 199 }, (_, row) => [`${ice}.`, `.${water}`, `.${ice}`, `.${water}`][row % 4]);
  const { day, cell } = solve([`L${water}`, ...bends, `${water}L`]).meeting;
  expect([day, Math.floor(cell / 200)]).toEqual([0, 100]);
});

// Several cells would often be right, and solution files hold these.
test.each([
  [40, 80, 'natural', 1, { day: 9, cell: 2605 }],
  [90, 7, 'natural', 2, { day: 25, cell: 337 }],
  [50, 70, 'random', 3, { day: 2, cell: 1058 }],
  [1, 30, 'random', 3, { day: 4, cell: 17 }],
  [30, 1, 'solid', 0, { day: 14, cell: 14 }],
  [60, 2, 'random', 5, { day: 8, cell: 70 }],
  [61, 40, 'channel', 5, { day: 16, cell: 1799 }],
  [6, 9, 'solid', 0, { day: 6, cell: 22 }],
] as const)('the %i×%i %s lake of seed %i keeps its meeting cell', (rows, columns, shape, seed, meeting) => {
  const text = new TextDecoder().decode(generatePuzzle({ kind: 'lake', rows, columns, shape, seed }));
  expect(solve([text]).meeting).toEqual(meeting);
});

test.each([
  ['L..L', 2],
  ['L...L', 2],
  ['L.X.\n..X.\n...L', 9],
])('swans that no ice parts meet halfway in %j', (row, cell) => expect(solve([row]).meeting).toEqual({ day: 0, cell }));

test('days beyond 16 bits', () => {
  expect(solve([`L${'X'.repeat(140_001)}L`]).meeting).toMatchObject({ day: 70_001, cell: 70_001 });
});

describe('the check', () => {
  test.each([
    ['cannot meet yet', 1, 1],
    ['can meet sooner', 3, 7],
    ['thaws sooner', 2, 1],
    ['cannot reach the meeting cell', 2, 7],
    ['cannot reach the meeting cell', 2, 9],
  ])('says "%s" of day %i and cell %i', (fault, day, cell) => {
    const { lake } = solve(['LXXXLXXXXXX.']);
    expect(() => checkMeeting(lake, { day, cell })).toThrow(fault);
  });

  test('passes every right meeting, and no other', () => {
    fc.assert(
      fc.property(lakes(9), (rows) => {
        const { lake } = solve(rows);
        const { meetingDay, thaw } = simulate(rows);
        const reach = swim(rows, lakeDays(rows)[meetingDay].cells, lake.swans[0]);
        for (let day = 0; day <= meetingDay + 1; day++) {
          expect(thaw.map((_, cell) => !faultOfMeeting(lake, { day, cell }))).toEqual(
            thaw.map((thaws, cell) => day === meetingDay && thaws === day && reach.has(cell)),
          );
        }
      }),
      { seed: 3, numRuns: 200 },
    );
  });
});

test('a set of cells grows as the ice thaws, and joins what a plain fill does, across words', () => {
  fc.assert(
    fc.property(lakes(140), fc.double({ min: 0, max: 1, noNaN: true }), (rows, fraction) => {
      const { lake, thaw, meeting } = solve(rows);
      const day = Math.round(fraction * (meeting.day + 1));
      const reach = new Set([lake.swans[0]]);
      for (const cell of reach) for (const next of neighbours(rows, cell)) if (thaw[next] <= day) reach.add(next);
      const water = CellSet.waterOf(lake);
      water.grow(day);
      expect(thaw.findIndex((thaws, cell) => water.has(cell) !== thaws <= day)).toBe(-1);
      const goals = [...thaw.keys()].filter((cell) => cell % Math.ceil(thaw.length / 60) === 0);
      expect(goals.filter((cell) => water.joins(lake.swans[0], cell) !== reach.has(cell))).toEqual([]);
    }),
    { seed: 4, numRuns: 150 },
  );
});

test.each([
  ['wide', [`${'X'.repeat(599)}L`, `L${'X'.repeat(599)}`, 'X'.repeat(600)]],
  ['tall', ['XLX', ...Array(598).fill('XXX'), 'LXX']],
])('a %s set of cells grows by the right amount on every day, in shifts of several words too', (_, rows) => {
  const { lake, thaw } = solve(rows);
  for (let day = 0; day <= 302; day++) {
    const water = CellSet.waterOf(lake);
    water.grow(day);
    expect(thaw.findIndex((thaws, cell) => water.has(cell) !== thaws <= day)).toBe(-1);
  }
});

describe('judging a solution file', () => {
  const puzzle = lakePuzzle(solve(['LXXXLXXXXXX.']).lake);
  const answer = (row: string) => `days,meeting_row,meeting_column\n${row}\n`;
  test.each([
    [answer('2,1,3'), 'valid'],
    ['2\n', 'valid'],
    ['1\n', 'wrong'],
    [answer('2,1,2'), 'wrong'],
    [answer('2,1,10'), 'wrong'],
    [answer('2,0,15'), 'wrong'],
    ['0\n1\n2\n', 'wrong'],
    ['0,1\n1,0\n', 'foreign'],
    ['notes', 'foreign'],
  ])('%j is %s', (text, standing) => expect(puzzle.standingOf(text).is).toBe(standing));
});
