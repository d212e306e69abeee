import { rowAndColumnOf } from '../wording';
import type { Board } from '../board/board';
import { Typing } from '../play/typing';
import type { Painting, PaintMode } from './paint-mode';

type Action = () => void;

const PEN_KEYS = [' ', 'Enter'];
const BOARD_LABEL = 'Board. Arrows move, and Space paints. Hold Space and move to paint a line.';

/** Works the pen, by pointer and by key. */
export class PaintInput {
  readonly #typing = new Typing({
    numbers: () => this.mode.painting?.scene.brushes.numbers ?? [],
    onNumber: (ink) => this.mode.choose(ink),
    onChange: () => undefined,
  });

  constructor(
    private readonly mode: PaintMode,
    private readonly board: Board,
    private readonly onChange: () => void,
  ) {
    const { root } = board;
    root.addEventListener('pointerdown', (event) => this.#press(event));
    root.addEventListener('pointermove', (event) => this.#move(event));
    root.addEventListener('pointerup', () => this.#lift());
    root.addEventListener('pointercancel', () => this.#use(({ pen }) => pen.cancel()));
    // The viewport would take these for the start of a pan.
    for (const type of ['mousedown', 'touchstart'])
      root.addEventListener(type, (event) => mode.painting?.pen.isDown && event.stopPropagation(), true);
    // A click that paints must not also reveal its cell in the text.
    root.addEventListener('click', (event) => mode.painting && event.stopPropagation(), true);
    document.addEventListener('keyup', ({ key }) => PEN_KEYS.includes(key) && this.#lift());
    window.addEventListener('blur', () => this.#lift());
  }

  /** Where the keys are and what is there, for a screen reader. */
  get sentence(): string {
    const { scene } = this.mode.painting ?? {};
    return scene?.cursor === undefined
      ? ''
      : `${scene.describeCell(scene.cursor)}, ${rowAndColumnOf(scene.cursor, scene.columns)}.`;
  }

  /** While it is painted, the board takes the focus, and a screen reader leaves the arrows to it. */
  show(): void {
    const { root } = this.board;
    const isOn = this.mode.painting !== undefined;
    if (isOn === (root.role !== null)) return;
    Object.assign(root, { role: isOn ? 'application' : null, ariaLabel: isOn ? BOARD_LABEL : null });
    root.tabIndex = isOn ? 0 : -1;
    if (isOn && document.hasFocus()) root.focus();
  }

  /** What a key does, if it does anything now. */
  actionFor(key: string): Action | undefined {
    const { mode } = this;
    if (!mode.painting) return undefined;
    const { scene, pen } = mode.painting;
    const { rows, columns, brushes, draft } = scene;
    if (brushes.next !== undefined && /^\d$/.test(key)) return () => this.#typing.press(key);
    const brush = brushes.all.find((brush) => brush.key === key);
    if (brush) return () => mode.choose(brush.ink);
    const actions: Record<string, Action | undefined> = {
      arrowleft: () => this.#walk(0, -1),
      arrowright: () => this.#walk(0, 1),
      arrowup: () => this.#walk(-1, 0),
      arrowdown: () => this.#walk(1, 0),
      home: () => this.#walk(0, -columns),
      end: () => this.#walk(0, columns),
      pageup: () => this.#walk(-rows, 0),
      pagedown: () => this.#walk(rows, 0),
      ' ': () => this.#pressAtCursor(),
      enter: () => this.#pressAtCursor(),
      u: () => mode.ask('undo'),
      r: () => mode.ask('redo'),
      save: () => mode.ask('save'),
      e: () => mode.end(),
      escape: () => (draft.drawing ? this.#use(() => pen.cancel()) : mode.end()),
    };
    return actions[key];
  }

  #use(act: (painting: Painting) => void): void {
    if (!this.mode.painting) return;
    act(this.mode.painting);
    this.onChange();
  }

  /** With Shift, a drag still pans. With Alt, a click takes up the cell's colour. */
  #press(event: PointerEvent): void {
    const cell = this.board.cellAt(event);
    if (cell === undefined || event.button !== 0 || event.shiftKey || event.ctrlKey || !event.isPrimary) return;
    this.#use(({ scene, pen }) => {
      this.#typing.finish();
      scene.cursor = undefined;
      if (event.altKey) return scene.draft.swans.includes(cell) || this.mode.choose(scene.draft.inkAt(cell));
      (event.target as Element).setPointerCapture(event.pointerId);
      pen.press(cell, this.mode.ink);
    });
  }

  #move(event: PointerEvent): void {
    const { scene } = this.mode.painting ?? {};
    if (!scene?.draft.drawing || scene.cursor !== undefined || !event.isPrimary) return;
    this.#use(({ pen }) => pen.move(this.board.cellAt(event)));
  }

  #lift(): void {
    this.#use(({ pen }) => pen.lift());
  }

  /** The first key only shows the cursor, where the pen last was. */
  #walk(down: number, across: number): void {
    this.#use(({ scene, pen }) => {
      const { rows, columns, cursor } = scene;
      const within = (index: number, count: number): number => Math.max(0, Math.min(index, count - 1));
      scene.cursor =
        cursor === undefined
          ? (pen.cell ?? 0)
          : within(Math.floor(cursor / columns) + down, rows) * columns + within((cursor % columns) + across, columns);
      pen.move(scene.cursor);
      this.board.viewport.reveal(scene.cursor);
      this.board.root.focus();
    });
  }

  #pressAtCursor(): void {
    this.#typing.finish();
    this.#use(({ scene, pen }) =>
      scene.cursor === undefined ? this.#walk(0, 0) : pen.press(scene.cursor, this.mode.ink),
    );
  }
}
