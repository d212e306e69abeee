import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { readPuzzle } from '../../../src/core/formats/read';
import { generatePuzzle } from '../../../src/api/generate';
import { LAKE_SHAPES } from '../../../src/core/lake/generate';
import { fourQueues, neighbours } from '../../oracles/lake';

const text = (recipe) => new TextDecoder().decode(generatePuzzle(recipe));
const grid = (rows, columns, colours, seed = 1) => text({ kind: 'grid', rows, columns, colours, seed });
const lake = (rows, columns, shape, seed = 1) => text({ kind: 'lake', rows, columns, shape, seed });
const rowsOf = (file: string) => file.trimEnd().split('\n').slice(1);
const upTo = (count: number) => [...Array(count).keys()];

const SIDES = [1, 2, 3, 4, 5, 6, 9];
const SIZES = [...SIDES.flatMap((rows) => SIDES.map((columns) => [rows, columns])), [1, 300], [300, 1], [300, 2]];

// These hashes are a promise to everyone who has written down a seed. Never update one.
it.each([
  ['grid', () => grid(14, 14, 6), '946f50ef6e09d233'],
  [
    'tiny grids',
    () =>
      upTo(200)
        .map((seed) => grid(3, 3, 4, seed))
        .join(''),
    '6f31a0952506e785',
  ],
  ['largest seed', () => grid(30, 20, 500, Number.MAX_SAFE_INTEGER), '571c532e5d96d15b'],
  ['natural lake', () => lake(200, 300, 'natural'), '7209a36289f120c2'],
  ['random lake', () => lake(200, 300, 'random'), '85096a1c477f6350'],
  ['channel', () => lake(300, 200, 'channel'), '1a388a38ed90a54a'],
])('gives the same bytes for ever: %s', (_, make, hash) => {
  expect(createHash('sha256').update(make()).digest('hex').slice(0, 16)).toBe(hash);
});

describe('A generated grid', () => {
  it.each([1, 2, 3, 4, 6, 11, 30, 100, 5000])(
    'of %i colours uses them all, and reads back without a warning',
    (colours) => {
      for (const [rows, columns] of SIZES) {
        for (const seed of upTo(rows * columns <= 16 ? 40 : 3)) {
          const file = grid(rows, columns, colours, seed);
          const read = readPuzzle(file);
          const cells = file
            .match(/\d+/g)!
            .map(Number)
            .slice(-rows * columns);
          const labels = upTo(Math.min(colours, rows * columns));
          const found = read.grid && [read.grid.rows, read.grid.columns, [...read.grid.cells], read.grid.labels];
          const doubts = read.problems.filter(({ severity }) => severity !== 'note');
          expect(JSON.stringify([doubts, found]), file).toBe(JSON.stringify([[], [rows, columns, cells, labels]]));
        }
      }
    },
  );

  it('has nothing in common with that of the next seed, and favours no colour', () => {
    const grids = upTo(20).map((seed) => grid(60, 60, 6, seed).match(/\d/g)!);
    for (const [seed, next] of grids.slice(1).entries()) {
      const shares = [
        next.filter((colour, cell) => colour === grids[seed][cell]),
        ...upTo(6).map((colour) => next.filter((each) => Number(each) === colour)),
      ];
      for (const { length } of shares) expect(Math.abs(length - 600)).toBeLessThan(100); // 4.5 standard deviations
    }
  });
});

describe('A generated lake', () => {
  it.each(LAKE_SHAPES)('that is %s has two swans, and reads back without a word', (shape) => {
    for (const [rows, columns] of SIZES.slice(1)) {
      for (const seed of upTo(10)) {
        const file = lake(rows, columns, shape, seed);
        expect(file).toMatch(new RegExp(`^${rows} ${columns}\n([.XL]{${columns}}\n){${rows}}$`));
        const read = readPuzzle(file);
        expect(read.problems, file).toEqual([]);
        expect(new TextDecoder().decode(read.lake!.cells)).toBe(rowsOf(file).join(''));
      }
    }
  });

  it('is solid with the swans in far corners', () => {
    expect(lake(3, 4, 'solid')).toBe('3 4\nLXXX\nXXXX\nXXXL\n');
  });

  it('winds one unbranched channel from the first swan, and takes many days', () => {
    const rows = rowsOf(lake(80, 80, 'channel'));
    const cells = rows.join('');
    const swum = new Set([0]);
    for (const cell of swum) {
      const onward = neighbours(rows, cell).filter((next) => cells[next] === '.' && !swum.has(next));
      expect(onward.length).toBeLessThan(2);
      for (const next of onward) swum.add(next);
    }
    expect(swum.size).toBe(cells.match(/\./g)!.length + 1);
    expect(swum.size).toBeGreaterThan(cells.length / 5);
    expect(fourQueues(rows)).toBeGreaterThanOrEqual(20);
  });

  it('gathers natural water into pools, with days of ice between the swans', () => {
    for (const seed of upTo(20)) {
      const rows = rowsOf(lake(40, 80, 'natural', seed));
      const cells = rows.join('');
      expect(cells.match(/\.\./g)!.length * 2).toBeGreaterThan(0.8 * cells.match(/\./g)!.length);
      expect(fourQueues(rows)).toBeGreaterThan(1);
    }
  });
});
