import type { Lake } from './lake';
import { findMeeting, type Meeting } from './meeting';
import { Pools } from './pools';
import { shortestRoute } from './route';
import { lastDayOf, type ThawDays } from './thaw';

/** All that happens on a lake, from day 0 until its last ice is gone. */
export interface LakeHistory {
  readonly lastDay: number;
  /** For each swan, the first day on which it can be at each cell. */
  readonly reachDays: [ThawDays, ThawDays];
  readonly pools: Pools;
  /** By day, in cells. */
  readonly iceLeft: Int32Array;
  /** The same as in the solution file. */
  readonly meeting: Meeting;
  /** A shortest way from the first swan to the second on the meeting day. It need not pass the meeting cell. */
  readonly route: Int32Array;
}

export function lakeHistory(lake: Lake, thaw: ThawDays): LakeHistory {
  const lastDay = lastDayOf(thaw);
  const pools = new Pools(lake, thaw, lastDay);
  const meeting = findMeeting(lake, thaw);
  return {
    lastDay,
    reachDays: [pools.reachDaysFrom(lake.swans[0]), pools.reachDaysFrom(lake.swans[1])],
    pools,
    iceLeft: countIce(thaw, lastDay),
    meeting,
    route: shortestRoute(lake, thaw, meeting),
  };
}

function countIce(thaw: ThawDays, lastDay: number): Int32Array {
  const counts = new Int32Array(lastDay + 1);
  for (let cell = 0; cell < thaw.length; cell++) counts[thaw[cell]]++;
  for (let day = 0, left = thaw.length; day <= lastDay; day++) counts[day] = left -= counts[day];
  return counts;
}
