// The four queues of the classic solution, worked out from the timeline instead of by running it.
import type { LakeHistory } from './history';
import type { Lake } from './lake';
import type { ThawDays } from './thaw';

/**
 * On each day:
 * - `water` holds the cells that became water that day, and on day 0 all water, swans included;
 * - `nextWater` the ice that melts the next day;
 * - `swan` the cells that the swan reaches for the first time that day;
 * - `nextSwan` the ice at which it stopped.
 *
 * The swan does not stop when it finds the other one, and the days go on until the last ice is gone.
 */
export const QUEUE_NAMES = ['water', 'nextWater', 'swan', 'nextSwan'] as const;
export type QueueName = (typeof QUEUE_NAMES)[number];

/** The four queues of a program that starts from one of the swans. */
export type Queues = Readonly<Record<QueueName, Queue>>;

const NEVER = -1;

/** One queue over all days. No cell is in it twice, so all days together cost time in proportion to the lake. */
export class Queue {
  #starts?: Int32Array;
  #cellsByDay?: Int32Array;

  constructor(
    /** The day on which a cell is in the queue, or -1 if it never is. */
    readonly dayOf: (cell: number) => number,
    private readonly cellCount: number,
    private readonly lastDay: number,
  ) {}

  sizeOn(day: number): number {
    return this.starts[day + 1] - this.starts[day];
  }

  /** The sum of its sizes up to and including this day. */
  sizeUpTo(day: number): number {
    return this.starts[day + 1];
  }

  /** In reading order. It is a view of the list for all days, and must not be changed. */
  cellsOn(day: number): Int32Array {
    return (this.#cellsByDay ??= this.sortByDay()).subarray(this.starts[day], this.starts[day + 1]);
  }

  /** Where each day starts in the list for all days, and then that list's length. */
  private get starts(): Int32Array {
    if (this.#starts) return this.#starts;
    const { dayOf, cellCount, lastDay } = this;
    const starts = new Int32Array(lastDay + 2);
    for (let cell = 0; cell < cellCount; cell++) {
      const day = dayOf(cell);
      if (day !== NEVER) starts[day + 1]++;
    }
    for (let day = 0; day <= lastDay; day++) starts[day + 1] += starts[day];
    return (this.#starts = starts);
  }

  private sortByDay(): Int32Array {
    const { dayOf, cellCount, lastDay } = this;
    const cells = new Int32Array(this.sizeUpTo(lastDay));
    const ends = this.starts.slice();
    for (let cell = 0; cell < cellCount; cell++) {
      const day = dayOf(cell);
      if (day !== NEVER) cells[ends[day]++] = cell;
    }
    return cells;
  }
}

/** The queues for each swan, in reading order of the swans. Nothing is counted or listed until it is asked for. */
export function lakeQueues(
  { columns }: Pick<Lake, 'columns'>,
  thaw: ThawDays,
  { reachDays, lastDay }: Pick<LakeHistory, 'reachDays' | 'lastDay'>,
): [Queues, Queues] {
  const queue = (dayOf: (cell: number) => number): Queue => new Queue(dayOf, thaw.length, lastDay);
  const water = queue((cell) => thaw[cell]);
  const nextWater = queue((cell) => thaw[cell] - 1);
  const queuesOf = (reachDay: ThawDays): Queues => ({
    water,
    nextWater,
    swan: queue((cell) => reachDay[cell]),
    nextSwan: queue((cell) => (stopsSwan(thaw, reachDay, columns, cell) ? thaw[cell] - 1 : NEVER)),
  });
  return [queuesOf(reachDays[0]), queuesOf(reachDays[1])];
}

/** Whether the cell borders a swan's reach on its last day as ice. It cannot do so sooner, or it would melt sooner. */
function stopsSwan(thaw: ThawDays, reachDay: ThawDays, columns: number, cell: number): boolean {
  const day = thaw[cell];
  if (day === 0 || reachDay[cell] !== day) return false;
  const column = cell % columns;
  return (
    (column > 0 && reachDay[cell - 1] < day) ||
    (column < columns - 1 && reachDay[cell + 1] < day) ||
    (cell >= columns && reachDay[cell - columns] < day) ||
    (cell + columns < thaw.length && reachDay[cell + columns] < day)
  );
}
