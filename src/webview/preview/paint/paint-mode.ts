// Starts and ends painting, and sends the strokes to the editor, which alone changes the text.
import { action, computed, type Signal, signal } from '@preact/signals';
import type { Picture } from '../../../core/puzzles/picture';
import { placeOf } from '../../../core/puzzles/place';
import { hasSymbols, haveOneShape, type Ink } from '../../../core/puzzles/stroke';
import { t } from '../../../words/language';
import { paragraph } from '../../../words/paragraph';
import { describePlace } from '../../../words/place';
import type { PaintAction, ToPreview } from '../messages';
import { leaveGame } from '../play/play-mode';
import { save, saved, send } from '../store/host';
import { best, model, puzzle } from '../store/told';
import { type Brushes, brushesFor } from './brushes';
import { Draft } from './draft';
import { LiveResult } from './live-result';
import { Pen } from './pen';
import { PaintScene } from './scene';

/** What there is while one puzzle is being painted. */
export interface Painting {
  readonly draft: Draft;
  readonly brushes: Brushes;
  readonly pen: Pen;
  /** The cell that the keys are on, once they have been used. */
  readonly cursor: Signal<number | undefined>;
  /** The puzzle's place in a collection. */
  readonly index?: number;
}

const savedPaint = saved('paint');
let lastId = 0;

export const painting = signal<Painting>();

/** Why the last stroke, or its undoing, came to nothing. */
export const refusal = signal<string>();

export const paintScene = computed(() => {
  if (!painting.value) return undefined;
  const { draft, brushes, cursor } = painting.value;
  return new PaintScene(draft.snapshot, brushes, cursor.value);
});

export const ink = computed(() => {
  const { all = [], first = 0 } = painting.value?.brushes ?? {};
  return all.find((brush) => brush.ink === savedPaint.value?.ink)?.ink ?? first;
});

const hardness = computed(() => painting.value && model.value && new LiveResult(model.value));

/** For the header. A lake has none, since the page works out its day anyway. */
export const liveResult = computed(() => hardness.value?.textFor(best.value));

/** Where the keys are, what is there and what they paint with, for a screen reader. */
export function paintSentence(): string {
  const scene = paintScene.value;
  const cell = scene?.cursor;
  const brush = painting.value?.brushes.all.find((each) => each.ink === ink.value);
  const place =
    scene && cell !== undefined
      ? t('paintMode.cursor', { cell: scene.describeCell(cell), place: describePlace(placeOf(cell, scene.columns)) })
      : '';
  return paragraph([place, brush && t('paintMode.brush', { name: brush.name }), liveResult.value]);
}

/** Without a picture yet, it begins with the first. */
export const startPainting = action(() => {
  if (painting.value) return;
  leaveGame();
  save({ paint: {} });
  followPuzzle();
});

/** A search goes on, so that there is a solution to watch. */
export const endPainting = action(() => {
  painting.value?.pen.lift();
  painting.value = refusal.value = undefined;
  save({ paint: undefined });
});

export function followPuzzle(): void {
  if (!puzzle.value || !savedPaint.value) return;
  const { picture, index } = puzzle.value;
  const old = painting.value;
  const before = old?.draft.picture;
  const hasSameInks = before?.kind === picture.kind && hasSymbols(before) === hasSymbols(picture);
  // Strokes on one puzzle of a collection must not show on the next.
  if (old && hasSameInks && old.index === index && haveOneShape(before, picture)) {
    old.draft.show(old.brushes.adopt(picture));
  } else {
    if (old && !hasSameInks) save({ paint: {} });
    painting.value = begin(picture, index);
  }
  if (hardness.value?.isSmall) send({ type: 'findBest' });
}

export const chooseInk = action((ink: Ink) => {
  // A number that waited for its next digit may come after painting has ended.
  if (!painting.value) return;
  painting.value.brushes.offer(ink);
  refusal.value = undefined;
  save({ paint: { ink } });
});

/** A stroke under way is given up first. Undoing does no more than that. */
export function askEditor(is: 'undo' | 'redo' | 'save'): void {
  const wasDrawing = painting.value?.draft.drawing !== undefined;
  painting.value?.pen.cancel();
  if (!wasDrawing || is !== 'undo') sendAction(++lastId, { is });
}

export function settle(reply: Extract<ToPreview, { type: 'painted' }>): void {
  painting.value?.draft.settle(reply.id);
  refusal.value = reply.refusal ?? refusal.value;
}

function begin(picture: Picture, index: number | undefined): Painting {
  const draft = new Draft(picture);
  const brushes = brushesFor(picture);
  const begun: Painting = { draft, brushes, index, cursor: signal(), pen: new Pen(draft, () => finishStroke(begun)) };
  const wanted = savedPaint.value?.ink;
  if (wanted !== undefined) brushes.offer(wanted);
  return begun;
}

function finishStroke({ draft, brushes, index }: Painting): void {
  const id = ++lastId;
  const drawn = draft.finish(id);
  const symbol = drawn?.is === 'brush' && brushes.all.find(({ ink }) => ink === drawn.ink)?.symbol;
  const stroke = symbol ? { ...drawn, symbol } : drawn;
  const { kind, rows, columns } = draft.picture;
  if (stroke) sendAction(id, { is: 'stroke', target: { kind, rows, columns, index }, stroke });
}

function sendAction(id: number, action: PaintAction): void {
  refusal.value = undefined;
  send({ type: 'paint', id, action });
}
