// A layer for each of the four queues, which lights its cells, and the switch between the swans.
import { type Queue, QUEUE_NAMES, type QueueName } from '../../../../core/lake/queues';
import { css } from '../../../../core/puzzles/palette';
import { t } from '../../../../words/language';
import { pixelOf, rgbOf } from '../../board/colours';
import type { Frame } from '../../board/frame';
import { LIT } from '../colours';
import { colourKey, type LakeLayer, type LakeView, type ThawView } from '../layer';

/** In CSS pixels. */
const SMALLEST_LIT_CELL = 3;
/** On cells too small to see, this many are marked one by one. More would cover the lake, and slow each step down. */
const MOST_MARKS = 5000;
const LIT_PIXEL = pixelOf(LIT);

export const SECOND_SWAN: LakeLayer = {
  id: 'secondSwan',
  label: 'layers.secondSwan',
  description: 'layers.secondSwanTip',
  key: 'w',
  place: 'menu',
};

/** In the order of `QUEUE_NAMES`. */
export const QUEUE_LAYERS = QUEUE_NAMES.map((name): LakeLayer => ({
  id: `queue.${name}`,
  label: 'layers.queue',
  description: 'layers.queueTip',
  key: 'q',
  place: 'panel',
  group: 'queues',

  shader(view, ground) {
    const { thaw, day } = view;
    const { dayOf } = queueIn(view, name);
    // Whether ice stops a swan is slow to tell, so it is asked only of the ice that melts next.
    const asksAll = name !== 'nextSwan';
    return (cell) => ((asksAll || thaw[cell] === day + 1) && dayOf(cell) === day ? LIT_PIXEL : unlit(ground(cell)));
  },

  tint: (colour) => rgbOf(unlit(pixelOf(colour))),

  draw(frame, view) {
    if (!frame.hasCellsOf(SMALLEST_LIT_CELL)) enlargeLitCells(frame, queueIn(view, name), view.day);
  },

  legend(view) {
    const isOfSwan = name === 'swan' || name === 'nextSwan';
    const ofSwan = swanIn(view) === 0 ? 'queues.keyOfFirstSwan' : 'queues.keyOfSecondSwan';
    return [colourKey(LIT, t(isOfSwan ? ofSwan : 'queues.key', { name }))];
  },

  sentence: (view) => t('queues.size', { cells: queueIn(view, name).sizeOn(view.day), name }),
}));

/** Whose queues are on show: 0 or 1. */
export function swanIn({ layers }: ThawView): number {
  return Number(layers.includes(SECOND_SWAN));
}

export function queueIn(view: LakeView, name: QueueName): Queue {
  return view.history.queues[swanIn(view)][name];
}

/** How the cells outside the queue look. It is five eighths as bright: a half and an eighth of each channel. */
function unlit(pixel: number): number {
  return (((pixel >> 1) & 0x7f7f7f) + ((pixel >> 3) & 0x1f1f1f)) | (0xff << 24);
}

function enlargeLitCells(frame: Frame, queue: Queue, day: number): void {
  if (queue.sizeOn(day) > MOST_MARKS) return;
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
