import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findMeeting } from '../../../src/core/lake/meeting';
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
      expect([...pools]).toEqual(days.map(({ cells }) => countPools(rows, cells)));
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

test("the route is the shortest through the solution's cell", () => {
  fc.assert(
    fc.property(lakes, (rows) => {
      const { lake, thaw, meeting } = study(rows);
      const route = [...meeting.route];
      const steps = swim(rows, lakeDays(rows)[meeting.day].cells, meeting.cell);
      const [first, second] = lake.swans.map((swan) => steps.get(swan)!);
      expect(meeting).toMatchObject({ day: fourQueues(rows), cell: findMeeting(lake, thaw).cell });
      expect(route).toHaveLength(first + second + 1);
      expect([route[0], route[first], route.at(-1)]).toEqual([lake.swans[0], meeting.cell, lake.swans[1]]);
      expect(route.slice(1).every((cell, i) => steps.has(cell) && neighbours(rows, route[i]).includes(cell))).toBe(
        true,
      );
    }),
    { numRuns: 300 },
  );
});

test('across open water the route keeps to the straight line', () => {
  const { lake, thaw } = study(['L....', '.....', '.....', '.....', '....L']);
  const drifts = [...shortestRoute(lake, thaw, { day: 0, cell: 12 })].map((cell) => Math.floor(cell / 5) - (cell % 5));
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
  expect([...pools.slice(-2), ...iceLeft.slice(-2)]).toEqual([2, 1, 1, 0]);
});
