import { signal } from '@preact/signals';
import { colourOf } from '../../../core/flood/rules/grid';
import { shortened, SymbolTable, type Spelt, type Symbols } from '../../../core/formats/colours/symbols';
import { ICE, WATER } from '../../../core/lake/lake';
import { floodPalette, LAKE_COLOURS, type Rgb } from '../../../core/puzzles/palette';
import type { FloodPicture, Picture } from '../../../core/puzzles/picture';
import { inInksOf, type Ink } from '../../../core/puzzles/stroke';
import { t } from '../../../words/language';

export interface Brush {
  readonly ink: Ink;
  /** "Colour 3", "Ice" */
  readonly name: string;
  /** What is typed to choose it. */
  readonly key: string;
  /** Where the grid names its colours. */
  readonly symbol?: string;
}

/** What a puzzle can be painted with. Its inks look as they will when painting ends. */
export interface Brushes {
  /** Those on offer, in order. */
  readonly all: readonly Brush[];
  /** The ink to begin with. */
  readonly first: Ink;
  /** The lowest colour that has not been met yet. A lake has none, and nor has a grid that names its colours. */
  readonly next?: Ink;
  /** The colours that can be chosen by their number, whether or not they are on offer. */
  readonly numbers: readonly Ink[];
  colourOf(ink: Ink): Rgb;
  /** What is written on a cell of this ink. */
  markOf?(ink: Ink): Spelt;
  /** Takes in the inks that a puzzle has gained, and gives it back in these inks. */
  adopt(picture: Picture): Picture;
  /** Puts on offer the ink that the user wants. */
  offer(ink: Ink): void;
}

export function brushesFor(picture: Picture): Brushes {
  if (picture.kind === 'lake') return lakeBrushes();
  return picture.symbols ? new NamedBrushes(picture) : new GridBrushes(picture);
}

function lakeBrushes(): Brushes {
  return {
    all: [
      { ink: WATER, name: t('lake.water'), key: 'w' },
      { ink: ICE, name: t('lake.ice'), key: 'i' },
    ],
    first: WATER,
    numbers: [],
    colourOf: (ink) => (ink === ICE ? LAKE_COLOURS.ice : LAKE_COLOURS.water[0]),
    adopt: (picture) => picture,
    offer: () => undefined,
  };
}

/** How many colours are on offer. The one that the user wants comes on top of the most. */
const OFFERED = { least: 6, most: 36 };

class GridBrushes implements Brushes {
  readonly first: Ink;
  readonly #all = signal<Brush[]>([]);
  readonly #grid = signal({ labels: [] as Ink[], palette: floodPalette({ labels: [] }) });
  /** In the order in which they were met. */
  readonly #met = new Set<Ink>();
  readonly #lowest: Ink;
  #wanted: Ink;

  constructor(picture: FloodPicture) {
    this.#lowest = this.#wanted = picture.labels[0];
    this.adopt(picture);
    while (this.#met.size < OFFERED.least) this.add([this.next]);
    // On a blank grid, the lowest would paint nothing.
    this.first = this.all[1].ink;
  }

  get all(): readonly Brush[] {
    return this.#all.value;
  }

  get next(): Ink {
    let ink = this.#lowest;
    while (this.#met.has(ink)) ink++;
    return ink;
  }

  get numbers(): Ink[] {
    return [...this.#met, this.next];
  }

  colourOf(ink: Ink): Rgb {
    const grid = this.#grid.value;
    const colour = colourOf(grid, ink);
    if (colour >= 0) return grid.palette(colour);
    const labels = [...grid.labels, ink].sort((a, b) => a - b);
    return floodPalette({ labels })(labels.indexOf(ink));
  }

  markOf(ink: Ink): Ink {
    return ink;
  }

  adopt(picture: Picture): Picture {
    if (picture.kind !== 'grid') return picture;
    this.#grid.value = { labels: Array.from(picture.labels), palette: floodPalette(picture) };
    this.add(picture.labels);
    return picture;
  }

  add(inks: Iterable<Ink>): void {
    const known = this.#met.size;
    for (const ink of inks) this.#met.add(ink);
    if (this.#met.size > known) this.#list();
  }

  offer(ink: Ink): void {
    this.#wanted = ink;
    this.add([ink]);
    if (!this.all.some((brush) => brush.ink === ink)) this.#list();
  }

  #list(): void {
    const offered = new Set([...this.#met].slice(0, OFFERED.most)).add(this.#wanted);
    this.#all.value = [...offered]
      .sort((a, b) => a - b)
      .map((ink) => ({ ink, name: t('flood.cell', { colour: ink }), key: String(ink) }));
  }
}

/** The symbols that the grid has had while it is painted. A new one is typed in the text. */
class NamedBrushes implements Brushes {
  readonly first = 0;
  readonly numbers = [];
  readonly #all = signal<Brush[]>([]);
  /** A symbol that has left the grid keeps its last look. */
  readonly #looks = signal<ReadonlyMap<Ink, Rgb>>(new Map());
  readonly #table = new SymbolTable();
  #marks: Symbols = [];

  constructor(picture: Picture) {
    this.adopt(picture);
  }

  get all(): readonly Brush[] {
    return this.#all.value;
  }

  colourOf(ink: Ink): Rgb {
    return this.#looks.value.get(ink)!;
  }

  markOf(ink: Ink): string {
    return this.#marks[ink];
  }

  adopt(picture: Picture): Picture {
    const adopted = inInksOf(this.#table, picture);
    const { symbols } = this.#table;
    if (picture.kind !== 'grid' || adopted.kind !== 'grid') return adopted;
    const palette = floodPalette(picture);
    const looks = Array.from(adopted.labels, (ink, colour) => [ink, palette(colour)] as const);
    this.#looks.value = new Map([...this.#looks.value, ...looks]);
    this.#all.value = symbols.map((symbol, ink) => ({ ink, symbol, name: symbol, key: String(ink + 1) }));
    this.#marks = shortened(symbols);
    return adopted;
  }

  /** All are on offer already. */
  offer(): void {}
}
