import { SWAN } from '../../../core/lake/lake';
import type { Picture } from '../../../core/puzzles/picture';
import { changesOf, inkAt, type Ink, type Stroke } from '../../../core/puzzles/stroke';

/** The puzzle as the painter sees it: the editor's picture, under the strokes that have yet to come back in one. */
export class Draft {
  /** By the number under which each was sent, oldest first. */
  readonly #sent = new Map<number, Stroke>();
  #drawing?: Stroke;
  /** What those strokes change, worked out when it is next needed. */
  #changes?: Map<number, Ink>;

  constructor(private current: Picture) {}

  get picture(): Picture {
    return this.current;
  }

  /** The stroke under way. */
  get drawing(): Stroke | undefined {
    return this.#drawing;
  }

  /** In reading order. A grid has none. */
  get swans(): number[] {
    if (this.current.kind !== 'lake') return [];
    const places = new Set([...this.current.swans, ...this.#changed.keys()]);
    return [...places].filter((cell) => this.inkAt(cell) === SWAN).sort((a, b) => a - b);
  }

  inkAt(cell: number): Ink {
    return this.#changed.get(cell) ?? inkAt(this.current, cell);
  }

  /** The picture may hold some of the strokes already. Painting them again, in order, changes nothing. */
  show(picture: Picture): void {
    this.current = picture;
    this.#changes = undefined;
  }

  draw(stroke: Stroke | undefined): void {
    this.#drawing = stroke;
    this.#changes = undefined;
  }

  /** Ends the stroke under way, and keeps it on show until `settle` is called with its number. */
  finish(id: number): Stroke | undefined {
    const stroke = this.#drawing;
    if (stroke) this.#sent.set(id, stroke);
    this.draw(undefined);
    return stroke;
  }

  settle(id: number): void {
    this.#sent.delete(id);
    this.#changes = undefined;
  }

  get #changed(): Map<number, Ink> {
    if (this.#changes) return this.#changes;
    const changes = (this.#changes = new Map<number, Ink>());
    for (const stroke of [...this.#sent.values(), ...(this.#drawing ? [this.#drawing] : [])]) {
      for (const [cell, ink] of changesOf(stroke, this.current.kind, (cell) => this.inkAt(cell)))
        changes.set(cell, ink);
    }
    return changes;
  }
}
