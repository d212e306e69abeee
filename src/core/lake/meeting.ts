import type { Lake } from './lake';
import { Swimmer } from './swim';
import type { ThawDays } from './thaw';

/** When and where the swans meet. */
export interface Meeting {
  readonly day: number;
  /** It thaws on that day, and both swans can reach it. Solution files hold it, so the choice of it must not change. */
  readonly cell: number;
}

/** In a wider lake, a lower bound on the day saves less than it costs. */
const NARROW = 512;

export function findMeeting(lake: Lake, thaw: ThawDays): Meeting {
  if (lake.rows === 1 || lake.columns === 1) return meetingInStrip(lake, thaw);
  const swimmer = new Swimmer(lake, thaw);
  const day = meetingDay(swimmer, earliestDay(lake, thaw));
  return { day, cell: day > 0 ? lastInWall(swimmer, day, thaw.length) : halfway(swimmer) };
}

/** With no way round any ice, the swans wait for the latest between them. The swim would find the same cell. */
function meetingInStrip({ swans: [from, to] }: Lake, thaw: ThawDays): Meeting {
  const step = Math.sign(to - from);
  let latest = from + step * ((Math.abs(to - from) + 1) >> 1);
  let day = 0;
  for (let cell = from; cell !== to; cell += step) if (thaw[cell] > day) day = thaw[(latest = cell)];
  return { day, cell: latest };
}

/**
 * Tries days by doubling and then by halving. A try costs at most the length of the shores, and on day d all water lies
 * in discs of radius d, whose shores are at most about cells / d long. So all tries together are linear in the cells.
 */
function meetingDay(swimmer: Swimmer, earliest: number): number {
  let parted = earliest - 1;
  let day = earliest;
  for (let stride = 1; !swimmer.canMeet(day); stride *= 2) [parted, day] = [day, day + stride];
  while (parted + 1 < day) {
    const middle = (parted + day) >> 1;
    if (swimmer.canMeet(middle)) day = middle;
    else parted = middle;
  }
  return day;
}

/**
 * The swans must cross each row and column between them. In a narrow lake, whose long edges make every try slow, the
 * first day on which all those have some water is less than its width from the answer.
 */
function earliestDay({ rows, columns, swans }: Lake, thaw: ThawDays): number {
  const isTall = rows > columns;
  const [width, along, across] = isTall ? [columns, columns, 1] : [rows, 1, columns];
  if (width > NARROW) return 0;
  const [from, to] = swans.map((swan) => (isTall ? Math.floor(swan / columns) : swan % columns)).sort((a, b) => a - b);
  let earliest = 0;
  for (let line = from + 1; line < to; line++) {
    let least = thaw[line * along];
    // Neighbours differ by at most a day, so the cells that follow a late one can be skipped.
    for (let at = 1; at < width && least > earliest;) {
      const day = thaw[line * along + at * across];
      least = Math.min(least, day);
      at += day - least + 1;
    }
    earliest = Math.max(earliest, least);
  }
  return earliest;
}

/** Where the first swan's swim leaves the wall of ice that parted the swans the day before. */
function lastInWall(swimmer: Swimmer, day: number, cellCount: number): number {
  const wall = new Uint8Array((cellCount >> 3) + 1);
  swimmer.forEachInWall(day - 1, (cell) => (wall[cell >> 3] |= 1 << (cell & 7)));
  let last = 0;
  swimmer.forEachOnWay(day, (cell) => {
    if (wall[cell >> 3] & (1 << (cell & 7))) last = cell;
  });
  return last;
}

/** The middle of the swim, for swans that no ice parts. */
function halfway(swimmer: Swimmer): number {
  let length = 0;
  swimmer.forEachOnWay(0, () => length++);
  let [toGo, middle] = [length >> 1, 0];
  swimmer.forEachOnWay(0, (cell) => {
    if (toGo-- === 0) middle = cell;
  });
  return middle;
}
