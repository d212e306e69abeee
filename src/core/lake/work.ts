import type { Queues } from './queues';

/** How many cells two programs for a lake have visited. */
export interface Work {
  /** Each day it searches afresh from the swan, and then scans the whole lake for ice to melt. */
  readonly rescanning: number;
  /** It visits each cell of `water` and of `swan`. */
  readonly queues: number;
}

/** The work up to and including any day. Both programs end with the meeting day. */
export function workByDay({ water, swan }: Queues, cellCount: number, meetingDay: number): (day: number) => Work {
  const rescanned = new Float64Array(meetingDay + 1);
  for (let day = 0, sum = 0; day <= meetingDay; day++) rescanned[day] = sum += swan.sizeUpTo(day) + cellCount;
  return (day) => {
    const last = Math.min(day, meetingDay);
    return { rescanning: rescanned[last], queues: water.sizeUpTo(last) + swan.sizeUpTo(last) };
  };
}
