// The region graph, laid out for a search at every step. Rows of one length leave the processor no branch to guess.
import type { Regions } from '../rules/regions';

/** A row holds four neighbours, and then the row in which the list goes on, or 0. */
export const ROW = 5;

/** The height of a band of the board, in cells. */
const BAND = 16;

export interface LinkTable {
  /** Each region's first row. Regions that are near on the board have rows that are near in memory. */
  readonly rowOf: Int32Array;
  /** Neighbours are named by their first rows, and a region fills its spare places with itself. */
  readonly rows: Int32Array;
}

export function linkTable(regions: Regions, columns: number): LinkTable {
  const { regionCount, firstNeighbour, neighbours } = regions;
  const rowOf = numberByBands(regions, columns);
  let rowCount = 0;
  for (let region = 0; region < regionCount; region++) {
    rowCount += Math.ceil((firstNeighbour[region + 1] - firstNeighbour[region]) / (ROW - 1));
  }
  const rows = new Int32Array(ROW * rowCount);
  for (let region = 0, link = 0, freeRow = regionCount; region < regionCount; region++) {
    const end = firstNeighbour[region + 1];
    for (let at = ROW * rowOf[region]; link < end;) {
      for (let place = 1; place < ROW; place++) rows[at++] = rowOf[link < end ? neighbours[link++] : region];
      if (link < end) at = ROW * (rows[at] = freeRow++);
    }
  }
  return { rowOf, rows };
}

/** In the order in which they are met, going through each band of the board column by column. */
function numberByBands({ regionCount, ofCell }: Regions, columns: number): Int32Array {
  const numbers = new Int32Array(regionCount).fill(-1);
  for (let top = 0, count = 0; top < ofCell.length; top += BAND * columns) {
    const end = Math.min(top + BAND * columns, ofCell.length);
    for (let column = 0; column < columns; column++) {
      for (let cell = top + column; cell < end; cell += columns) {
        if (numbers[ofCell[cell]] < 0) numbers[ofCell[cell]] = count++;
      }
    }
  }
  return numbers;
}
