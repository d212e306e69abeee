import { BLOCK_STATES, bytesForLeg, type LegPlan, type LegResult } from '../beam/leg';
import type { Game } from '../rules/game';
import { beamPlan, MOST_WIDTH } from './beam-plan';
import type { SearchContext } from './context';
import { finishByWalks } from './quick-solutions';

/** It solves a million cells in a second or two. */
const FIRST_PLAN = { width: 24, spacing: 0.4, stride: 0.35 };
/**
 * Each try takes about twice the effort of the last. A wider beam needs closer landmarks and shorter legs, or it only
 * gets better at reaching those few regions. The width is multiplied at each try; the others' divisors grow by so much.
 */
const GROWTH = { width: 1.6, spacing: 0.4, stride: 0.6 };
/**
 * Where a grid is this many wild moves deep for each colour, far landmarks matter most, and cubes give up to 2% fewer
 * moves. Elsewhere squares give 1% fewer. Every third try goes between the two.
 */
const CUBE_FROM_DEPTH = 15;
/**
 * A pass ends a try once that takes no more than a share of the try's effort. The first try is in a hurry, and has the
 * narrowest pass. In the others it is so many times as wide as the legs.
 */
const ENDING = { firstShare: 0.1, share: 0.4, widening: 2 };
/** A pass also searches the last moves of the best solution, with a share of all the effort so far. */
const LAST_MOVES = { share: 0.1, width: 128 };
const LEAST_PASS_EFFORT = 2e7;
/** With more colours, a wide pass would be affordable only when few choices are left. So it is made narrower. */
const MOST_WIDE_COLOURS = 256;
/** The effort between two quick endings, for each region of the grid. An ending takes about a tenth of it. */
const QUICK_ENDING_SPACING = 3000;
/** Nanoseconds for each region, to play a game. */
const PLAY_EFFORT = 50;
/** With more colours, a first try takes far longer than all the quick methods. */
const MOST_QUICK_COLOURS = 128;
/** Where too little memory is allowed, a leg may still take this many times the least that it needs. */
const ROOM_FOR_TABLES = 4;

/** The `Improver` for a large grid. It plays in legs that head for landmarks, until a pass can end the game. */
export class LegSearch {
  effort = 0;
  private tries = 0;

  constructor(private readonly context: SearchContext) {}

  get beatsWalksSoon(): boolean {
    return this.context.regions.colourCount <= MOST_QUICK_COLOURS;
  }

  /** Tries the whole game, and then shorter endings of the best solution. */
  improve(): void {
    const { context } = this;
    this.playInLegs(context.newGame());
    if (this.tries++ > 0 && !context.isOver) this.playInLegs(context.openingOfBest());
    if (!context.isOver) this.searchLastMoves();
  }

  private get plan(): LegPlan {
    const { tries, context } = this;
    const isDeep = context.wildDepth >= CUBE_FROM_DEPTH * context.regions.colourCount;
    // Blocks come in pairs, to keep two threads busy.
    const width = 2 * BLOCK_STATES * Math.floor(GROWTH.width ** (tries - 1));
    return {
      width: tries === 0 ? FIRST_PLAN.width : Math.min(width, MOST_WIDTH),
      spacing: FIRST_PLAN.spacing / (1 + GROWTH.spacing * tries),
      stride: FIRST_PLAN.stride / (1 + GROWTH.stride * tries),
      exponent: tries % 3 === 2 ? 2.5 : isDeep ? 3 : 2,
    };
  }

  private narrowedForColours(width: number): number {
    return Math.ceil(width * Math.min(1, MOST_WIDE_COLOURS / this.context.regions.colourCount) ** 2);
  }

  private playInLegs(game: Game): void {
    const { context } = this;
    const { regionCount } = context.regions;
    const effortBefore = this.effort;
    const isFirst = this.tries === 0;
    const width = isFirst ? context.narrowWidth : this.narrowedForColours(ENDING.widening * this.plan.width);
    const share = isFirst ? ENDING.firstShare : ENDING.share;
    let quickEndings = 0;
    this.effort += PLAY_EFFORT * regionCount;
    while (!this.isPassAffordable(game, width, share * (this.effort - effortBefore))) {
      const choices = this.searchLeg(game);
      if (!choices) return;
      game.playChoices(choices);
      // Time may run out during the first try.
      if (isFirst && this.effort > (quickEndings + 1) * QUICK_ENDING_SPACING * regionCount) {
        quickEndings++;
        const copy = context.newGame().playChoices(game.moves);
        context.best.update({ moves: finishByWalks(copy, [], context.resources.shouldStop) });
      }
    }
    this.endByPass(game, width);
  }

  /**
   * Takes fewer landmarks while their tables do not fit. Wider spacing alone is not enough: where a picture's background
   * touches the flood, it parts thousands of landmarks, and each one's table has the whole grid.
   */
  private searchLeg(game: Game): LegResult['choices'] {
    const { context } = this;
    const { beam, memoryBytes, shouldStop } = context.resources;
    const leastBytes = Math.min(context.loadableBytes, ROOM_FOR_TABLES * bytesForLeg(context.regions));
    const limits = { memoryBytes: Math.max(memoryBytes, leastBytes), shouldStop };
    let { plan } = this;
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
    const width = this.narrowedForColours(LAST_MOVES.width);
    const game = context.newGame();
    for (const colour of context.best.result.moves) {
      if (this.isPassAffordable(game, width, LAST_MOVES.share * this.effort)) break;
      game.playChoices([colour]);
    }
    this.endByPass(game, width);
  }

  private isPassAffordable(game: Game, width: number, budget: number): boolean {
    const { context } = this;
    return context.beamEffort(game, width) <= Math.max(LEAST_PASS_EFFORT, budget) && context.fits(game.regionsLeft);
  }

  private endByPass(game: Game, width: number): void {
    this.effort += this.context.searchEnding(game, { ...beamPlan(width, this.tries), sharesLookAheads: true });
  }
}
