import { element, setText } from '../../dom';
import type { Layers, Scene } from '../scene';
import { rowAndColumnOf } from '../wording';
import { Frame } from './frame';
import { type Camera, Viewport } from './viewport';

export type BoardScene = Pick<Scene, 'rows' | 'columns' | 'draw' | 'describeCell'>;

interface BoardListener {
  onCamera(camera?: Camera): void;
  onCell(cell: number): void;
  /** The board needs drawing again. */
  onChange(): void;
}

/** In CSS pixels. A mark on a smaller cell is drawn this large. */
export const SMALLEST_MARK = 10;
const TIP_GAP = 14;

/** The canvas, and what floats above it: the marks of the pointer and the text cursor, and the hover. */
export class Board {
  readonly #canvas = element('canvas', { role: 'img', tabindex: '-1', 'aria-label': 'Board' });
  readonly #cursorMark = element('div', { class: 'mark cursor-mark', hidden: '' });
  readonly #pointerMark = element('div', { class: 'mark', hidden: '' });
  readonly #place = element('strong');
  readonly #description = element('span');
  readonly #tip = element('div', { class: 'tip', role: 'tooltip', hidden: '' }, this.#place, this.#description);
  readonly root = element('div', { class: 'board' }, this.#canvas, this.#pointerMark, this.#cursorMark, this.#tip);
  readonly viewport: Viewport;
  #shown?: { readonly scene: BoardScene; readonly step: number; readonly layers: Layers };
  #pointer?: { readonly x: number; readonly y: number };
  #cursor?: number;

  constructor(camera: Camera | undefined, listener: BoardListener) {
    this.viewport = new Viewport(this.#canvas, camera, (camera) => {
      listener.onCamera(camera);
      listener.onChange();
    });
    new ResizeObserver(() => listener.onChange()).observe(this.root);
    // Moving to a projector changes the pixel ratio, and perhaps nothing else.
    window.addEventListener('resize', () => listener.onChange());
    this.#canvas.addEventListener('pointermove', (event) => this.#hover(event.buttons ? undefined : this.#at(event)));
    this.#canvas.addEventListener('pointerleave', () => this.#hover(undefined));
    this.#canvas.addEventListener('click', (event) => {
      const cell = this.cellAt(event);
      if (cell !== undefined) listener.onCell(cell);
    });
  }

  /** `title` tells a screen reader what is on show. */
  draw(scene: BoardScene, step: number, layers: Layers, title: string): void {
    const { clientWidth: width, clientHeight: height } = this.root;
    if (width === 0 || height === 0) return;
    const canvas = this.#canvas;
    const ratio = window.devicePixelRatio;
    const pixels = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    this.viewport.arrange(scene, width, height, ratio);

    const { k, x, y } = this.viewport.transform;
    const placement = { cellSize: k * ratio, x: Math.round(x * ratio), y: Math.round(y * ratio), ratio };
    const context = canvas.getContext('2d')!;
    context.clearRect(0, 0, canvas.width, canvas.height);
    scene.draw(new Frame(context, scene, placement), step, layers);

    canvas.ariaLabel = `Board: ${title}`;
    Object.assign(canvas.dataset, { step, cellSize: k, originX: placement.x / ratio, originY: placement.y / ratio });
    this.#shown = { scene, step, layers };
    this.markCursor(this.#cursor);
    this.#hover(this.#pointer);
  }

  cellAt(event: MouseEvent): number | undefined {
    const { x, y } = this.#at(event);
    return this.viewport.cellAt(x, y);
  }

  markCursor(cell?: number): void {
    this.#cursor = cell;
    this.#mark(this.#cursorMark, cell);
  }

  #at({ clientX, clientY }: MouseEvent): { x: number; y: number } {
    const { left, top } = this.#canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  #hover(pointer?: { x: number; y: number }): void {
    this.#pointer = pointer;
    const cell = pointer && this.viewport.cellAt(pointer.x, pointer.y);
    this.#mark(this.#pointerMark, cell);
    this.#canvas.classList.toggle('is-on-cell', cell !== undefined);
    this.#tip.hidden = cell === undefined || !this.#shown;
    if (!pointer || cell === undefined || !this.#shown) return;

    const { scene, step, layers } = this.#shown;
    setText(this.#place, rowAndColumnOf(cell, scene.columns).replace('row', 'Row'));
    setText(this.#description, scene.describeCell(cell, step, layers));
    const { offsetWidth: width, offsetHeight: height } = this.#tip;
    const left = Math.max(0, Math.min(pointer.x + TIP_GAP, this.root.clientWidth - width - 4));
    const fitsBelow = pointer.y + TIP_GAP + height < this.root.clientHeight;
    const top = fitsBelow ? pointer.y + TIP_GAP : pointer.y - TIP_GAP - height;
    this.#tip.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
  }

  #mark(mark: HTMLElement, cell?: number): void {
    const { rows, columns } = this.#shown?.scene ?? { rows: 0, columns: 0 };
    mark.hidden = cell === undefined || cell >= rows * columns;
    if (cell === undefined || mark.hidden) return;
    const { transform } = this.viewport;
    const [x, y] = transform.apply([(cell % columns) + 0.5, Math.floor(cell / columns) + 0.5]);
    const size = Math.max(transform.k, SMALLEST_MARK);
    mark.style.width = mark.style.height = `${size}px`;
    mark.style.translate = `${x - size / 2}px ${y - size / 2}px`;
  }
}
