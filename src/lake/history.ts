import type { Lake } from './lake';
import { findMeeting, type Meeting } from './meeting';
import { shortestRoute } from './route';
import type { ThawDays } from './thaw';

/** All that happens on a lake, from day 0 until its last ice is gone. */
export interface LakeHistory {
  readonly lastDay: number;
  /** For each swan, the first day on which it can be at each cell. */
  readonly reachDays: [ThawDays, ThawDays];
  /** By day. */
  readonly pools: Int32Array;
  /** By day, in cells. */
  readonly iceLeft: Int32Array;
  /** Its cell is the solution file's. Its route is the shortest through that cell, from the first swan. */
  readonly meeting: Meeting;
}

export function lakeHistory(lake: Lake, thaw: ThawDays): LakeHistory {
  let lastDay = 0;
  for (let cell = 0; cell < thaw.length; cell++) if (thaw[cell] > lastDay) lastDay = thaw[cell];
  const { order, iceLeft } = thawOrder(thaw, lastDay);
  const pools = countPools(lake, thaw, order, lastDay);
  const { day, cell } = findMeeting(lake, thaw);
  const first = reachDaysOf(lake, thaw, lake.swans[0], Infinity);
  // Once they have met, the swans reach the same cells.
  const second = reachDaysOf(lake, thaw, lake.swans[1], day);
  for (let i = 0; i < second.length; i++) if (second[i] > day) second[i] = first[i] > day ? first[i] : day;
  const meeting = { day, cell, route: shortestRoute(lake, thaw, { day, cell }) };
  return { lastDay, reachDays: [first, second], pools, iceLeft, meeting };
}

/** A counting sort of the cells by their thaw days. */
function thawOrder(thaw: ThawDays, lastDay: number): { order: Int32Array; iceLeft: Int32Array } {
  const next = new Int32Array(lastDay + 2);
  for (let cell = 0; cell < thaw.length; cell++) next[thaw[cell] + 1]++;
  for (let day = 0; day <= lastDay; day++) next[day + 1] += next[day];
  const iceLeft = next.slice(1).map((thawed) => thaw.length - thawed);
  const order = new Int32Array(thaw.length);
  for (let cell = 0; cell < thaw.length; cell++) order[next[thaw[cell]]++] = cell;
  return { order, iceLeft };
}

/** Union-find, in which each cell joins the neighbours that came before it in `order`. */
function countPools({ columns }: Lake, thaw: ThawDays, order: Int32Array, lastDay: number): Int32Array {
  const pools = new Int32Array(lastDay + 1).fill(1);
  const parent = new Int32Array(thaw.length);
  let count = 0;
  const join = (pool: number, other: number): number => {
    while (parent[other] !== other) other = parent[other] = parent[parent[other]];
    if (other === pool) return pool;
    count--;
    return (parent[pool] = parent[other] = Math.min(pool, other));
  };
  for (let i = 0; i < order.length; i++) {
    const cell = order[i];
    const day = thaw[cell];
    // Ice thaws only beside water, so a single pool stays single.
    if (count === 1 && day > thaw[order[i - 1]]) break;
    const column = cell % columns;
    let pool = (parent[cell] = cell);
    count++;
    if (column > 0 && thaw[cell - 1] <= day) pool = join(pool, cell - 1);
    if (cell >= columns && thaw[cell - columns] <= day) pool = join(pool, cell - columns);
    if (column < columns - 1 && thaw[cell + 1] < day) pool = join(pool, cell + 1);
    if (cell + columns < thaw.length && thaw[cell + columns] < day) join(pool, cell + columns);
    pools[day] = count;
  }
  return pools;
}

/** Follows a swan on the days before `end`. Cells that it has not come to by then get a day later than any other. */
function reachDaysOf({ columns }: Lake, thaw: ThawDays, swan: number, end: number): ThawDays {
  const unreached = thaw instanceof Uint16Array ? 0xffff : 0x7fffffff;
  const days = thaw.slice().fill(unreached);
  let open = [swan];
  let shore: number[] = [];
  let day = (days[swan] = 0);
  const enter = (cell: number): void => {
    if (days[cell] !== unreached) return;
    // Ice beside the swan's water always thaws tomorrow.
    const isIce = thaw[cell] > day;
    days[cell] = isIce ? day + 1 : day;
    (isIce ? shore : open).push(cell);
  };
  for (; day < end && open.length > 0; day++, [open, shore] = [shore, open]) {
    while (open.length > 0) {
      const cell = open.pop() as number;
      const column = cell % columns;
      if (cell >= columns) enter(cell - columns);
      if (cell + columns < days.length) enter(cell + columns);
      if (column > 0) enter(cell - 1);
      if (column < columns - 1) enter(cell + 1);
    }
  }
  return days;
}
