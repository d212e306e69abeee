import fc from 'fast-check';
import { expect, test } from 'vitest';
import { neighbours } from '../../oracles/lake';
import { lakeDays, swim } from '../../oracles/lake-days';
import { lakes, study } from './lakes';

const waterIn = (cells: string[]) => [...cells.keys()].filter((cell) => cells[cell] !== 'X');

test('two cells have one number exactly when they share a pool, and day 0 counts in reading order', () => {
  fc.assert(
    fc.property(lakes, (rows) => {
      const { pools } = study(rows);
      lakeDays(rows).forEach(({ cells }, day) => {
        const water = waterIn(cells);
        const numbers = [...new Set(water.map((cell) => pools.poolAt(cell, day)))];
        for (const number of numbers) {
          const pool = water.filter((cell) => pools.poolAt(cell, day) === number);
          expect(new Set(swim(rows, cells, pool[0]).keys())).toEqual(new Set(pool));
        }
        if (day === 0) expect(numbers).toEqual([...numbers.keys()]);
      });
    }),
    { numRuns: 200 },
  );
});

test("a day's merges turn the pools of the day before into its own, each at a cell that thaws between the two", () => {
  fc.assert(
    fc.property(lakes, (rows) => {
      const { pools } = study(rows);
      const days = lakeDays(rows);
      expect(pools.mergeCountOn(0)).toBe(0);
      days.slice(1).forEach(({ cells, melted }, dayBefore) => {
        const water = waterIn(cells);
        // Fresh water starts in the pool that melted it.
        const numbers = new Map(water.map((cell) => [cell, pools.poolAt(cell, dayBefore)]));
        for (let index = 0; index < pools.mergeCountOn(dayBefore + 1); index++) {
          const { pool, into, cell } = pools.mergeOn(dayBefore + 1, index);
          expect(melted.has(cell) && pool !== into).toBe(true);
          expect([pool, into]).toContain(numbers.get(cell));
          const around = [cell, ...neighbours(rows, cell)].map((each) => numbers.get(each));
          expect(around).toEqual(expect.arrayContaining([pool, into]));
          for (const [each, number] of numbers) if (number === pool) numbers.set(each, into);
        }
        expect([...numbers.values()]).toEqual(water.map((cell) => pools.poolAt(cell, dayBefore + 1)));
      });
    }),
    { numRuns: 200 },
  );
});

test('the larger pool keeps its number', () => {
  expect(study(['LX...L']).pools.mergeOn(1, 0)).toEqual({ pool: 0, into: 1, cell: 1 });
});
