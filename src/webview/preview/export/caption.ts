import { css, inkOn, UNCHANGED } from '../../../core/puzzles/palette';
import { grouped } from '../../../words/numbers';
import type { Legend, LegendKey, Ramp } from '../legend';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Something that is never split between two rows. It draws itself from the origin, which is the middle of its left side. */
interface Piece {
  readonly width: number;
  /** The room after it. */
  readonly gap: number;
  draw(context: Context): void;
}

interface Row {
  readonly pieces: readonly Piece[];
  readonly height: number;
}

// In CSS pixels.
const CHIP = 18;
const RAMP = 160;
const GAP = { chips: 2, words: 4, keys: 16 };
const KEY_ROW = 24;
const TEXT_ROW = 18;

/** What an image says below its board: the step, the legend and some sentences, in centred rows. Sizes are in CSS pixels. */
export class Caption {
  readonly height: number;
  readonly #rows: readonly Row[];
  readonly #ruler = new OffscreenCanvas(1, 1).getContext('2d')!;

  constructor(
    { ramp, keys }: Legend,
    sentences: readonly string[],
    private readonly width: number,
    private readonly style: Pick<CSSStyleDeclaration, 'color' | 'fontFamily'>,
  ) {
    this.#ruler.font = this.#font(13);
    const paragraph = (all: Piece[], height: number): Row[] => wrap(all, width).map((pieces) => ({ pieces, height }));
    this.#rows = [
      ...paragraph(ramp ? this.#rampPieces(ramp) : [], KEY_ROW),
      ...paragraph(
        keys.map((key) => this.#key(key)),
        KEY_ROW,
      ),
      ...sentences.flatMap((sentence) => paragraph(this.#words(sentence), TEXT_ROW)),
    ];
    this.height = this.#rows.reduce((sum, { height }) => sum + height, KEY_ROW);
  }

  /** Draws it from the context's origin, which is its upper left corner. */
  draw(context: Context, title: string): void {
    Object.assign(context, { textBaseline: 'middle', textAlign: 'center', fillStyle: this.style.color });
    context.font = this.#font(14, 600);
    context.fillText(title, this.width / 2, KEY_ROW / 2, this.width);
    Object.assign(context, { textAlign: 'left', font: this.#ruler.font });
    let top = KEY_ROW;
    for (const { pieces, height } of this.#rows) {
      let left = (this.width - widthOf(pieces)) / 2;
      for (const piece of pieces) {
        context.save();
        context.translate(Math.round(left), top + height / 2);
        piece.draw(context);
        context.restore();
        left += piece.width + piece.gap;
      }
      top += height;
    }
  }

  #font(size: number, weight = 400): string {
    return `${weight} ${size}px ${this.style.fontFamily}`;
  }

  #words(sentence: string): Piece[] {
    return sentence.split(' ').map((word) => this.#text(word));
  }

  #text(text: string, gap = GAP.words): Piece {
    return { width: this.#ruler.measureText(text).width, gap, draw: (context) => context.fillText(text, 0, 0) };
  }

  #rampPieces({ title, last, colourAt, unchanged }: Ramp): Piece[] {
    const draw = (context: Context): void => {
      for (let x = 0; x < RAMP; x++) {
        context.fillStyle = css(colourAt(x / (RAMP - 1)));
        context.fillRect(x, -6, Math.min(2, RAMP - x), 12);
      }
    };
    return [
      this.#text(title, GAP.keys),
      this.#text('0'),
      { width: RAMP, gap: GAP.words, draw },
      this.#text(grouped(last), GAP.keys),
      ...(unchanged ? [this.#key({ chip: { colour: UNCHANGED, text: '' }, text: unchanged })] : []),
    ];
  }

  #key({ chip, line, text }: LegendKey): Piece {
    const chipWidth = Math.max(CHIP, this.#ruler.measureText(chip.text).width + 6);
    const label = this.#text(text);
    const draw = (context: Context): void => {
      context.fillText(text, chipWidth + GAP.words, 0);
      context.beginPath();
      context.roundRect(0, -CHIP / 2, chipWidth, CHIP, 3);
      // A rim, because a chip may be the colour of the theme.
      Object.assign(context, { fillStyle: css(chip.colour), strokeStyle: 'rgb(128 136 148 / 0.6)', lineWidth: 1 });
      context.fill();
      context.stroke();
      Object.assign(context, { fillStyle: css(line?.colour ?? inkOn(chip.colour)), textAlign: 'center' });
      if (line) context.fillRect(2, -line.width / 2, chipWidth - 4, line.width);
      context.fillText(chip.text, chipWidth / 2, 1);
    };
    return text
      ? { width: chipWidth + GAP.words + label.width, gap: GAP.keys, draw }
      : { width: chipWidth, gap: GAP.chips, draw };
  }
}

function wrap(pieces: readonly Piece[], width: number): Piece[][] {
  const rows: Piece[][] = [];
  for (const piece of pieces) {
    const row = rows.at(-1);
    if (row && widthOf([...row, piece]) <= width) row.push(piece);
    else rows.push([piece]);
  }
  return rows;
}

function widthOf(row: readonly Piece[]): number {
  return row.reduce((sum, { width, gap }) => sum + width + gap, 0) - row[row.length - 1].gap;
}
