// What is said of the moves that made a game longer. It claims only what is proven, and otherwise says what was found.
import type { Spelt } from '../core/formats/colours/symbols';
import type { SpeltLoss } from '../core/puzzles/spelt-loss';
import type { WorstStretch } from '../core/puzzles/worst-stretch';
import type { Values } from './catalogue/catalogue';
import { t } from './language';

const MOST_MOVES_QUOTED = 40;

/** "Move 3: play 2, not 0" */
export function describeMistake({ move, played, better }: Pick<SpeltLoss, 'move' | 'played' | 'better'>): string {
  return better === undefined ? t('checking.leaveOut', { move }) : t('checking.playInstead', { move, better, played });
}

/** "Moves 12 to 24 lose about 9" */
export function describeStretch({ move, lastMove, cost }: WorstStretch): string {
  return t('checking.stretch', { move, lastMove, cost, isSeveral: lastMove > move });
}

/** Beside the move: "costs 1; play 2", "play 2 to save 6 moves" */
export function captionOfLoss({ better, cost, proven, shorterBy }: SpeltLoss): string {
  if (better === undefined) return t('checking.costCaption', { cost });
  return t(proven ? 'checking.costAndBetterCaption' : 'checking.shorterCaption', { cost, better, shorterBy });
}

/** "Move 3 costs 1 move. Play 2 instead of 0." `isInFull` adds the moves that follow the better one. */
export function describeLoss(loss: SpeltLoss, isInFull = false): string {
  const { move, lastMove = move, played, better, cost, proven, shorterBy, finish = [] } = loss;
  const moves = { move, lastMove, cost, isSeveral: lastMove > move };
  if (better === undefined) return `${t('checking.costs', moves)} ${t('checking.stopBefore', moves)}`;
  const advice = t('checking.playBetter', { better, played, ...quote(isInFull ? finish.slice(1) : []) });
  if (proven) return `${t('checking.costs', moves)} ${advice}`;
  const found = `${t('checking.canEndSooner', { move, shorterBy })} ${advice}`;
  return isInFull ? `${found} ${t('checking.seemsToCost', moves)}` : found;
}

/** "7 lost moves". Without a proof a finished game may have lost more, and an unfinished one more or fewer. */
export function countLosses(losses: readonly SpeltLoss[], doubt?: 'atLeast' | 'about'): string {
  const lost = totalCostOf(losses);
  if (!doubt) return t('checking.lostMoves', { lost });
  return t(doubt === 'atLeast' ? 'checking.lostMovesAtLeast' : 'checking.lostMovesAbout', { lost });
}

/** Of a game that was changed after `move`, so that its review tells nothing of the rest. */
export function countLossesUpTo(losses: readonly SpeltLoss[], move: number, isProven: boolean): string {
  return t('checking.lostMovesUpTo', { lost: totalCostOf(losses), move, isProven });
}

function totalCostOf(losses: readonly SpeltLoss[]): number {
  return losses.reduce((sum, { cost }) => sum + cost, 0);
}

function quote(moves: readonly Spelt[]): Values {
  if (moves.length === 0) return { shown: 'none' };
  const shown = moves.length > MOST_MOVES_QUOTED ? 'some' : 'all';
  return { shown, rest: moves.slice(0, MOST_MOVES_QUOTED).join(', ') };
}
