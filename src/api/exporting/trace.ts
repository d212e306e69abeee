// A puzzle step by step, as data: a lake's four queues on each day, or what each move of a grid floods and unlocks.
import type { Grid } from '../../core/flood/rules/grid';
import { moveOptionsAt, type MoveOption } from '../../core/flood/explain/move-options';
import { findRegions } from '../../core/flood/rules/regions';
import { spell, type Spelt } from '../../core/formats/colours/symbols';
import { lakeQueues, QUEUE_NAMES, type QueueName } from '../../core/lake/queues';
import { message, type Message } from '../../core/message';
import type { FloodPicture } from '../../core/puzzles/picture';
import type { Puzzle } from '../../core/puzzles/puzzle';
import type { FloodTimeline, LakeTimeline } from '../../core/puzzles/timeline';

/** The number of the first row, and of the first column. */
export type CountFrom = 0 | 1;

export interface TraceOptions {
  /** A grid's, numbered as in its file. They need not flood it. */
  readonly moves?: readonly number[];
  /** Whose queues a lake's trace has: 0 or 1, in reading order. */
  readonly swan: number;
  readonly countFrom: CountFrom;
  /** A lake's trace goes on past the meeting, until the last ice is gone. */
  readonly allDays?: boolean;
}

/** Lists hold cells by their numbers, in reading order. */
export interface TracedDay extends Readonly<Record<QueueName, Int32Array>> {
  readonly day: number;
  readonly met: boolean;
}

export interface TracedMove {
  readonly move: number;
  /** Absent for move 0, the start. */
  readonly played?: Spelt;
  readonly taken: Int32Array;
  readonly cellsLeft: number;
  /** What each colour would flood next, with the colours written as in the file. */
  readonly unlocks: readonly (Omit<MoveOption, 'colour'> & { readonly colour: Spelt })[];
}

export type TracedStep = TracedDay | TracedMove;

export const MOST_MARKDOWN_SIDE = 100;
/** Cells times steps. Markdown shows them all, and a grid's JSON looks at them all. */
const MOST_CELL_STEPS = { markdown: 500_000, json: 250_000_000 };

/** Why a trace is refused. Without a grid's moves, it goes by the fewest that there could be, which takes no search. */
export function obstacleToTrace(puzzle: Puzzle, form: 'markdown' | 'json', options: TraceOptions): Message | undefined {
  const { kind, rows, columns } = puzzle.description;
  if (form === 'json' && kind === 'lake') return undefined;
  if (form === 'markdown' && Math.max(rows, columns) > MOST_MARKDOWN_SIDE) {
    return message('boardTooLargeForMarkdown', { rows, columns, side: MOST_MARKDOWN_SIDE });
  }
  const timeline = kind === 'lake' ? puzzle.timeline() : undefined;
  const steps =
    timeline?.kind === 'lake' ? lastDayIn(timeline, options) : (options.moves?.length ?? puzzle.quickBound());
  const most = Math.floor(MOST_CELL_STEPS[form] / (rows * columns));
  return steps > most ? message('traceTooLong', { form, kind, rows, columns, steps, most }) : undefined;
}

/** From step 0. */
export function* tracedSteps(puzzle: Puzzle, options: TraceOptions): Generator<TracedStep> {
  const [picture, timeline] = [puzzle.picture(), puzzle.timeline(options.moves)];
  if (timeline.kind === 'lake') yield* tracedDays(picture.columns, timeline, options);
  else if (picture.kind === 'grid') yield* tracedMoves(picture, timeline, options.moves ?? []);
}

function lastDayIn({ lastStep, meetingDay }: LakeTimeline, { allDays }: TraceOptions): number {
  return allDays ? lastStep : meetingDay;
}

function* tracedDays(columns: number, timeline: LakeTimeline, options: TraceOptions): Generator<TracedDay> {
  const { changesAt, reachDays, lastStep: lastDay, meetingDay } = timeline;
  const queues = lakeQueues({ columns }, changesAt, { reachDays: [...reachDays], lastDay })[options.swan];
  for (let day = 0; day <= lastDayIn(timeline, options); day++) {
    const lists = Object.fromEntries(QUEUE_NAMES.map((name) => [name, queues[name].cellsOn(day)]));
    yield { day, ...(lists as Record<QueueName, Int32Array>), met: day >= meetingDay };
  }
}

function* tracedMoves(picture: FloodPicture, timeline: FloodTimeline, moves: readonly number[]): Generator<TracedMove> {
  const grid = gridIn(picture);
  const regions = findRegions(grid);
  const steps = Int32Array.from(timeline.changesAt);
  let cellsLeft = steps.length;
  for (let move = 0; move <= moves.length; move++) {
    const taken: number[] = [];
    for (let cell = steps.indexOf(move); cell >= 0; cell = steps.indexOf(move, cell + 1)) taken.push(cell);
    cellsLeft -= taken.length;
    const unlocks = moveOptionsAt(regions, steps, move).map((each) => ({
      ...each,
      colour: spell(grid.labels[each.colour], grid.symbols),
    }));
    const played = move > 0 ? spell(moves[move - 1], grid.symbols) : undefined;
    yield { move, played, taken: Int32Array.from(taken), cellsLeft, unlocks };
  }
}

function gridIn(picture: FloodPicture): Grid {
  return { ...picture, cells: Int32Array.from(picture.cells), labels: Array.from(picture.labels) };
}

/** "2,5": a cell's row and column. */
export function coordinatesOf(cell: number, columns: number, countFrom: CountFrom): string {
  return `${Math.floor(cell / columns) + countFrom},${(cell % columns) + countFrom}`;
}
