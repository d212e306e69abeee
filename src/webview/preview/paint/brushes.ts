import { ICE, WATER } from '../../../core/lake/lake';
import { floodColour, LAKE_COLOURS, type Rgb } from '../../../core/puzzles/palette';
import type { Picture } from '../../../core/puzzles/picture';
import type { Ink } from '../../../core/puzzles/stroke';

export interface Brush {
  readonly ink: Ink;
  /** "Colour 3", "Ice" */
  readonly name: string;
  /** What is typed to choose it. */
  readonly key: string;
}

/** What a puzzle can be painted with. */
export interface Brushes {
  /** Those on offer, in order. */
  readonly all: readonly Brush[];
  /** The ink to begin with. */
  readonly first: Ink;
  /** The lowest colour that is not on offer yet. A lake has none. */
  readonly next?: Ink;
  colourOf(ink: Ink): Rgb;
  /** Takes in inks that the puzzle has gained, or that the user wants. */
  add(inks: Iterable<Ink>): void;
}

export function brushesFor(picture: Picture): Brushes {
  return picture.kind === 'lake' ? LAKE_BRUSHES : new GridBrushes(picture.labels);
}

const LAKE_BRUSHES: Brushes = {
  all: [
    { ink: WATER, name: 'Water', key: 'w' },
    { ink: ICE, name: 'Ice', key: 'i' },
  ],
  first: WATER,
  colourOf: (ink) => (ink === ICE ? LAKE_COLOURS.ice : LAKE_COLOURS.water[0]),
  add: () => undefined,
};

/** A grid with fewer colours is offered this many, and one with more only the lowest and the latest. */
const OFFERED = { least: 6, most: 36 };

/** Elsewhere a colour looks as its rank in the grid says. Here it keeps its look while others come and go. */
class GridBrushes implements Brushes {
  all: Brush[] = [];
  readonly first: Ink;
  /** The order in which the colours were met. */
  readonly #ranks = new Map<Ink, number>();
  readonly #lowest: Ink;

  constructor(labels: Float64Array) {
    this.#lowest = labels[0];
    this.add(labels);
    while (this.#ranks.size < OFFERED.least) this.add([this.next]);
    // On a blank grid, the lowest would paint nothing.
    this.first = this.all[1].ink;
  }

  get next(): Ink {
    let ink = this.#lowest;
    while (this.#ranks.has(ink)) ink++;
    return ink;
  }

  colourOf(ink: Ink): Rgb {
    return floodColour(this.#ranks.get(ink) ?? 0, this.#ranks.size);
  }

  add(inks: Iterable<Ink>): void {
    const known = this.#ranks.size;
    for (const ink of inks) if (!this.#ranks.has(ink)) this.#ranks.set(ink, this.#ranks.size);
    if (this.#ranks.size === known) return;
    const met = [...this.#ranks.keys()];
    const offered = met.length > OFFERED.most ? [...met.slice(0, OFFERED.most - 1), met.at(-1)!] : met;
    this.all = offered.sort((a, b) => a - b).map((ink) => ({ ink, name: `Colour ${ink}`, key: String(ink) }));
  }
}
