import type { Lake } from '../../../core/lake/lake';
import type { Pools } from '../../../core/lake/pools';
import type { Queue } from '../../../core/lake/queues';
import type { ThawDays } from '../../../core/lake/thaw';
import { LAKE_COLOURS, css } from '../../../core/puzzles/palette';
import { CASING, heatPixel, pixelOf } from '../board/colours';
import { type Frame, OUTSIDE, type Shader, SMALLEST_NUMBERED_CELL } from '../board/frame';
import { HEAT, type Layers } from '../scene';
import { LIT, MELTED_COLOURS, POOL_COLOURS, unlit } from './colours';
import type { FullHistory } from './history';
import { colouringIn, litQueueIn, MELTING, POOLS, REACH, ROUTE, swanIn } from './layers';
import { drawSwan } from './swan';

export interface Thawing {
  readonly lake: Lake;
  readonly thaw: ThawDays;
  readonly lastStep: number;
  /** Absent for the first picture, which does not wait for it. */
  readonly history?: FullHistory;
}

/** In CSS pixels. */
export const SMALLEST_OUTLINED_CELL = 4;
const SMALLEST_RULED_CELL = 9;
const SMALLEST_LIT_CELL = 3;

/** On cells too small to see, this many are marked one by one. More would cover the lake, and slow each step down. */
export const MOST_MARKS = { lit: 5000, merges: 200 };

const WATER = Int32Array.from(LAKE_COLOURS.water, pixelOf);
const MELTED = Int32Array.from(MELTED_COLOURS, pixelOf);
const THAWING = Int32Array.from(LAKE_COLOURS.thawing, pixelOf);
const POOL = Int32Array.from(POOL_COLOURS, pixelOf);
const ICE = pixelOf(LAKE_COLOURS.ice);
const LIT_PIXEL = pixelOf(LIT);

export function drawLake(frame: Frame, thawing: Thawing, day: number, layers: Layers): void {
  const { lake, thaw, history } = thawing;
  const colouring = colouringIn(layers);
  const queueName = litQueueIn(layers);
  const queue = queueName && history?.queues[swanIn(layers)][queueName];
  const ground = groundShader(thawing, day, layers);
  const shade: Shader = queue ? (cell) => (queue.dayOf(cell) === day ? LIT_PIXEL : unlit(ground(cell))) : ground;
  frame.fillCells(shade);
  if (queue && !frame.hasCellsOf(SMALLEST_LIT_CELL)) enlargeLitCells(frame, queue, day);

  const pools = colouring === POOLS ? history?.pools : undefined;
  if (colouring === HEAT) {
    if (frame.hasCellsOf(SMALLEST_OUTLINED_CELL)) frame.outline((cell) => thaw[cell] > day);
    frame.numberCells((cell) => thaw[cell] || undefined, shade);
  } else if (frame.hasCellsOf(SMALLEST_RULED_CELL)) {
    drawShores(frame, thaw, day);
    const isNumbered = pools && frame.hasCellsOf(SMALLEST_NUMBERED_CELL);
    if (isNumbered) frame.numberCells((cell) => (thaw[cell] > day ? undefined : pools.poolAt(cell, day) + 1), shade);
    else if (day > 0 && layers.has(MELTING.id)) dotMelted(frame, thaw, day);
  }

  const met = history && day >= history.meeting.day && layers.has(ROUTE.id) ? history : undefined;
  if (met) drawRoute(frame, met.route);
  if (pools) ringMerges(frame, pools, day);
  for (const [swan, cell] of lake.swans.entries()) {
    const facesLeft = lake.swans[1 - swan] % lake.columns < cell % lake.columns;
    drawSwan(frame, cell, css(LAKE_COLOURS.water[1 + swan]), facesLeft);
  }
  // Swans that share a pool from the start have no meeting cell to mark.
  if (met && met.meeting.day > 0) drawMeeting(frame, met.meeting.cell);
}

function groundShader({ thaw, lastStep, history }: Thawing, day: number, layers: Layers): Shader {
  const colouring = colouringIn(layers);
  if (colouring === HEAT) return (cell) => heatPixel(thaw[cell], lastStep);
  const showsMelting = layers.has(MELTING.id);
  const today = showsMelting && day > 0 ? MELTED : WATER;
  const unclaimed = showsMelting ? THAWING[0] : ICE;
  if (history && colouring === POOLS) {
    const { pools } = history;
    return (cell) =>
      thaw[cell] > day + 1 ? ICE : thaw[cell] > day ? unclaimed : POOL[pools.poolAt(cell, day) % POOL.length];
  }
  if (!history || colouring !== REACH) {
    return (cell) =>
      thaw[cell] > day + 1 ? ICE : thaw[cell] > day ? unclaimed : thaw[cell] < day ? WATER[0] : today[0];
  }
  const [first, second] = history.reachDays;
  const [stopsFirst, stopsSecond] = history.queues.map(({ nextSwan }) => nextSwan.dayOf);
  return (cell) => {
    const thawDay = thaw[cell];
    if (thawDay > day + 1) return ICE;
    if (thawDay <= day) {
      const swans = Number(first[cell] <= day) + 2 * Number(second[cell] <= day);
      return thawDay === day ? today[swans] : WATER[swans];
    }
    const swans = Number(stopsFirst(cell) === day) + 2 * Number(stopsSecond(cell) === day);
    return swans > 0 ? THAWING[swans] : unclaimed;
  };
}

function enlargeLitCells(frame: Frame, queue: Queue, day: number): void {
  if (queue.sizeOn(day) > MOST_MARKS.lit) return;
  const { context } = frame;
  const side = SMALLEST_LIT_CELL * frame.ratio;
  context.fillStyle = css(LIT);
  // Many cells share a square of that size, and one mark does for them all.
  const marked = new Set<number>();
  for (const cell of queue.cellsOn(day)) {
    const x = frame.centreX(cell);
    const y = frame.centreY(cell);
    const square = Math.floor(y / side) * context.canvas.width + Math.floor(x / side);
    if (x < 0 || x > context.canvas.width || marked.has(square)) continue;
    marked.add(square);
    context.fillRect(Math.round(x - side / 2), Math.round(y - side / 2), side, side);
  }
}

function drawShores(frame: Frame, thaw: ThawDays, day: number): void {
  const inside = (a: number, b: number): boolean => a !== OUTSIDE && b !== OUTSIDE;
  frame.stroke(frame.sides(inside), 'rgb(96 140 180 / 0.2)', frame.ratio);
  const shore = frame.sides((a, b) => inside(a, b) && thaw[a] > day !== thaw[b] > day);
  frame.stroke(shore, 'white', Math.min(frame.cellSize / 9, 2 * frame.ratio));
}

function dotMelted(frame: Frame, thaw: ThawDays, day: number): void {
  frame.forEachCell((cell) => {
    if (thaw[cell] === day) frame.disc(cell, 0.11 * frame.cellSize, 'rgb(255 255 255 / 0.8)');
  });
}

function ringMerges(frame: Frame, pools: Pools, day: number): void {
  const count = pools.mergeCountOn(day);
  if (count > MOST_MARKS.merges && !frame.hasCellsOf(SMALLEST_NUMBERED_CELL)) return;
  const { width, height } = frame.context.canvas;
  const radius = Math.max(0.42 * frame.cellSize, 5 * frame.ratio);
  const rings = new Path2D();
  for (let i = 0; i < count; i++) {
    const { cell } = pools.mergeOn(day, i);
    const x = frame.centreX(cell);
    const y = frame.centreY(cell);
    if (x < -radius || y < -radius || x > width + radius || y > height + radius) continue;
    rings.moveTo(x + radius, y);
    rings.arc(x, y, radius, 0, 2 * Math.PI);
  }
  frame.strokeCased(rings, 'white', 1.5 * frame.ratio);
}

function drawRoute(frame: Frame, route: Int32Array): void {
  const path = new Path2D();
  let [lastX, lastY] = [-Infinity, -Infinity];
  for (let i = 0; i < route.length; i++) {
    const isEnd = i === 0 || i === route.length - 1;
    if (!isEnd && route[i] - route[i - 1] === route[i + 1] - route[i]) continue;
    const x = frame.centreX(route[i]);
    const y = frame.centreY(route[i]);
    // Turns that are closer than a pixel or two cannot be seen.
    if (!isEnd && Math.abs(x - lastX) + Math.abs(y - lastY) < 2) continue;
    path.lineTo((lastX = x), (lastY = y));
  }
  frame.strokeCased(
    path,
    css(LAKE_COLOURS.route),
    Math.min(Math.max(frame.cellSize / 7, 3 * frame.ratio), 6 * frame.ratio),
  );
}

/** A star. */
function drawMeeting(frame: Frame, cell: number): void {
  const radius = Math.max(0.46 * frame.cellSize, 11 * frame.ratio);
  const star = new Path2D();
  for (let point = 0; point < 10; point++) {
    const [length, angle] = [point % 2 ? 0.48 * radius : radius, (point * Math.PI) / 5];
    star.lineTo(frame.centreX(cell) + length * Math.sin(angle), frame.centreY(cell) - length * Math.cos(angle));
  }
  star.closePath();
  frame.stroke(star, CASING, 3 * frame.ratio);
  frame.context.fillStyle = css(LAKE_COLOURS.route);
  frame.context.fill(star);
}
