// Plain code that shares nothing with the search, so that a fault there cannot reach the user as an answer.
import { CellSet } from './cell-set';
import type { Lake } from './lake';
import type { Meeting } from './meeting';

/**
 * What is wrong with a meeting, if anything. The swans must be joined on its day and not on the day before, and its cell
 * must thaw on that day, within their reach. It thaws the lake again from its cells, without the kernel.
 */
export function faultOfMeeting(lake: Lake, { day, cell }: Meeting): string | undefined {
  const [first, second] = lake.swans;
  const water = CellSet.waterOf(lake);
  if (day > 0) {
    water.grow(day - 1);
    if (water.joins(first, second)) return 'the swans can meet sooner';
    if (water.has(cell)) return 'the meeting cell thaws sooner';
    water.grow(1);
  }
  if (water.joins(first, cell) && water.joins(cell, second)) return undefined;
  return water.joins(first, second) ? 'the swans cannot reach the meeting cell' : 'the swans cannot meet yet';
}

export function checkMeeting(lake: Lake, meeting: Meeting): void {
  const fault = faultOfMeeting(lake, meeting);
  if (fault) throw new Error(`The answer for this lake failed its check: ${fault}.`);
}
