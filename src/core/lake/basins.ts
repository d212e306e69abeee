import type { Lake } from './lake';
import type { ThawDays } from './thaw';

/**
 * A basin is a pool of day 0 with the ice that it melts. Each of its cells is joined to that pool from the day on which
 * it thaws, so pools grow by whole basins, and change only where two basins touch.
 */
export interface Basins {
  readonly basinCount: number;
  /** Basins are numbered from 0, in the reading order of their first water. */
  readonly ofCell: Int32Array;
}

const NONE = -1;

/** The same two sweeps as find the thaw days: ice takes the basin of the neighbour that melts it. */
export function findBasins(lake: Lake, thaw: ThawDays): Basins {
  const { rows, columns } = lake;
  const ofCell = linkWater(lake, thaw);
  let basinCount = 0;
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      if (thaw[cell] === 0) {
        ofCell[cell] = ofCell[cell] === cell ? basinCount++ : ofCell[ofCell[cell]];
        continue;
      }
      const basin = column > 0 && thaw[cell - 1] < thaw[cell] ? ofCell[cell - 1] : NONE;
      ofCell[cell] = basin === NONE && row > 0 && thaw[cell - columns] < thaw[cell] ? ofCell[cell - columns] : basin;
    }
  }
  for (let cell = thaw.length - 1; cell >= 0; cell--) {
    if (ofCell[cell] !== NONE) continue;
    const isMeltedFromRight = (cell + 1) % columns > 0 && thaw[cell + 1] < thaw[cell];
    ofCell[cell] = ofCell[isMeltedFromRight ? cell + 1 : cell + columns];
  }
  return { basinCount, ofCell };
}

/** Union-find on the water of day 0. The first cell of each pool links to itself, and every other to an earlier one. */
function linkWater({ rows, columns }: Lake, thaw: ThawDays): Int32Array {
  const links = new Int32Array(thaw.length);
  const firstOf = (cell: number): number => {
    while (links[cell] !== cell) cell = links[cell] = links[links[cell]];
    return cell;
  };
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      if (thaw[cell] > 0) continue;
      const left = column > 0 && thaw[cell - 1] === 0 ? firstOf(cell - 1) : cell;
      const above = row > 0 && thaw[cell - columns] === 0 ? firstOf(cell - columns) : cell;
      links[cell] = links[left] = links[above] = Math.min(left, above);
    }
  }
  return links;
}

/** Calls `join` for each two neighbours in different basins, by the day on which both are water, then in reading order. */
export function forEachBorder(
  { rows, columns }: Lake,
  thaw: ThawDays,
  { ofCell }: Basins,
  lastDay: number,
  join: (cell: number, other: number, day: number) => void,
): void {
  // Border 2c is on the left of cell c, and 2c + 1 above it.
  const scan = (visit: (border: number, day: number) => void): void => {
    for (let row = 0, cell = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++, cell++) {
        const left = cell - 1;
        const above = cell - columns;
        if (row > 0 && ofCell[cell] !== ofCell[above]) visit(2 * cell + 1, Math.max(thaw[cell], thaw[above]));
        if (column > 0 && ofCell[cell] !== ofCell[left]) visit(2 * cell, Math.max(thaw[cell], thaw[left]));
      }
    }
  };
  const starts = new Int32Array(lastDay + 2);
  scan((_, day) => starts[day + 1]++);
  for (let day = 0; day <= lastDay; day++) starts[day + 1] += starts[day];
  const borders = new Int32Array(starts[lastDay + 1]);
  scan((border, day) => (borders[starts[day]++] = border));
  for (let i = 0; i < borders.length; i++) {
    const cell = borders[i] >> 1;
    const other = cell - (borders[i] & 1 ? columns : 1);
    join(cell, other, Math.max(thaw[cell], thaw[other]));
  }
}
