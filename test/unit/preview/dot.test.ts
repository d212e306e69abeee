import fc from 'fast-check';
import { expect, test } from 'vitest';
import { graphAsDot, treeAsDot } from '../../../src/webview/preview/export/dot';
import { GridModel } from '../../../src/webview/preview/flood/grid-model';
import { FloodHistory } from '../../../src/webview/preview/flood/history';
import { floodSteps, regionOf, repaint } from '../../oracles/flood';
import { colourChanges, regionLinks, regionNames } from '../../oracles/region-graph';
import { gridOf, smallGames } from '../flood/grids';

/** The colours' numbers have gaps, so that none passes for its index. */
const games = fc.tuple(smallGames, fc.array(fc.nat(), { maxLength: 12 })).map(([game, picks]) => {
  const rows = game.rows.map((row) => row.map((colour) => 3 * colour + 1));
  const grid = gridOf(rows, game.start);
  const moves = picks.map((pick) => grid.labels[pick % grid.labels.length]);
  return {
    rows,
    moves,
    start: grid.start,
    columns: grid.columns,
    history: new FloodHistory(new GridModel(grid), moves),
  };
});

/** The nodes and links of a file, each with the cells that it names and its attributes. */
function read(dot: string, columns: number, start: number) {
  const cellOf = (name) => {
    const [, row, column] = /r(\d+)c(\d+)/.exec(name) ?? [];
    return name === 'flood' ? start : (row - 1) * columns + (column - 1);
  };
  const statements = [...dot.matchAll(/^ {2}(flood|r\w+)(?: -[->] (\w+))?(?: \[(.*)\])?;$/gm)].map(
    ([, a, b, list = '']) => ({
      ends: (b ? [a, b] : [a]).map(cellOf),
      ...JSON.parse(`{${list.replace(/(\w+)=/g, '"$1":')}}`),
    }),
  );
  return {
    nodes: statements.filter(({ ends }) => ends.length === 1),
    links: statements.filter(({ ends }) => ends.length === 2),
  };
}

const linkBetween = (names, ends) =>
  ends
    .map((cell) => names[cell])
    .sort((a, b) => a - b)
    .join('-');

test('the graph is that of the painted grid, with its distances and one chain in bold', () => {
  fc.assert(
    fc.property(games, ({ rows, moves, start, columns, history }) => {
      const step = moves.length >> 1;
      const cells = repaint(rows, moves.slice(0, step), start).flat();
      const [names, changes] = [regionNames(cells, columns), colourChanges(cells, columns, start)];
      const { nodes, links } = read(graphAsDot(history, step), columns, start);
      expect(nodes.map(({ ends }) => names[ends[0]]).sort()).toEqual([...new Set(names)].sort());
      for (const {
        ends: [cell],
        ...node
      } of nodes) {
        expect(node).toMatchObject({
          label: cells[cell],
          cells: regionOf(cells, columns, cell).size,
          distance: changes[cell],
        });
      }
      expect(links.map(({ ends }) => linkBetween(names, ends)).sort()).toEqual([...regionLinks(cells, columns)].sort());
      expect(links.filter(({ penwidth }) => penwidth)).toHaveLength(Math.max(...changes));
    }),
  );
});

test('the tree hangs each region that is taken under a neighbour that was taken before it', () => {
  fc.assert(
    fc.property(games, ({ rows, moves, start, columns, history }) => {
      const [names, steps] = [regionNames(rows.flat(), columns), floodSteps(rows, moves, start)];
      const { nodes, links } = read(treeAsDot(history), columns, start);
      const taken = new Set(names.filter((_, cell) => steps[cell] > 0));
      expect(links.map(({ ends }) => names[ends[1]]).sort()).toEqual([...taken].sort());
      expect(nodes.map(({ move }) => move)).toEqual([0, ...links.map(({ label }) => label)]);
      for (const { ends, label } of links) {
        expect(regionLinks(rows.flat(), columns)).toContain(linkBetween(names, ends));
        expect(label).toBe(steps[ends[1]]);
        expect(steps[ends[0]]).toBeLessThan(label);
      }
    }),
  );
});
