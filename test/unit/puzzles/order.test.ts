import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { fillOrder } from '../../../src/api/fill-order';
import { seededRandom } from '../../../src/api/generate';
import { designFor, obstacleTo } from '../../../src/api/order';
import { openPuzzle } from '../../../src/api/read';
import { generateGrid } from '../../../src/core/flood/generate/generate';
import { greedyLoses } from '../../../src/core/flood/generate/greedy-loses';
import { CountingBeam, gridToOrder } from '../../../src/core/flood/generate/order';
import { coloursToPlant, plantGrid } from '../../../src/core/flood/generate/planted';
import { findRegions } from '../../../src/core/flood/rules/regions';
import { say } from '../../../src/words/say';
import { LAKE_SHAPES } from '../../../src/core/lake/generate';
import { fewestMoves } from '../../oracles/flood';
import { fewestGreedyMoves } from '../../oracles/greedy';
import { fourQueues } from '../../oracles/lake';
import { gridOf, kernel, runSearch, tabulate } from '../flood/grids';

function fill(order) {
  const filled = fillOrder(
    { count: 1, seed: 1, ...order },
    () => kernel,
    () => undefined,
  );
  return 'error' in filled ? say(filled.error) : new TextDecoder().decode(filled.value.bytes);
}
const size = (rows, columns = rows) => ({ size: { rows, columns } });
const linesOf = (text: string) => (expect(text).toMatch(/^\d[^a-z]*$/), text.trimEnd().split('\n'));
const grid = (order) => linesOf(fill({ kind: 'grid', ...order })).map((line) => line.split(',').map(Number));
const lake = (order) => linesOf(fill({ kind: 'lake', shape: 'natural', ...order })).slice(1);
const side = (max: number) => fc.integer({ min: 1, max });

describe('A planted grid', () => {
  const planted = (rows, columns, share, spare, seed) => {
    const optimum = share % (rows * columns);
    const colours = Math.min(coloursToPlant({ rows, columns, optimum }) + spare, optimum + 1);
    const cells = plantGrid({ rows, columns, colours, optimum }, seededRandom(seed));
    expect(new Set(cells).size).toBe(colours);
    return { optimum, board: tabulate(rows, columns, (row, column) => cells[row * columns + column]) };
  };

  it('has every optimum that its cells allow', () => {
    fc.assert(
      fc.property(side(4), side(4), fc.nat(), fc.nat(3), fc.nat(), (...plan) => {
        const { optimum, board } = planted(...plan);
        expect(fewestMoves(board)).toBe(optimum);
      }),
    );
  });

  it('has its optimum at larger sizes too', () => {
    fc.assert(
      fc.property(side(25), side(25), fc.nat(60), fc.nat(4), fc.nat(), (...plan) => {
        const { optimum, board } = planted(...plan);
        const { moves, lowerBound } = runSearch(gridOf(board), { polls: 100_000 });
        expect([moves.length, lowerBound]).toEqual([optimum, optimum]);
      }),
    );
  });
});

describe('A grid to order', () => {
  it('has each optimum from none to the highest, with colours to suit', () => {
    for (let optimum = 0; optimum < 12; optimum++) expect(fewestMoves(grid({ ...size(3, 4), optimum }))).toBe(optimum);
    for (let optimum = 0; optimum < 9; optimum++) expect(fewestMoves(grid({ optimum }))).toBe(optimum);
  });

  it.each([
    [{ ...size(14), colours: 6, optimum: 5 }],
    [{ ...size(14), colours: 6, optimum: 27 }],
    [{ ...size(14), optimum: 195 }],
    [{ ...size(1, 40), colours: 3, optimum: 39 }],
    [{ ...size(300), colours: 4, optimum: 7 }],
    [{ ...size(60), colours: 6, optimum: 100 }],
    [{ optimum: 300 }],
  ])('meets %j', (order: { optimum: number; size?: object; colours?: number }) => {
    const rows = grid(order);
    const { moves, lowerBound } = runSearch(gridOf(rows));
    expect([moves.length, lowerBound]).toEqual([order.optimum, order.optimum]);
    if (order.size) expect({ rows: rows.length, columns: rows[0].length }).toEqual(order.size);
    if (order.colours) expect(new Set(rows.flat()).size).toBe(order.colours);
  });

  it('beats greedy however that breaks ties', () => {
    for (let seed = 0; seed < 12; seed++) {
      const wishes = seed % 2 ? { optimum: 2 + (seed >> 1) } : { ...size(5), colours: 4 };
      const rows = grid({ ...wishes, greedyLoses: true, seed });
      expect(fewestGreedyMoves(rows)).toBeGreaterThan(fewestMoves(rows));
    }
  });

  it.each([
    [{ rows: 14, columns: 14, colours: 6, optimum: 23 }],
    [{ rows: 14, columns: 14, colours: 3, optimum: 24 }],
    [{ rows: 9, columns: 9, colours: 4, greedyLoses: true }],
  ])('is the same or refused, however fast the solver is: %j', (order) => {
    const made = [1, 0.01, 30, 10_000].map((slowness) => {
      const beam = new CountingBeam(kernel);
      const run = beam.run.bind(beam);
      beam.run = (...pass) => {
        const result = run(...pass);
        beam.onEffort!((slowness - 1) * result.effort);
        return { ...result, effort: slowness * result.effort };
      };
      return gridToOrder(order, () => beam, seededRandom(1))?.cells.join();
    });
    expect(made[0]).toBeDefined();
    expect(new Set(made.filter((cells) => cells))).toEqual(new Set([made[0]]));
  });

  it('is the first one drawn on which greedy loses', () => {
    const order = { rows: 4, columns: 4, colours: 3, greedyLoses: true };
    const beam = new CountingBeam(kernel);
    for (let seed = 0; seed < 20; seed++) {
      const random = seededRandom(seed);
      let cells: Int32Array, rows: number[][];
      do {
        cells = generateGrid(4, 4, 3, random);
        rows = tabulate(4, 4, (row, column) => cells[4 * row + column]);
      } while (!greedyLoses(findRegions(gridOf(rows)), fewestMoves(rows)));
      expect(gridToOrder(order, () => beam, seededRandom(seed))?.cells).toEqual(cells);
    }
  });

  it('gives up when its work is done', () => {
    expect(fill({ kind: 'grid', ...size(2), colours: 3, greedyLoses: true })).toMatch(
      /^No 2×2 grid of 3 colours on which.* another number of colours/,
    );
  });
});

describe('A lake to order', () => {
  it('has the swans meet on any day that its size allows', () => {
    fc.assert(
      fc.property(side(20), side(20), fc.constantFrom(...LAKE_SHAPES), fc.nat(), (rows, more, shape, seed) => {
        const latest = (rows + more - 1) >> 1;
        for (const days of [0, seed % (latest + 1), latest]) {
          expect(fourQueues(lake({ ...size(rows, more + 1), shape, days, seed }))).toBe(days);
        }
        expect(fill({ kind: 'lake', ...size(rows, more + 1), shape, days: latest + 1 })).toContain(`by day ${latest}.`);
      }),
    );
  });

  it('gets a size that suits a late day', () => {
    expect(fourQueues(lake({ days: 70 }))).toBe(70);
    for (const days of [39, 40, 1499, 4999, 5000, 12_499_999]) {
      expect(obstacleTo({ kind: 'lake', shape: 'natural', days, count: 1, seed: 1 })).toBeUndefined();
    }
    expect(designFor({ kind: 'lake', shape: 'natural', days: 1499, count: 1, seed: 1 })).toMatchObject(size(1500).size);
  });
});

it.each([
  [{ kind: 'grid', optimum: 7 }],
  [{ kind: 'grid', ...size(3) }],
  [{ kind: 'grid', ...size(2, 3), colours: 3 }],
  [{ kind: 'grid', ...size(4, 2), colours: 3 }],
  [{ kind: 'grid', ...size(1, 120), colours: 101 }],
  [{ kind: 'grid', ...size(5), colours: 12 }],
  [{ kind: 'lake', shape: 'natural', ...size(6, 9), days: 2 }],
])('makes several of %j that differ and read back without a warning, the first as if alone', (order) => {
  const { collection, problems } = openPuzzle({ content: fill({ ...order, count: 5 }) });
  expect([collection?.count, problems]).toEqual([5, []]);
  const parts = [0, 1, 2, 3, 4].map((index) => openPuzzle(collection!.part(index)));
  expect(parts.flatMap(({ problems }) => problems).filter(({ severity }) => severity !== 'note')).toEqual([]);
  const pictures = parts.map(({ puzzle }) => puzzle!.picture());
  expect(new Set(pictures.map(({ cells }) => cells.join())).size).toBe(5);
  expect(pictures[0]).toEqual(openPuzzle({ content: fill(order) }).puzzle!.picture());
});

it.each([
  [{ kind: 'grid', colours: 6, optimum: 3 }, 'takes at least 5 moves'],
  [{ kind: 'grid', ...size(3), optimum: 9 }, 'No 3×3 grid takes more than 8 moves'],
  [{ kind: 'grid', ...size(14), colours: 2, optimum: 27 }, 'of 2 colours takes more than 26 moves'],
  [{ kind: 'grid', colours: 1, optimum: 1 }, 'give more colours'],
  [{ kind: 'grid', colours: 2, greedyLoses: true }, 'Greedy cannot lose'],
  [{ kind: 'grid', ...size(1000), count: 5 }, 'at most 4.'],
  [{ kind: 'grid', ...size(9, 1), count: 2 }, 'one row instead'],
  [{ kind: 'lake', shape: 'solid', count: 2 }, 'Only 1 different puzzle'],
])('refuses %j', (order, reason) => expect(fill(order)).toContain(reason));

// These hashes are a promise to everyone who has written down a seed. Never update one.
it.each([
  [{ kind: 'grid', optimum: 12, greedyLoses: true, count: 3 }, '076f11c9847bda42'],
  [{ kind: 'grid', greedyLoses: true, count: 5 }, 'f5a6ea97d06dcfc0'],
  [{ kind: 'grid', ...size(14), colours: 3, optimum: 24 }, '33f8eb534d837225'],
  [{ kind: 'grid', optimum: 80 }, '5485423599ce2097'],
  [{ kind: 'lake', shape: 'natural', days: 20, count: 3 }, 'e3464c6c458738ca'],
])('gives the same bytes for ever: %j', (order, hash) => {
  expect(createHash('sha256').update(fill(order)).digest('hex').slice(0, 16)).toBe(hash);
});
