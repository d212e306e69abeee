import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lakeQueues, QUEUE_NAMES } from '../../../src/core/lake/queues';
import { workByDay } from '../../../src/core/lake/work';
import { printedQueues, rescanningVisits } from '../../oracles/lake-days';
import { lakes, study } from './lakes';

function queuesOf(rows: string[]) {
  const history = study(rows);
  return lakeQueues(history.lake, history.thaw, history);
}

test('the queues of a narrow lake', () => {
  const [queues] = queuesOf('.L .. XX XX XX XX .. .L'.split(' '));
  expect(QUEUE_NAMES.map((name) => [0, 1, 2].map((day) => queues[name].sizeOn(day)))).toEqual([
    [8, 4, 4],
    [4, 4, 0],
    [4, 2, 10],
    [2, 2, 0],
  ]);
});

test('for either swan they hold what a four-queue program prints', () => {
  fc.assert(
    fc.property(lakes, (rows) => {
      queuesOf(rows).forEach((queues, swan) => {
        const days = printedQueues(rows, swan);
        for (const name of QUEUE_NAMES) {
          expect(days.map((_, day) => [...queues[name].cellsOn(day)])).toEqual(days.map((day) => day[name]));
          expect(days.map((_, day) => queues[name].sizeOn(day))).toEqual(days.map((day) => day[name].length));
        }
      });
    }),
    { numRuns: 300 },
  );
});

test('the work is what each program has visited, and stops growing when the swans meet', () => {
  fc.assert(
    fc.property(lakes, fc.nat(1), (rows, swan) => {
      const { thaw, meeting, lastDay } = study(rows);
      const workOn = workByDay(queuesOf(rows)[swan], thaw.length, meeting.day);
      const days = printedQueues(rows, swan);
      let queues = 0;
      const expected = rescanningVisits(rows, swan).map((rescanning, day) => {
        queues += days[day].water.length + days[day].swan.length;
        return { rescanning, queues };
      });
      expect(expected.map((_, day) => workOn(day))).toEqual(expected);
      expect(workOn(lastDay)).toEqual(expected.at(-1));
    }),
    { numRuns: 200 },
  );
});
