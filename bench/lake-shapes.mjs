// Lakes whose shores are as long as can be, and lakes that are all edge. The same arguments always give the same bytes.
import { seededRandom } from './puzzles.mjs';

const [WATER, ICE, SWAN] = Buffer.from('.XL');

/** `carve` is given ways to open a cell and to ask about one, and returns the places of the swans. */
function carved(rows, columns, carve) {
  const header = `${rows} ${columns}\n`;
  const text = Buffer.alloc(header.length + rows * (columns + 1), `${'X'.repeat(columns)}\n`);
  text.copyWithin(header.length, 0).write(header);
  const at = (row, column) => header.length + row * (columns + 1) + column;
  const open = (row, column) => (text[at(row, column)] = WATER);
  const isIce = (row, column) => column >= 0 && column < columns && row >= 0 && text[at(row, column)] === ICE;
  for (const swan of carve(open, isIce)) text[at(...swan)] = SWAN;
  return text;
}

/** The swans are in opposite corners. */
export function solidLake(rows, columns) {
  return carved(rows, columns, () => [
    [0, 0],
    [rows - 1, columns - 1],
  ]);
}

/** Teeth of water hang from the top row, and end a cell short of the second swan. */
export function combLake(side) {
  return carved(side, side, (open) => {
    for (let row = 0; row < side - 2; row++) {
      for (let column = 0; column < side; column += row === 0 ? 1 : 2) open(row, column);
    }
    return [
      [0, 0],
      [side - 1, side - 1],
    ];
  });
}

const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** One channel winds from a corner to the middle. */
export function spiralLake(side) {
  return carved(side, side, (open) => {
    let [row, column] = [0, 0];
    for (let turn = 0, length = side - 1; length > 1; length -= turn > 1 && turn % 2 === 0 ? 2 : 0, turn++) {
      for (let step = 0; step < length; step++) open((row += STEPS[turn % 4][0]), (column += STEPS[turn % 4][1]));
    }
    return [
      [0, 0],
      [row, column],
    ];
  });
}

/** A depth-first maze, in which one way joins any two cells of water. */
export function mazeLake(side) {
  const random = seededRandom(side);
  return carved(side, side, (open, isIce) => {
    open(0, 0);
    for (const path = [0]; path.length > 0;) {
      const [row, column] = [Math.floor(path.at(-1) / side), path.at(-1) % side];
      const ways = STEPS.filter(([down, across]) => isIce(row + 2 * down, column + 2 * across));
      if (ways.length === 0) {
        path.pop();
        continue;
      }
      const [down, across] = ways[Math.floor(random() * ways.length)];
      open(row + down, column + across);
      open(row + 2 * down, column + 2 * across);
      path.push((row + 2 * down) * side + column + 2 * across);
    }
    const last = 2 * ((side - 1) >> 1);
    return [
      [0, 0],
      [last, last],
    ];
  });
}
