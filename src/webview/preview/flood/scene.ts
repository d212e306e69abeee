import { moveOptionsAt } from '../../../core/flood/explain/move-options';
import { NEVER } from '../../../core/flood/rules/replay';
import { t } from '../../../words/language';
import { grouped, percent } from '../../../words/numbers';
import { paragraph, sideBySide } from '../../../words/paragraph';
import { describeStep } from '../../../words/shown';
import type { Frame } from '../board/frame';
import { dotFilesOf } from '../export/dot';
import { type Layers, STEADY } from '../layer';
import type { Legend } from '../legend';
import type { Entry, Facts, Overview, Scene, SceneFile } from '../scene';
import { describeDistance, explainChain } from './chain';
import { drawFlood } from './draw';
import type { FloodHistory } from './history';
import { type FloodView, showsChain } from './layer';
import { DISTANCES } from './layers/distances';
import { GRAPH } from './layers/graph';
import { HEAT } from './layers/heat';
import { NUMBERS } from './layers/numbers';
import { TREE } from './layers/tree';
import { floodLegend } from './legend';

const LAYERS = [HEAT, NUMBERS, GRAPH, TREE, DISTANCES];
const MOST_OPTIONS = 24;

/** Of the move that is pointed out. An answer's next move may be a blunder, so its tag must not read as advice. */
const TAGS = { solution: 'flood.tagNext', answer: 'flood.tagPlayed', player: 'flood.tagHint' } as const;

export class FloodScene implements Scene {
  readonly rows: number;
  readonly columns: number;
  readonly lastStep: number;
  readonly layers = LAYERS;
  readonly files: readonly SceneFile[];

  /** `hint` ends with a move to point out. */
  constructor(
    readonly history: FloodHistory,
    private readonly author: keyof typeof TAGS,
    private readonly hint?: FloodHistory,
  ) {
    ({ rows: this.rows, columns: this.columns } = history.model.grid);
    this.lastStep = history.moves.length;
    this.files = dotFilesOf(history);
  }

  titleAt(step: number): string {
    return describeStep('grid', step, this.lastStep);
  }

  positionAt(step: number): { text: string } {
    return { text: this.lastStep > 0 ? this.titleAt(step) : t('flood.noMove') };
  }

  prepare(): void {
    void this.history.model.regions;
  }

  draw(frame: Frame, step: number, layers: Layers): void {
    drawFlood(frame, this.#viewAt(step, layers));
  }

  legend(layers: Layers): Legend {
    return floodLegend(this.#viewAt(0, layers));
  }

  overview(): Overview {
    const { flooded, timeline, model, labels } = this.history;
    const invitation = t(this.author === 'player' ? 'flood.noMovesYet' : 'flood.noSolution');
    const isOneColour = flooded[0] === timeline.length;
    return {
      fallbackSummary: t(isOneColour ? 'flood.oneColour' : 'flood.notSolved'),
      progressTitle: t('flood.progress'),
      progressAt: (step) => flooded[step] / timeline.length,
      chipAt: (step) => model.chipOf(labels[step - 1]),
      noMoves: isOneColour ? undefined : invitation,
    };
  }

  factsAt(step: number, layers: Layers): Facts {
    const { history } = this;
    const view = this.#viewAt(step, layers);
    const share = percent(history.flooded[step], history.timeline.length);
    const left = history.timeline.length - history.flooded[step];
    const taken = history.cellsTakenAt(step);
    const { entries, unlisted } = this.#optionsAt(step);
    const move =
      step > 0 ? t('flood.takes', { colour: history.model.nameOf(history.labels[step - 1]), cells: taken }) : undefined;
    return {
      sentence: paragraph([move, t('flood.share', { share })]),
      note: showsChain(view) ? explainChain(view) : undefined,
      figures: [
        { label: t('flood.flooded'), value: share },
        { label: t('flood.justTaken'), value: step > 0 ? `+${grouped(taken)}` : '–' },
        { label: t('flood.cellsLeft'), value: grouped(left) },
      ],
      heading: t('flood.options'),
      entries,
      footnote:
        left === 0 ? t('flood.nothingLeft') : unlisted > 0 ? t('flood.unlisted', { count: unlisted }) : undefined,
    };
  }

  describeCell(cell: number, step: number, layers: Layers): string {
    const view = this.#viewAt(step, layers);
    return sideBySide([this.#describeFlooding(cell), showsChain(view) ? describeDistance(view, cell) : undefined]);
  }

  #viewAt(step: number, on: Layers): FloodView {
    const { history, hint } = this;
    const layers = LAYERS.filter(({ id }) => on.has(id));
    return { history, step, layers, hint, isSteady: on.has(STEADY), isGame: this.author === 'player' };
  }

  #describeFlooding(cell: number): string {
    const { model, timeline } = this.history;
    const colour = model.nameOf(model.grid.labels[model.grid.cells[cell]]);
    if (timeline[cell] === 0) return t('flood.cellFromStart', { colour });
    if (timeline[cell] !== NEVER) return t('flood.cellByMove', { colour, move: timeline[cell] });
    return this.lastStep > 0 && this.author !== 'player'
      ? t('flood.cellNever', { colour })
      : t('flood.cell', { colour });
  }

  #optionsAt(step: number): { entries: Entry[]; unlisted: number } {
    const { model, timeline } = this.history;
    const options = moveOptionsAt(model.regions, timeline, step);
    const tagged = (this.author === 'player' ? this.hint : this.history)?.labels[step];
    const entries = options.slice(0, MOST_OPTIONS).map(({ colour, cells, regions, finishes }): Entry => {
      const move = model.grid.labels[colour];
      return {
        chip: model.chipOf(move),
        move,
        key: model.marks && move + model.keyShift,
        text: t('flood.option', { cells, regions }),
        tags: [...(move === tagged ? [t(TAGS[this.author])] : []), ...(finishes ? [t('flood.tagFinishes')] : [])],
        share: cells / options[0].cells,
      };
    });
    return { entries, unlisted: options.length - entries.length };
  }
}
