import type { Lake } from './lake';
import type { ThawDays } from './thaw';

/** When and where the swans meet, with the evidence that `checkMeeting` needs. */
export interface Meeting {
  readonly day: number;
  /** A cell of the route that thaws on that day. */
  readonly cell: number;
  /**
   * Cells from one swan to the other, all thawed by that day; not always the shortest way. It starts at a swan whose
   * whole reach had been searched on the day before.
   */
  readonly route: Int32Array;
}

/** A swan searches this many cells before the other has its turn. */
const TURN = 64;

// A cell's mark says which swan came to it, and by which of the four steps.
const SWAN_MARKS = [4, 8];
const STEP_BITS = 3;
const [RIGHT, LEFT, DOWN, UP] = [0, 1, 2, 3];

/**
 * The swans search in turns, each heading for the other. Once either has nowhere left to swim, they cannot meet that
 * day, so the larger reach is seldom searched in full. No cell is entered twice.
 */
export function findMeeting(lake: Lake, thaw: ThawDays): Meeting {
  const marks = new Uint8Array(thaw.length);
  const searches = [0, 1].map((swan) => new SwanSearch(lake, thaw, marks, swan));
  let stranded = 0;
  for (let day = 0, swan = 0; ; swan = 1 - swan) {
    const contact = searches[swan].swim(day);
    if (contact) {
      const [near, far] = [searches[swan].trail(contact.from), searches[1 - swan].trail(contact.to)];
      const route = new Int32Array(near.length + far.length);
      route.set(near.reverse());
      route.set(far, near.length);
      if (swan !== stranded) route.reverse();
      return { day, cell: passage(route, thaw, day), route };
    }
    if (searches[swan].isStranded) {
      stranded = swan;
      day++;
      for (const search of searches) search.meltShore();
    }
  }
}

/** Where the route leaves the last ice that held its first swan in. Without such ice, its middle. */
function passage(route: Int32Array, thaw: ThawDays, day: number): number {
  if (day === 0) return route[route.length >> 1];
  return route[route.findIndex((cell, i) => thaw[cell] === day && thaw[route[i + 1]] < day)];
}

class SwanSearch {
  /** Thawed cells that are still to be searched from, the most promising last. */
  private readonly open: number[];
  /** Ice beside the searched water. It all thaws tomorrow. */
  private readonly shore: number[] = [];
  private readonly home: number;
  private readonly goal: number;
  private readonly mark: number;
  private readonly columns: number;

  constructor(
    lake: Lake,
    private readonly thaw: ThawDays,
    private readonly marks: Uint8Array,
    swan: number,
  ) {
    this.columns = lake.columns;
    this.home = lake.swans[swan];
    this.goal = lake.swans[1 - swan];
    this.open = [this.home];
    this.mark = marks[this.home] = SWAN_MARKS[swan];
  }

  get isStranded(): boolean {
    return this.open.length === 0;
  }

  meltShore(): void {
    for (const cell of this.shore) this.open.push(cell);
    this.shore.length = 0;
  }

  /** Takes one turn. Returns the step into the other swan's water, if it finds one. */
  swim(day: number): { from: number; to: number } | undefined {
    const { open, shore, thaw, marks, mark, columns, goal } = this;
    const goalRow = (goal / columns) | 0;
    const goalColumn = goal - goalRow * columns;
    for (let left = TURN; left > 0 && open.length > 0; left--) {
      const from = open.pop() as number;
      const row = (from / columns) | 0;
      const column = from - row * columns;
      // The steps, two bits each, from the worst to the best.
      const across = goalColumn > column ? RIGHT : LEFT;
      const along = goalRow > row ? DOWN : UP;
      const wide = Math.abs(goalColumn - column) > Math.abs(goalRow - row);
      const best = wide ? across : along;
      const second = wide ? along : across;
      let steps = (best ^ 1) | ((second ^ 1) << 2) | (second << 4) | (best << 6);
      for (let i = 0; i < 4; i++, steps >>= 2) {
        const step = steps & STEP_BITS;
        if (step === RIGHT ? column === columns - 1 : step === LEFT && column === 0) continue;
        const to = from + offsetOf(step, columns);
        if (to < 0 || to >= marks.length || marks[to] & mark) continue;
        if (marks[to] === 0) {
          marks[to] = mark | step;
          (thaw[to] > day ? shore : open).push(to);
        } else if (thaw[to] <= day) {
          return { from, to };
        } else {
          // Both swans touch this ice, so they meet tomorrow at the latest. Look again from here then.
          shore.push(from);
        }
      }
    }
    return undefined;
  }

  /** The way by which the swan came to a cell, backwards. */
  trail(cell: number): number[] {
    const cells = [cell];
    while (cell !== this.home) cells.push((cell -= offsetOf(this.marks[cell] & STEP_BITS, this.columns)));
    return cells;
  }
}

function offsetOf(step: number, columns: number): number {
  const length = step < DOWN ? 1 : columns;
  return step & 1 ? -length : length;
}
