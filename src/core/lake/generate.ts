// Lakes of several shapes. A seed must give the same lake for ever, so neither the draws nor their order may change.
import type { Random } from '../random';
import { ICE, SWAN, WATER, type Lake } from './lake';
import { valueNoise } from './noise';

/** A lake of solid ice to cut a shape into, addressed along and across its longer side, whichever that is. */
interface OrientedLake {
  readonly length: number;
  readonly breadth: number;
  readonly cells: Uint8Array;
  cellAt(along: number, across: number): number;
}

/** Each cuts its water, and returns two different cells for the swans. */
const SHAPES = { natural, random: speckled, solid, channel };

export type LakeShape = keyof typeof SHAPES;
export const LAKE_SHAPES = Object.keys(SHAPES) as readonly LakeShape[];

/** With more water than this, the swans of nearly every lake meet within a day. */
const CELLS_PER_SPECKLE = 10;
const NATURAL_WATER_PERCENT = 28;

/** The lake must have at least two cells. */
export function generateLake(rows: number, columns: number, shape: LakeShape, random: Random): Lake {
  const cells = new Uint8Array(rows * columns).fill(ICE);
  const ice: OrientedLake =
    rows >= columns
      ? { length: rows, breadth: columns, cells, cellAt: (along, across) => along * columns + across }
      : { length: columns, breadth: rows, cells, cellAt: (along, across) => across * columns + along };
  const [first, second] = SHAPES[shape](ice, random).sort((a, b) => a - b);
  cells[first] = cells[second] = SWAN;
  return { rows, columns, cells, swans: [first, second] };
}

function speckled({ cells }: OrientedLake, random: Random): number[] {
  for (let cell = 0; cell < cells.length; cell++) if (random(CELLS_PER_SPECKLE) === 0) cells[cell] = WATER;
  const first = random(cells.length);
  return [first, (first + 1 + random(cells.length - 1)) % cells.length];
}

/** The most days that a lake of its size can take. */
function solid({ cells }: OrientedLake): number[] {
  return [0, cells.length - 1];
}

/**
 * One swan's channel winds through half of the lake, and the other swan is frozen into the far corner. A recursive
 * search runs out of stack in it, and one that starts afresh each day swims it again for as long as the rest thaws.
 */
function channel({ length, breadth, cells, cellAt }: OrientedLake, random: Random): number[] {
  let across = 0;
  for (let along = 0; along < length >> 1; along++) {
    cells[cellAt(along, across)] = WATER;
    if (along % 2 === 1) continue;
    const margin = random((breadth >> 3) + 1);
    const bend = along % 4 === 0 ? breadth - 1 - margin : margin;
    while (across !== bend) cells[cellAt(along, (across += Math.sign(bend - across)))] = WATER;
  }
  return [0, cells.length - 1];
}

/** Ice of uneven thickness, thickest midway, has melted where it was thinnest. A swan is at each end's thinnest. */
function natural({ length, breadth, cells, cellAt }: OrientedLake, random: Random): number[] {
  const thickness = valueNoise(length, breadth, random);
  for (let along = 0; along < length; along++) {
    const fromMiddle = Math.abs(2 * along + 1 - length);
    const ridge = Math.max(0, 500 - Math.floor((1200 * fromMiddle) / length));
    for (let at = along * breadth; at < (along + 1) * breadth; at++) thickness[at] += ridge;
  }
  const melted = percentile(thickness, NATURAL_WATER_PERCENT);
  for (let along = 0, at = 0; along < length; along++) {
    for (let across = 0; across < breadth; across++) if (thickness[at++] < melted) cells[cellAt(along, across)] = WATER;
  }
  const end = Math.ceil(length / 4) * breadth;
  return [0, cells.length - end].map((from) => {
    const at = from + indexOfLeast(thickness.subarray(from, from + end));
    return cellAt(Math.floor(at / breadth), at % breadth);
  });
}

function percentile(values: Uint16Array, percent: number): number {
  const counts = new Int32Array(1 << 16);
  for (let at = 0; at < values.length; at++) counts[values[at]]++;
  let seen = 0;
  return counts.findIndex((count) => 100 * (seen += count) > percent * values.length);
}

function indexOfLeast(values: Uint16Array): number {
  return values.indexOf(values.reduce((least, value) => Math.min(least, value)));
}
