import { BLOCK_STATES, type LegPlan, type LegResult } from '../beam/leg';
import type { Game } from '../rules/game';
import type { SearchContext } from './context';
import { finishByWalks } from './quick-solutions';

/** It solves a million cells in a second or two. */
const FIRST_PLAN: LegPlan = { width: 24, spacing: 0.4, stride: 0.35 };
/**
 * Each try takes about twice the effort of the last. A wider beam needs closer landmarks and shorter legs, or it only
 * gets better at reaching those few regions. The width is multiplied at each try; the others' divisors grow by so much.
 */
const GROWTH = { width: 1.6, spacing: 0.4, stride: 0.6 };
/** A narrow pass ends a try once that takes no more than this fraction of the try's effort. */
const ENDING_SHARE = 0.1;
/** A pass does better than legs once it is this many times wider than the narrowest. */
export const WIDENING = 16;
/** Such a pass searches the last moves of the best solution, with this fraction of all the effort so far. */
const LAST_MOVES_SHARE = 0.15;
const LEAST_PASS_EFFORT = 5e7;
/** The effort between two quick endings, for each region of the grid. An ending takes about a tenth of it. */
const QUICK_ENDING_SPACING = 3000;
/** Nanoseconds for each region, to play a game. */
const PLAY_EFFORT = 50;

/** Solves a grid that is too large for a quick pass: in legs that head for landmarks, until a pass can end the game. */
export class LegSearch {
  /** Whether a wide pass has been affordable from the first move on. */
  isOutgrown = false;
  private effort = 0;
  private tries = 0;

  constructor(private readonly context: SearchContext) {}

  /** Tries the whole game, and then shorter endings of the best solution. Returns the effort spent. */
  improve(): number {
    const { context, effort } = this;
    this.playInLegs(context.newGame());
    if (this.tries++ > 0 && !context.isOver) this.playInLegs(context.openingOfBest());
    if (!context.isOver) this.searchLastMoves();
    return this.effort - effort;
  }

  private playInLegs(game: Game): void {
    const { context } = this;
    const { regionCount } = context.regions;
    const effortBefore = this.effort;
    let quickEndings = 0;
    this.effort += PLAY_EFFORT * regionCount;
    while (!this.isPassAffordable(game, 1, ENDING_SHARE * (this.effort - effortBefore))) {
      const choices = this.searchLeg(game);
      if (!choices) return;
      game.playChoices(choices);
      // Time may run out during the first try.
      if (this.tries === 0 && this.effort > (quickEndings + 1) * QUICK_ENDING_SPACING * regionCount) {
        quickEndings++;
        const copy = context.newGame().playChoices(game.moves);
        context.best.update({ moves: finishByWalks(copy, [], context.resources.shouldStop) });
      }
    }
    this.endByPass(game, 1);
  }

  /**
   * Takes fewer landmarks while their tables do not fit. Wider spacing alone is not enough: where a picture's background
   * touches the flood, it parts thousands of landmarks, and each one's table has the whole grid.
   */
  private searchLeg(game: Game): LegResult['choices'] {
    const { context } = this;
    const { beam, shouldStop } = context.resources;
    const limits = { memoryBytes: context.loadableBytes, shouldStop };
    let plan = planFor(this.tries);
    while (!context.isOver) {
      const { choices, landmarkRoom, effort } = beam().runLeg(game, plan, limits);
      this.effort += effort;
      if (landmarkRoom === 0) context.best.update({ isShortOfMemory: true });
      if (!landmarkRoom) return choices;
      plan = { ...plan, spacing: 2 * plan.spacing, mostLandmarks: landmarkRoom };
    }
    return undefined;
  }

  /** It begins earlier each time. On a thin grid, the last moves are all that is left to gain on. */
  private searchLastMoves(): void {
    const { context } = this;
    const budget = LAST_MOVES_SHARE * this.effort;
    const game = context.newGame();
    this.isOutgrown = this.isPassAffordable(game, WIDENING, budget);
    if (this.isOutgrown) return;
    for (const colour of context.best.result.moves) {
      if (this.isPassAffordable(game, WIDENING, budget)) break;
      game.playChoices([colour]);
    }
    this.endByPass(game, WIDENING);
  }

  private isPassAffordable(game: Game, widening: number, budget: number): boolean {
    const { context } = this;
    const effort = widening * context.narrowPassEffort(game);
    return effort <= Math.max(LEAST_PASS_EFFORT, budget) && context.fits(game.regionsLeft);
  }

  private endByPass(game: Game, widening: number): void {
    const { context } = this;
    this.effort += context.searchEnding(game, { width: context.narrowWidth * widening, exponent: 2, probeLimit: 16 });
  }
}

function planFor(tries: number): LegPlan {
  if (tries === 0) return FIRST_PLAN;
  return {
    // Blocks come in pairs, to keep two threads busy.
    width: 2 * BLOCK_STATES * Math.floor(GROWTH.width ** (tries - 1)),
    spacing: FIRST_PLAN.spacing / (1 + GROWTH.spacing * tries),
    stride: FIRST_PLAN.stride / (1 + GROWTH.stride * tries),
  };
}
