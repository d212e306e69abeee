import { spell } from '../../../core/formats/colours/symbols';
import { ICE, SWAN } from '../../../core/lake/lake';
import type { Ink } from '../../../core/puzzles/stroke';
import { t } from '../../../words/language';
import { pixelOf } from '../board/colours';
import { type Frame, OUTSIDE, SMALLEST_MARK } from '../board/frame';
import { drawSwans } from '../lake/swan';
import type { BoardScene } from '../scene';
import type { Brushes } from './brushes';
import type { DraftSnapshot } from './draft';

/** In CSS pixels. */
const SMALLEST_RULED_CELL = 9;

/** The bare cells, with nothing flooded or thawed. */
export class PaintScene implements BoardScene {
  readonly rows: number;
  readonly columns: number;

  /** `cursor` is the cell that the keys are on. */
  constructor(
    private readonly draft: DraftSnapshot,
    private readonly brushes: Brushes,
    readonly cursor?: number,
  ) {
    ({ rows: this.rows, columns: this.columns } = draft.picture);
  }

  draw(frame: Frame): void {
    const { draft, brushes } = this;
    const { picture, swans } = draft;
    const pixels = new Map<Ink, number>();
    const shade = (cell: number): number => {
      const ink = draft.inkAt(cell);
      if (!pixels.has(ink)) pixels.set(ink, pixelOf(brushes.colourOf(ink)));
      return pixels.get(ink)!;
    };
    frame.fillCells(shade);
    if (frame.hasCellsOf(SMALLEST_RULED_CELL)) {
      const rules = frame.sides((a, b) => a !== OUTSIDE && b !== OUTSIDE);
      frame.stroke(rules, picture.kind === 'lake' ? 'rgb(96 140 180 / 0.35)' : 'rgb(0 0 0 / 0.2)', frame.ratio);
    }
    if (picture.kind === 'grid') {
      frame.numberCells((cell) => brushes.markOf?.(draft.inkAt(cell)), shade);
      frame.strokeCased(ring(frame, picture.start), 'white', 1.5 * frame.ratio);
    }
    drawSwans(frame, swans, this.columns);
    if (this.cursor !== undefined) frame.strokeCased(square(frame, this.cursor), 'white', 3 * frame.ratio);
  }

  describeCell(cell: number): string {
    const { picture } = this.draft;
    const ink = this.draft.inkAt(cell);
    if (picture.kind === 'lake') return ink === SWAN ? t('paintMode.swan') : t(ink === ICE ? 'lake.ice' : 'lake.water');
    const name = spell(ink, picture.symbols);
    return cell === picture.start ? t('paintMode.startCell', { colour: name }) : t('flood.cell', { colour: name });
  }

  titleAt(): string {
    return t('paintMode.title');
  }
}

function markSize({ cellSize, ratio }: Frame): number {
  return Math.max(cellSize, SMALLEST_MARK * ratio);
}

function ring(frame: Frame, cell: number): Path2D {
  const path = new Path2D();
  path.arc(frame.centreX(cell), frame.centreY(cell), 0.38 * markSize(frame), 0, 2 * Math.PI);
  return path;
}

function square(frame: Frame, cell: number): Path2D {
  const [path, size] = [new Path2D(), markSize(frame)];
  path.rect(frame.centreX(cell) - size / 2, frame.centreY(cell) - size / 2, size, size);
  return path;
}
