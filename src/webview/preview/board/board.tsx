import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { placeOf } from '../../../core/puzzles/place';
import { t } from '../../../words/language';
import { classes } from '../../controls';
import { useSize } from '../../hooks';
import type { Layers } from '../layer';
import type { BoardScene } from '../scene';
import { hasDrawn } from '../store/shown';
import { cursor } from '../store/told';
import { camera, viewport } from '../store/viewport';
import { Frame, SMALLEST_MARK } from './frame';
import type { Point } from './viewport';

/** In CSS pixels. */
const TIP_GAP = 14;

export interface BoardView {
  readonly scene: BoardScene;
  readonly step: number;
  readonly layers: Layers;
}

/** The canvas, and what floats above it: the marks of the pointer and the text cursor, and the hover. */
export function Board({ view, onCell }: { view?: BoardView; onCell: (cell: number) => void }): VNode {
  const root = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const pointer = useSignal<Point>();
  const size = useSize(root);
  useLayoutEffect(() => viewport.attach(canvas.current!), []);
  useLayoutEffect(() => {
    // The other controls take their room first.
    if (view) queueMicrotask(() => draw(canvas.current!, root.current!, view));
  }, [view, size, camera.value]);

  const onClick = (event: MouseEvent): void => {
    const cell = viewport.cellAt(viewport.pointOf(event));
    if (cell !== undefined) onCell(cell);
  };
  return (
    <div class="surface" ref={root}>
      <canvas
        ref={canvas}
        role="img"
        tabIndex={-1}
        aria-label={view && t('preview.board', { title: view.scene.titleAt(view.step) })}
        onPointerMove={(event) => (pointer.value = event.buttons ? undefined : viewport.pointOf(event))}
        onPointerLeave={() => (pointer.value = undefined)}
        onClick={onClick}
      />
      {view && <Marks view={view} pointer={pointer} />}
    </div>
  );
}

function draw(canvas: HTMLCanvasElement, root: HTMLElement, { scene, step, layers }: BoardView): void {
  const { clientWidth: width, clientHeight: height } = root;
  if (width === 0 || height === 0) return;
  const ratio = window.devicePixelRatio;
  const pixels = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
  if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  viewport.arrange(scene, width, height, ratio);

  const { k, x, y } = viewport.transform;
  const placement = { cellSize: k * ratio, x: Math.round(x * ratio), y: Math.round(y * ratio), ratio };
  const context = canvas.getContext('2d')!;
  context.clearRect(0, 0, canvas.width, canvas.height);
  scene.draw(new Frame(context, scene, placement), step, layers);
  Object.assign(canvas.dataset, { step, cellSize: k, originX: placement.x / ratio, originY: placement.y / ratio });
  if (!hasDrawn.value) setTimeout(() => (hasDrawn.value = true));
}

function Marks({ view, pointer: { value: pointer } }: { view: BoardView; pointer: Signal<Point | undefined> }): VNode {
  const { scene, step, layers } = view;
  // The viewport learns of a smaller puzzle only when that is drawn.
  const isOnBoard = (cell?: number): cell is number => cell !== undefined && cell < scene.rows * scene.columns;
  const hovered = pointer && viewport.cellAt(pointer);
  return (
    <>
      {isOnBoard(hovered) && <Mark cell={hovered} columns={scene.columns} />}
      {isOnBoard(cursor.value) && <Mark cell={cursor.value} columns={scene.columns} isCursor />}
      {pointer && isOnBoard(hovered) && (
        <Tip
          pointer={pointer}
          place={t('common.cellTitle', { ...placeOf(hovered, scene.columns) })}
          description={scene.describeCell(hovered, step, layers)}
        />
      )}
    </>
  );
}

function Mark({ cell, columns, isCursor }: { cell: number; columns: number; isCursor?: boolean }): VNode {
  const { transform } = viewport;
  const [x, y] = transform.apply([(cell % columns) + 0.5, Math.floor(cell / columns) + 0.5]);
  const size = Math.max(transform.k, SMALLEST_MARK);
  const style = { width: `${size}px`, height: `${size}px`, translate: `${x - size / 2}px ${y - size / 2}px` };
  return <div class={classes({ mark: true, 'cursor-mark': isCursor })} style={style} />;
}

/** It keeps inside the board, which takes its own size to work out. */
function Tip({ pointer, place, description }: { pointer: Point; place: string; description: string }): VNode {
  const tip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { offsetWidth: width, offsetHeight: height, parentElement: board, style } = tip.current!;
    const left = Math.max(0, Math.min(pointer.x + TIP_GAP, board!.clientWidth - width - 4));
    const fitsBelow = pointer.y + TIP_GAP + height < board!.clientHeight;
    const top = fitsBelow ? pointer.y + TIP_GAP : pointer.y - TIP_GAP - height;
    style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
  });
  return (
    <div class="tip" role="tooltip" ref={tip}>
      <strong>{place}</strong>
      <span>{description}</span>
    </div>
  );
}
