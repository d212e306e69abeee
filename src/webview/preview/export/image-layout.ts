import { t } from '../../../words/language';
import { allOf } from '../../../words/numbers';
import { type Area, Frame } from '../board/frame';
import type { Layers } from '../layer';
import type { Scene } from '../scene';
import { Caption } from './caption';
import { type ImageLimits, type ImagePlan, planImage } from './image-plan';

/** What is on screen. */
export interface View {
  readonly scene: Scene;
  readonly step: number;
  readonly layers: Layers;
  readonly area: Area;
  /** What anything that is made of it must say. */
  readonly warning?: string;
}

/** In CSS pixels. The margin leaves room for a swan on the shore. */
const MARGIN = 20;
const NARROWEST = 480;
/** A wider image is seen scaled down, so its caption grows with it. */
const WIDEST = 760;

/** An image of a view: the board above a caption, in the theme's colours. */
export class ImageLayout {
  readonly width: number;
  /** How the image differs from the whole board with all its layers. */
  readonly shortfalls: readonly string[];
  /** In the image's pixels, without the caption. */
  readonly boardHeight: number;
  readonly #plan: ImagePlan;
  readonly #scale: number;

  constructor(
    private readonly view: View,
    limits: ImageLimits,
  ) {
    const { scene, layers } = view;
    scene.prepare();
    const whole = { row: 0, column: 0, rows: scene.rows, columns: scene.columns };
    const details = scene.legend(layers).keys.flatMap(({ detail }) => detail ?? []);
    const { area, cellSize, ratio, leftOut } = (this.#plan = planImage(whole, view.area, details, limits));
    this.#scale = Math.max(ratio, (Math.min(area.columns, 2 * area.rows) * cellSize) / WIDEST);
    const margins = 2 * MARGIN * this.#scale;
    this.width = Math.ceil(Math.max(area.columns * cellSize + margins, this.#scale * NARROWEST));
    this.boardHeight = Math.ceil(area.rows * cellSize + margins);
    const names = new Set(leftOut.map(({ name }) => name));
    this.shortfalls = [
      ...(area === whole ? [] : [describeArea(area)]),
      ...(names.size > 0 ? [t('images.tooSmallFor', { names: allOf([...names]) })] : []),
      ...(cellSize < 1 ? [t('images.tooManyCells')] : []),
    ];
  }

  get leavesOutDetails(): boolean {
    return this.#plan.leftOut.length > 0;
  }

  /** The image's height with these sentences in its caption, and a way to draw it. */
  captioned(sentences: readonly string[]): {
    readonly width: number;
    readonly height: number;
    drawStep(context: CanvasRenderingContext2D, step: number): void;
  } {
    const { width, boardHeight, view } = this;
    const scale = this.#scale;
    const { backgroundColor, color, fontFamily } = getComputedStyle(document.body);
    const { ramp, keys } = view.scene.legend(view.layers);
    const gone = this.#plan.leftOut.filter(({ isPartlyKept }) => !isPartlyKept).map(({ name }) => name);
    const shown = keys.filter(({ detail }) => !detail || !gone.includes(detail.name));
    const all = view.warning ? [view.warning, ...sentences] : sentences;
    const caption = new Caption({ ramp, keys: shown }, all, width / scale - 2 * MARGIN, { color, fontFamily });
    const height = Math.ceil(boardHeight + scale * (caption.height + MARGIN / 4));
    const drawStep = (context: CanvasRenderingContext2D, step: number): void => {
      context.fillStyle = backgroundColor;
      context.fillRect(0, 0, width, height);
      context.save();
      this.#drawBoard(context, step);
      context.restore();
      context.translate(scale * MARGIN, boardHeight - (scale * MARGIN) / 2);
      context.scale(scale, scale);
      caption.draw(context, view.scene.titleAt(step));
    };
    return { width, height, drawStep };
  }

  #drawBoard(context: CanvasRenderingContext2D, step: number): void {
    const { scene, layers } = this.view;
    const { area, cellSize, ratio } = this.#plan;
    const [width, height] = [area.columns * cellSize, area.rows * cellSize];
    const [left, top] = [Math.round((this.width - width) / 2), Math.round(this.#scale * MARGIN)];
    if (area === this.view.area) {
      context.beginPath();
      context.rect(left, top, width, height);
      context.clip();
    }
    const placement = { cellSize, x: left - area.column * cellSize, y: top - area.row * cellSize, ratio };
    scene.draw(new Frame(context, scene, placement), step, layers);
  }
}

function describeArea({ row, column, rows, columns }: Area): string {
  return t('images.cropped', { top: row + 1, bottom: row + rows, left: column + 1, right: column + columns });
}
