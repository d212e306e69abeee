import fc from 'fast-check';
import fs from 'node:fs';
import { Beam } from '../../../src/core/flood/beam/beam';
import { Game } from '../../../src/core/flood/rules/game';
import { createGrid } from '../../../src/core/flood/rules/grid';
import { findRegions } from '../../../src/core/flood/rules/regions';
import { search } from '../../../src/core/flood/search/search';
import { remainingSubgraph } from '../../../src/core/flood/beam/subgraph';

export const kernel = new WebAssembly.Module(fs.readFileSync('dist/flood.wasm'));
export const beam = new Beam(kernel, 1);

export const tabulate = (rows, columns, colourAt) =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => colourAt(row, column)));

export function randomRows(rows, columns, colours, seed) {
  let state = seed * 7919 + 1;
  return tabulate(rows, columns, () => Math.floor(((state = (state * 48271) % 2147483647) * colours) / 2147483647));
}

/** Small squares of many colours, on a background that touches the first cell. */
export function pictureRows(side) {
  const rows = randomRows(side, side, 60, 2);
  return tabulate(side, side, (row, column) => (row % 12 === 1 || column % 12 === 1 ? 0 : rows[row][column]));
}

/** A background touches the first cell and runs along every fourth of the first rows, so most regions there are reached. */
export function linedRows(side, colours, linedCount) {
  const rows = randomRows(side, side, colours, 1);
  const isLine = (row, column) => row <= linedCount && (column === 0 || row % 4 === 0);
  return tabulate(side, side, (row, column) => (isLine(row, column) ? colours : rows[row][column]));
}

export const gridOf = (rows, start = 0) => ({ ...createGrid(rows.length, rows[0].length, rows.flat()), start });

export const toCsv = (rows) => rows.map((row) => `${row.join(',')}\n`).join('');

/** Grids that brute force can solve, with any start. */
export const smallGames = fc
  .record({
    height: fc.integer({ min: 1, max: 5 }),
    width: fc.integer({ min: 1, max: 5 }),
    colours: fc.integer({ min: 1, max: 7 }),
    seed: fc.nat(100_000),
    place: fc.oneof(fc.constant(0), fc.nat()),
  })
  .map(({ height, width, colours, seed, place }) => ({
    rows: randomRows(height, width, colours, seed),
    start: place % (height * width),
  }));

/** What a single pass over a whole grid needs. */
export function setUp(rows, start = 0) {
  const grid = gridOf(rows, start);
  const game = new Game(findRegions(grid)).playForced();
  const forcedCount = game.moves.length + game.coloursLeft;
  const labelsOf = (choices) => new Game(game.regions).playChoices(choices).moves.map((colour) => grid.labels[colour]);
  return { grid, subgraph: remainingSubgraph(game), forcedCount, labelsOf };
}

/** Runs the search. It is stopped by counting its polls, which unlike a clock gives the same result every time. */
export function runSearch(grid, { polls = Infinity, megabytes = 256, known = undefined } = {}) {
  const reports = [];
  const result = search(grid, {
    known,
    beam: () => beam,
    memoryBytes: megabytes * 2 ** 20,
    shouldStop: () => polls-- <= 0,
    report: (found) => reports.push(found),
  });
  return { ...result, reports, labels: result.moves.map((colour) => grid.labels[colour]) };
}
