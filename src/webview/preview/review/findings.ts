// What a review has to say of the moves on show.
import type { Loss, LossReport } from '../../../core/flood/review/losses';
import { spellLoss } from '../../../core/puzzles/spelt-loss';
import { t } from '../../../words/language';
import { captionOfLoss, countLosses, countLossesUpTo, describeLoss } from '../../../words/losses';
import { FloodHistory } from '../flood/history';
import type { Continuation } from '../messages';
import { sharedLength } from '../play/assessment';

export class Findings {
  readonly losses: readonly Loss[];
  /** Whether the player has changed the game since its review. */
  readonly hasLeft: boolean;
  /** Whether a search could tell more. */
  readonly isOpen: boolean;
  readonly summary: string;
  /** The best solution, for the chart. */
  readonly best: { readonly label: string; readonly lastStep: number; progressAt(step: number): number };
  readonly #byMove: ReadonlyMap<number, Loss>;

  /** `reviewed` is the game that the report is of, where the player may have left it since. */
  constructor(
    readonly history: FloodHistory,
    readonly report: LossReport,
    reviewed?: readonly number[],
  ) {
    const { labels, flooded, timeline, model } = history;
    const shared = reviewed ? sharedLength(reviewed, Array.from(labels)) : labels.length;
    const hasLeft = (this.hasLeft = shared < Math.max(labels.length, reviewed?.length ?? 0));
    // An unproven loss compares with the rest of the game, which is then another.
    this.losses = hasLeft ? report.losses.filter(({ move, proven }) => proven && move <= shared) : report.losses;
    this.#byMove = new Map(this.losses.map((loss) => [loss.move, loss]));

    const lastStep = report.bestMoves.length;
    const isOptimum = lastStep === report.lowerBound;
    this.isOpen = hasLeft || !isOptimum || this.losses.some(({ proven }) => !proven);
    const isProven = isOptimum && report.losses.every(({ proven }) => proven);
    const isFinished = flooded[labels.length] === timeline.length;
    const doubt = isProven ? undefined : isFinished ? 'atLeast' : 'about';
    this.summary = hasLeft ? countLossesUpTo(this.losses, shared, isProven) : countLosses(this.losses, doubt);

    const best = new FloodHistory(model, report.bestMoves).flooded;
    const label = isOptimum
      ? t('reviewing.optimum', { moves: lastStep })
      : t('reviewing.bestFound', { moves: lastStep });
    this.best = { label, lastStep, progressAt: (step) => best[step] / timeline.length };
  }

  lossAt(move: number): Loss | undefined {
    return this.#byMove.get(move);
  }

  captionAt(move: number): string | undefined {
    const loss = this.lossAt(move);
    return loss && captionOfLoss(spellLoss(loss, this.history.model.grid.symbols));
  }

  /** Of the move that is about to be played, or else of the one just played. */
  noteAt(step: number): string | undefined {
    const [next, last] = [this.lossAt(step + 1), this.lossAt(step)];
    // "From here" would be false of a move that is past.
    const loss = next ?? (last?.proven ? last : undefined);
    return loss && describeLoss(spellLoss(loss, this.history.model.grid.symbols));
  }

  /** The step just before the next or previous lost move, where a better colour can still be played. It wraps round. */
  stepToLoss(step: number, direction: 1 | -1): number | undefined {
    const steps = this.losses.map(({ move }) => move - 1);
    return direction > 0
      ? (steps.find((each) => each > step) ?? steps.at(0))
      : (steps.findLast((each) => each < step) ?? steps.at(-1));
  }
}

/** What a review proves of the positions after a player's lost moves. */
export function continuationsOf(moves: readonly number[], { losses }: LossReport): Continuation[] {
  return losses.flatMap(({ move, proven, finish }, index) => {
    if (!proven || !finish) return [];
    const next = losses.at(index + 1);
    const ending = next?.finish ? [...moves.slice(move, next.move - 1), ...next.finish] : [...finish];
    return { opening: moves.slice(0, move), ending, lowerBound: move + finish.length };
  });
}
