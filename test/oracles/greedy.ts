// The greedy player by the rules alone: it always plays a colour that floods the most cells.
import { paint, regionOf } from './flood';

/** Its fewest moves, over every way of breaking ties. */
export function fewestGreedyMoves(rows: number[][]): number {
  const columns = rows[0].length;
  const colours = [...new Set(rows.flat())];
  const flooded = (cells: number[]) => regionOf(cells, columns, 0).size;
  for (let moves = 0, layer = [rows.flat()]; ; moves++) {
    if (layer.some((cells) => flooded(cells) === cells.length)) return moves;
    const next = layer.flatMap((cells) => {
      const options = colours.map((colour) => paint(cells, columns, colour));
      const most = Math.max(...options.map(flooded));
      return options.filter((option) => flooded(option) === most);
    });
    layer = [...new Map(next.map((cells) => [cells.join(), cells])).values()];
  }
}
