import { Game } from '../../../core/flood/rules/game';
import { finishGreedily } from '../../../core/flood/rules/greedy';
import { t } from '../../../words/language';
import { grouped } from '../../../words/numbers';
import type { GridModel } from '../flood/grid-model';
import type { Continuation } from '../messages';

/** A larger grid is seldom proven before the next stroke. */
const MOST_CELLS = 400;

/** How hard a grid that is being painted is. */
export class LiveResult {
  readonly #greedy?: number;

  constructor(model: GridModel) {
    if (model.grid.cells.length <= MOST_CELLS) this.#greedy = finishGreedily(new Game(model.regions)).moves.length;
  }

  get isSmall(): boolean {
    return this.#greedy !== undefined;
  }

  /** "Optimum 6, greedy 8", and until that is proven, "Optimum 5 to 7, greedy 8". */
  textFor(best: Continuation | undefined): string {
    const range = best && describeRange(best.lowerBound, best.ending.length);
    if (this.#greedy === undefined) return range ? t('paintMode.optimum', { range }) : t('paintMode.tooLarge');
    return this.#greedy === 0
      ? t('paintMode.oneColour')
      : t('paintMode.optimumAndGreedy', { range: range ?? '…', greedy: this.#greedy });
  }
}

function describeRange(least: number, most: number): string {
  return least < most ? t('paintMode.range', { least, most }) : grouped(most);
}
