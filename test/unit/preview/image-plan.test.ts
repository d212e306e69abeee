import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GIF_LIMITS, planImage, PNG_LIMITS } from '../../../src/webview/preview/export/image-plan';

const TREE = { name: 'the tree', smallestCell: 8 };
const NUMBERS = { name: 'the numbers', smallestCell: 14 };
const DETAILS = [TREE, NUMBERS];

const areaOf = (rows, columns = rows) => ({ row: 0, column: 0, rows, columns });

test.each([
  ['PNG', 100, []],
  ['PNG', 300, [NUMBERS]],
  ['PNG', 1000, DETAILS],
  ['GIF', 50, []],
  ['GIF', 100, [NUMBERS]],
])('a %s of %i cells a side leaves out only what cannot fit', (format, side, leftOut) => {
  const limits = format === 'PNG' ? PNG_LIMITS : GIF_LIMITS;
  expect(planImage(areaOf(side), areaOf(side), DETAILS, limits).leftOut).toEqual(leftOut);
});

test('the part in view is saved only where the whole board would lose something', () => {
  const part = { row: 5, column: 7, rows: 40, columns: 60 };
  expect(planImage(areaOf(100), part, DETAILS, PNG_LIMITS).area).toEqual(areaOf(100));
  expect(planImage(areaOf(1000), part, DETAILS, PNG_LIMITS)).toMatchObject({ area: part, leftOut: [] });
  expect(planImage(areaOf(1000), part, [], PNG_LIMITS).area).toEqual(areaOf(1000));
});

test('an image of any shape stays within its limits', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 600 }), fc.integer({ min: 1, max: 100_000 }));
  fc.assert(
    fc.property(side, side, fc.constantFrom(PNG_LIMITS, GIF_LIMITS), (rows, columns, limits) => {
      const whole = areaOf(rows, columns);
      const { cellSize } = planImage(whole, whole, DETAILS, limits);
      expect(cellSize).toBeGreaterThan(0);
      expect(cellSize * Math.max(rows, columns)).toBeLessThanOrEqual(limits.longestSide);
      expect(cellSize ** 2 * rows * columns).toBeLessThanOrEqual(Math.max(limits.area, limits.sideForCells ** 2) + 1);
    }),
  );
});
