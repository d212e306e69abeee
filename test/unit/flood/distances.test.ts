import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DistanceSearch, mergedLinks } from '../../../src/core/flood/explain/distances';
import { colourOf } from '../../../src/core/flood/rules/grid';
import { findRegions } from '../../../src/core/flood/rules/regions';
import { replay } from '../../../src/core/flood/rules/replay';
import { fewestMoves, repaint } from '../../oracles/flood';
import { colourChanges, regionLinks, regionNames } from '../../oracles/region-graph';
import { gridOf, smallGames } from './grids';

/** Part of the way through some moves, which may take nothing. */
const positions = fc
  .tuple(smallGames, fc.array(fc.nat(), { maxLength: 8 }), fc.nat())
  .map(([{ rows, start }, picks, place]) => {
    const grid = gridOf(rows, start);
    const moves = picks.map((pick) => grid.labels[pick % grid.labels.length]);
    const step = place % (moves.length + 1);
    const regions = findRegions(grid);
    const { timeline } = replay(
      grid,
      moves.map((label) => colourOf(grid, label)),
    );
    const painted = repaint(rows, moves.slice(0, step), start);
    const names = regionNames(painted.flat(), grid.columns);
    const linkOf = (...ends) =>
      ends
        .map((region) => names[regions.ofCell.indexOf(region)])
        .sort((a, b) => a - b)
        .join('-');
    const search = new DistanceSearch(regions, grid.columns);
    // Nothing may be left over from a search at another step.
    const { distances } = search.after(timeline, picks.length >> 1);
    return { ...grid, regions, painted, linkOf, ...search.after(timeline, step, distances) };
  });

test("a region's distance is the fewest changes of colour on a walk from the flood", () => {
  fc.assert(
    fc.property(positions, ({ regions, distances, painted, columns, start }) => {
      const ofCells = Array.from(regions.ofCell, (region) => distances[region]);
      expect(ofCells).toEqual(colourChanges(painted.flat(), columns, start));
    }),
  );
});

test('that holds on grids of several bands, where a region may have many neighbours', () => {
  const rowsOf = (columns) =>
    fc.array(fc.array(fc.nat(2), { minLength: columns, maxLength: columns }), { minLength: 17, maxLength: 40 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 12 }).chain(rowsOf), (rows) => {
      const grid = gridOf(rows);
      const regions = findRegions(grid);
      const { distances } = new DistanceSearch(regions, grid.columns).after(replay(grid, []).timeline, 0);
      expect(Array.from(regions.ofCell, (region) => distances[region])).toEqual(
        colourChanges(rows.flat(), grid.columns, 0),
      );
    }),
    { numRuns: 30 },
  );
});

test('the chain runs link by link to a farthest region, and no finish is shorter', () => {
  fc.assert(
    fc.property(positions, ({ chain, distances, painted, columns, start, linkOf }) => {
      expect(Array.from(chain, (region) => distances[region])).toEqual([...Array(Math.max(...distances) + 1).keys()]);
      const links = regionLinks(painted.flat(), columns);
      for (let i = 1; i < chain.length; i++) expect(links).toContain(linkOf(chain[i - 1], chain[i]));
      expect(fewestMoves(painted, start)).toBeGreaterThanOrEqual(chain.length - 1);
    }),
  );
});

test('the merged links are those of the painted grid, once each, and never lead back towards the flood', () => {
  fc.assert(
    fc.property(positions, ({ regions, distances, painted, columns, linkOf }) => {
      const links = mergedLinks(regions, distances);
      expect(links.map((ends) => linkOf(...ends)).sort()).toEqual([...regionLinks(painted.flat(), columns)].sort());
      expect(links.filter(([from, to]) => distances[from] > distances[to])).toEqual([]);
    }),
  );
});
