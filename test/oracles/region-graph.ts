// A grid's regions as a graph, from the painted cells alone. A region is known by its first cell.
import { neighbours, regionOf } from './flood';

/** For each cell, the first cell of its region. */
export function regionNames(cells, columns) {
  return cells.map((_, cell) => Math.min(...regionOf(cells, columns, cell)));
}

/** Each pair of regions that touch, as "lower-higher". */
export function regionLinks(cells, columns) {
  const names = regionNames(cells, columns);
  const pairs = names.flatMap((name, cell) =>
    neighbours(cell, columns, cells.length).map((next) => [name, names[next]]),
  );
  return new Set(pairs.filter(([a, b]) => a < b).map((pair) => pair.join('-')));
}

/** For each cell, the fewest changes of colour on a walk to it from `start`, by relaxing until nothing improves. */
export function colourChanges(cells, columns, start) {
  let changes = cells.map((_, cell) => (cell === start ? 0 : Infinity));
  for (let before; String(changes) !== String(before);) {
    before = changes;
    changes = before.map((own, cell) =>
      Math.min(
        own,
        ...neighbours(cell, columns, cells.length).map((next) => before[next] + Number(cells[next] !== cells[cell])),
      ),
    );
  }
  return changes;
}
