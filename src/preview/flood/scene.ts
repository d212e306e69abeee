import { prospectsAt } from '../../flood/prospects';
import { NEVER } from '../../flood/replay';
import { counted, grouped, percent } from '../../formats/wording';
import type { Rgb } from '../../puzzles/palette';
import { rgbOf } from '../board/colours';
import type { Frame } from '../board/frame';
import { type Chip, type Entry, type Facts, HEAT, type Layers, type Outline, type Scene, type Titles } from '../scene';
import { drawFlood } from './draw';
import { GRAPH, NUMBERS, TREE } from './layers';
import { Run } from './run';
import type { Shapes } from './shapes';

const LAYERS = [HEAT, NUMBERS, GRAPH, TREE];
const MOST_PROSPECTS = 24;
const MISSING_COLOUR: Rgb = [96, 96, 96];

export class FloodScene implements Scene {
  readonly rows: number;
  readonly columns: number;
  readonly lastStep: number;
  readonly stepName = 'Move';
  readonly layers = LAYERS;
  readonly titles: Titles;
  readonly #run: Run;
  /** Panning redraws the page without changing the step. */
  #latest?: { readonly step: number; readonly facts: Facts };

  constructor(
    private readonly shapes: Shapes,
    moves: ArrayLike<number> = [],
  ) {
    ({ rows: this.rows, columns: this.columns } = shapes.grid);
    this.lastStep = moves.length;
    this.#run = new Run(shapes, moves);
    const isComplete = this.#run.flooded[this.lastStep] === shapes.grid.cells.length;
    this.titles = { progress: 'Cells flooded', heat: 'Flooded by move', unchanged: isComplete ? undefined : 'never' };
  }

  study(): void {
    void this.shapes.regions;
  }

  draw(frame: Frame, step: number, layers: Layers): void {
    drawFlood(frame, this.#run, step, layers);
  }

  outline(): Outline {
    const { flooded, timeline, moves, labels } = this.#run;
    return {
      verdict: flooded[0] === timeline.length ? 'Already one colour' : 'Not solved yet',
      progressAt: (step) => flooded[step] / timeline.length,
      chipAt: (step) =>
        moves[step - 1] < 0 ? { colour: MISSING_COLOUR, text: String(labels[step - 1]) } : this.#chip(moves[step - 1]),
    };
  }

  factsAt(step: number): Facts {
    if (this.#latest?.step !== step) this.#latest = { step, facts: this.#gatherFacts(step) };
    return this.#latest.facts;
  }

  describeCell(cell: number): string {
    const { cells, labels } = this.shapes.grid;
    const move = this.#run.timeline[cell];
    const colour = `Colour ${labels[cells[cell]]}`;
    if (move === 0) return `${colour}, flooded from the start`;
    if (move !== NEVER) return `${colour}, flooded by move ${grouped(move)}`;
    return this.lastStep > 0 ? `${colour}, never flooded` : colour;
  }

  #gatherFacts(step: number): Facts {
    const run = this.#run;
    const share = percent(run.flooded[step], run.timeline.length);
    const left = run.timeline.length - run.flooded[step];
    const taken = run.cellsTakenAt(step);
    const prospects = prospectsAt(this.shapes.regions, run.timeline, step);
    const entries = prospects.slice(0, MOST_PROSPECTS).map(({ colour, cells, regions, finishes }): Entry => ({
      chip: this.#chip(colour),
      text: `${counted(cells, 'cell')}, ${counted(regions, 'region')}`,
      tags: [...(colour === run.moves[step] ? ['next'] : []), ...(finishes ? ['finishes'] : [])],
      share: cells / prospects[0].cells,
    }));
    const unlisted = prospects.length - entries.length;
    const move = step > 0 ? `Colour ${run.labels[step - 1]} takes ${counted(taken, 'cell')}. ` : '';
    return {
      sentence: `${move}${share} flooded.`,
      figures: [
        { label: 'Flooded', value: share },
        { label: 'Just taken', value: step > 0 ? `+${grouped(taken)}` : '–' },
        { label: 'Cells left', value: grouped(left) },
      ],
      heading: 'What each colour would unlock',
      entries,
      footnote:
        left === 0
          ? 'Nothing is left: the grid is one colour.'
          : unlisted > 0
            ? `and ${counted(unlisted, 'more colour')}`
            : undefined,
    };
  }

  #chip(colour: number): Chip {
    return { colour: rgbOf(this.shapes.pixelOf(colour)), text: String(this.shapes.grid.labels[colour]) };
  }
}
