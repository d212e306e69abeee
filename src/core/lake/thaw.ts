import { ICE, type Lake } from './lake';

/** The lake's timeline: the day on which each cell thaws, 0 for water. Neighbours differ by at most one day. */
export type ThawDays = Uint16Array | Int32Array;

/**
 * A cell's thaw day is its Manhattan distance to the nearest water. A shortest path can take all its steps down and
 * right before those up and left, so one sweep in each direction finds them all (Rosenfeld and Pfaltz, 1966).
 */
export function thawDays({ rows, columns, cells }: Lake): ThawDays {
  const never = rows + columns;
  // A sweep can count to twice `never` before it finds water.
  const days = 2 * never <= 0xffff ? new Uint16Array(cells.length) : new Int32Array(cells.length);
  days.fill(never, 0, columns);
  for (let row = 0; row < rows; row++) {
    sweepRight(days, cells, row * columns, columns, row > 0 ? columns : 0, never);
  }
  for (let row = rows - 1; row >= 0; row--) {
    sweepLeft(days, row * columns, columns, row < rows - 1 ? columns : 0, never);
  }
  return days;
}

/** The day on which the last ice melts. */
export function lastDayOf(thaw: ThawDays): number {
  let lastDay = 0;
  for (let cell = 0; cell < thaw.length; cell++) if (thaw[cell] > lastDay) lastDay = thaw[cell];
  return lastDay;
}

/** `above` is the way to the row above. The top row has none, and looks at itself. */
function sweepRight(
  days: ThawDays,
  cells: Uint8Array,
  start: number,
  length: number,
  above: number,
  day: number,
): void {
  for (let cell = start, end = start + length; cell < end; cell++) {
    days[cell] = day = (smaller(day, days[cell - above]) + 1) & -Number(cells[cell] === ICE);
  }
}

function sweepLeft(days: ThawDays, start: number, length: number, below: number, day: number): void {
  for (let cell = start + length - 1; cell >= start; cell--) {
    days[cell] = day = smaller(day + 1, smaller(days[cell], days[cell + below] + 1));
  }
}

/** `Math.min` without a branch, which scattered ice would make unpredictable. */
function smaller(a: number, b: number): number {
  const difference = (a - b) | 0;
  return (b + (difference & (difference >> 31))) | 0;
}
