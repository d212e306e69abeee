// Whether the swans can meet on one day, found by following shores, so that open water is never searched.
// It is the "Bug 1" method of Lumelsky and Stepanov (1987). A swim may be longer than the lake has cells, so it is never
// kept: whoever wants its cells swims it again.
import type { Lake } from './lake';
import type { ThawDays } from './thaw';

type Visit = (cell: number) => void;

interface ShoreWalk {
  /** The step of the line at which to stop, instead of going all the way round. */
  readonly until?: number;
  readonly onWater?: Visit;
  readonly onIce?: Visit;
}

// Clockwise from up, so that adding one turns right.
const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];
const ROW_STEPS = Int8Array.of(-1, 0, 1, 0);
const COLUMN_STEPS = Int8Array.of(0, 1, 0, -1);

/** The first swan swims along the straight line to the second, and round each piece of ice that lies across it. */
export class Swimmer {
  private readonly down: number;
  private readonly across: number;
  /** Of the line, in steps. */
  private readonly length: number;
  /** How far along the line it got on each day that it has tried. */
  private readonly ends = new Map<number, number>();

  constructor(
    private readonly lake: Lake,
    private readonly thaw: ThawDays,
  ) {
    const { columns, swans } = lake;
    this.down = Math.floor(swans[1] / columns) - Math.floor(swans[0] / columns);
    this.across = (swans[1] % columns) - (swans[0] % columns);
    this.length = Math.abs(this.down) + Math.abs(this.across);
  }

  canMeet(day: number): boolean {
    return this.endOn(day) === this.length;
  }

  /** The cells that it swims through, in order. */
  forEachOnWay(day: number, visit: Visit): void {
    visit(this.lake.swans[0]);
    this.swim(day, visit);
  }

  /** The ice along the shore that parts the swans, if one does. */
  forEachInWall(day: number, visit: Visit): void {
    const end = this.endOn(day);
    if (end < this.length) this.followShore(end, day, { onIce: visit });
  }

  private endOn(day: number): number {
    const end = this.ends.get(day) ?? this.swim(day);
    this.ends.set(day, end);
    return end;
  }

  /** The cell of the line that is this many steps from the first swan. */
  private lineAt(steps: number): number {
    const { lake, down, across, length } = this;
    const rowSteps = Math.floor((steps * Math.abs(down)) / length + 0.5);
    return lake.swans[0] + Math.sign(down) * rowSteps * lake.columns + Math.sign(across) * (steps - rowSteps);
  }

  /** Returns how far along the line it gets. */
  private swim(day: number, onWater?: Visit): number {
    let at = 0;
    while (at < this.length) {
      const next = this.lineAt(at + 1);
      if (this.thaw[next] <= day) {
        onWater?.(next);
        at++;
        continue;
      }
      const beyond = this.followShore(at, day, {});
      if (beyond === at) break;
      if (onWater) this.followShore(at, day, { until: beyond, onWater });
      at = beyond;
    }
    return at;
  }

  /**
   * Goes once round the ice that blocks the line after `start`, keeping it on the left. The lake's edge counts as ice.
   * Returns the farthest point of the line on that shore. If the swans can meet, the line must come out there.
   */
  private followShore(start: number, day: number, { until = this.length, onWater, onIce }: ShoreWalk): number {
    const { lake, thaw } = this;
    const { rows, columns, swans } = lake;
    const [swanRow, swanColumn] = [Math.floor(swans[0] / columns), swans[0] % columns];
    const firstCell = this.lineAt(start);
    const firstHeading = headingOf(this.lineAt(start + 1) - firstCell, columns);
    let [cell, heading] = [firstCell, firstHeading];
    let [row, column] = [Math.floor(cell / columns), cell % columns];
    let farthest = start;
    do {
      const nextRow = row + ROW_STEPS[heading];
      const nextColumn = column + COLUMN_STEPS[heading];
      const next = nextRow * columns + nextColumn;
      const isInside = nextRow >= 0 && nextRow < rows && nextColumn >= 0 && nextColumn < columns;
      if (!isInside || thaw[next] > day) {
        if (isInside) onIce?.(next);
        heading = (heading + 1) & 3;
        continue;
      }
      row = nextRow;
      column = nextColumn;
      cell = next;
      heading = (heading + 3) & 3;
      onWater?.(cell);
      const steps = Math.abs(row - swanRow) + Math.abs(column - swanColumn);
      if (steps > farthest && steps <= until && this.lineAt(steps) === cell) farthest = steps;
    } while (farthest < until && (cell !== firstCell || heading !== firstHeading));
    return farthest;
  }
}

function headingOf(offset: number, columns: number): number {
  if (Math.abs(offset) === columns) return offset > 0 ? DOWN : UP;
  return offset > 0 ? RIGHT : LEFT;
}
