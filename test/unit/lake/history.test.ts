import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generatePuzzle } from '../../../src/api/generate';
import { USUAL_LAKE } from '../../../src/api/recipe';
import { shortestRoute } from '../../../src/core/lake/route';
import { fourQueues, neighbours } from '../../oracles/lake';
import { countPools, lakeDays, swim } from '../../oracles/lake-days';
import { lakes, study } from './lakes';

const sorted = (cells: Iterable<number>) => [...cells].sort((a, b) => a - b);

test('each day agrees with the four queues', () => {
  fc.assert(
    fc.property(lakes, (rows) => {
      const { thaw, lastDay, reachDays, pools, iceLeft } = study(rows);
      const days = lakeDays(rows);
      const where = (holds: (cell: number) => boolean) => [...thaw.keys()].filter(holds);
      expect(lastDay).toBe(days.length - 1);
      expect([...pools.counts]).toEqual(days.map(({ cells }) => countPools(rows, cells)));
      expect([...iceLeft]).toEqual(days.map(({ cells }) => cells.filter((cell) => cell === 'X').length));
      days.forEach(({ reaches, shores }, day) => {
        expect(reachDays.map((first) => where((cell) => first[cell] <= day))).toEqual(reaches.map(sorted));
        reachDays.forEach((first, swan) => {
          expect([...shores[swan]].filter((cell) => first[cell] !== day + 1)).toEqual([]);
        });
      });
    }),
    { numRuns: 300 },
  );
});

test('the route is as short as a plain search finds, and passes the meeting cell where that is no longer', () => {
  const passes = new Set<boolean>();
  fc.assert(
    fc.property(lakes, (rows) => {
      const { lake, meeting, route: cells } = study(rows);
      const route = [...cells];
      const stepsFrom = (start: number) => swim(rows, lakeDays(rows)[meeting.day].cells, start);
      const [first, second] = lake.swans.map(stepsFrom);
      const steps = first.get(lake.swans[1])!;
      expect(meeting.day).toBe(fourQueues(rows));
      expect([route[0], route.at(-1), route.length]).toEqual([...lake.swans, steps + 1]);
      expect(route.slice(1).every((cell, i) => first.has(cell) && neighbours(rows, route[i]).includes(cell))).toBe(
        true,
      );
      expect(route.includes(meeting.cell)).toBe(first.get(meeting.cell)! + second.get(meeting.cell)! === steps);
      passes.add(route.includes(meeting.cell));
    }),
    { numRuns: 300 },
  );
  expect(passes.size).toBe(2);
});

test('the route takes no detour to the meeting cell', () => {
  expect(study('X..XX X...X .XX.X X.L.. X.XXL XXXXX XXXXX XXXX. XXX..'.split(' ')).route).toHaveLength(4);
  const seeded = new TextDecoder().decode(generatePuzzle({ ...USUAL_LAKE, seed: 1 }));
  expect(study(seeded.trim().split('\n')).route).toHaveLength(76);
});

test('across open water the route keeps to the straight line', () => {
  const { route } = study(['L....', '.....', '.....', '.....', '....L']);
  const drifts = [...route].map((cell) => Math.floor(cell / 5) - (cell % 5));
  expect(Math.max(...drifts.map(Math.abs))).toBe(1);
});

test('a day that is too early has no route', () => {
  const { lake, thaw } = study(['L.XXX.L']);
  expect(() => shortestRoute(lake, thaw, { day: 1, cell: 2 })).toThrow('on day 1');
});

test('days beyond 16 bits', () => {
  const { lastDay, reachDays, pools, iceLeft } = study([`L${'X'.repeat(140_001)}L`]);
  expect([lastDay, reachDays[0][140_002], reachDays[1][0], reachDays[1][70_002]]).toEqual([
    70_001, 70_001, 70_001, 70_000,
  ]);
  expect([...pools.counts.slice(-2), ...iceLeft.slice(-2)]).toEqual([2, 1, 1, 0]);
});
