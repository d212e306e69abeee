import { cutBoard } from './board';
import { chooseCorridor } from './corridor';
import { finishGreedily } from './greedy';
import { outlookOf } from './outlook';
import type { Quest } from './quest';

/** Every leg surveys the whole grid, so the number of legs must not grow with its size. */
const LEGS = 12;
const MIN_HORIZON = 24;
/** A corridor's regions for each wild move of its length. */
const CORRIDOR_BREADTH = 80;
/** Nanoseconds to survey a region. */
const SURVEY_EFFORT = 100;

/**
 * Crosses a grid that is too large to search whole, leg by leg: it searches a corridor towards the farthest regions,
 * plays the first part of the best line, and surveys the grid again. Returns the effort spent.
 */
export function crossInLegs(quest: Quest, width: number, checkpoints: boolean): number {
  const game = quest.newGame();
  let horizon = 0;
  let effort = 0;
  for (let leg = 1; !game.isOver && !quest.isOver; leg++) {
    const outlook = outlookOf(game);
    horizon ||= Math.max(MIN_HORIZON, Math.ceil(outlook.depth / LEGS));
    const size = CORRIDOR_BREADTH * horizon;
    const isLast = game.regionsLeft <= size;
    const board = cutBoard(game, isLast ? outlook.order : chooseCorridor(game, outlook, horizon, size));
    if (quest.isOver) break;
    const opening = isLast ? undefined : horizon;
    const result = quest.runPass(board, { width, maxChoices: board.regionCount, exponent: 2, probeLimit: 16, opening });
    effort += result.effort + SURVEY_EFFORT * outlook.order.length;
    if (!result.choices) break;
    // The last choices of an opening had the least of the beam's variety behind them.
    game.playChoices(isLast ? result.choices : result.choices.slice(0, Math.ceil(0.85 * result.choices.length)));

    if (game.isOver) quest.record.update({ moves: game.moves });
    else if (checkpoints && leg % 2 === 0) {
      quest.record.update({ moves: finishGreedily(quest.newGame().playChoices(game.moves)).moves });
    }
  }
  return effort;
}
