import { bytesToLoad } from '../beam/beam';
import { LANES } from '../beam/kernel-exports';
import { type Subgraph, remainingSubgraph } from '../beam/subgraph';
import { Game } from '../rules/game';
import { effortPerRegion, type PassPlan, type PassResult } from '../beam/pass';
import type { BestSoFar } from './best-so-far';
import type { Regions } from '../rules/regions';
import type { SearchResources } from './resources';

/** A subgraph this small is loaded whatever memory is allowed. */
const NEGLIGIBLE_BYTES = 2 ** 24;
/** With a smaller gap or depth, passes over the whole grid may close the gap. */
const FAR_FROM_PROOF = { gap: 13, wildDepth: 30 };
/** The fraction of the best solution that is kept in looking for a better ending. */
const KEPT_FRACTION = 0.45;

/** One grid under search: what the prover and the improver both work on. */
export class SearchContext {
  /** The moves that every solution has beside its choices: one forced move for each colour. */
  readonly forcedCount: number;
  /** The wild moves that end the game. */
  readonly wildDepth: number;
  private wholeGraph?: Subgraph;

  constructor(
    readonly regions: Regions,
    readonly best: BestSoFar,
    readonly resources: SearchResources,
  ) {
    this.forcedCount = new Game(regions).coloursLeft;
    this.wildDepth = best.result.lowerBound - this.forcedCount;
  }

  get isOver(): boolean {
    return this.best.gap === 0 || this.resources.shouldStop();
  }

  get isFarFromProof(): boolean {
    return this.best.gap >= FAR_FROM_PROOF.gap && this.wildDepth >= FAR_FROM_PROOF.wildDepth;
  }

  /** The most choices that a solution shorter than the best so far can have. */
  get choicesToBeat(): number {
    return this.best.length - this.forcedCount - 1;
  }

  /** The width at which a pass just fills the kernel's lanes. */
  get narrowWidth(): number {
    return 2 ** Math.max(0, Math.floor(Math.log2(LANES / this.regions.colourCount)));
  }

  get loadableBytes(): number {
    return Math.max(this.resources.memoryBytes, 2 * NEGLIGIBLE_BYTES);
  }

  get fitsWhole(): boolean {
    return this.fits(this.regions.regionCount);
  }

  /** Whether a pass has room for so many regions. Each thread needs scratch space, so more threads can make it false. */
  fits(regionCount: number): boolean {
    return bytesToLoad(regionCount, this.resources.beam().threads) < this.loadableBytes / 2;
  }

  /** About what a beam takes to end the game. On average, half of the regions are still open. */
  beamEffort(game: Game, width: number): number {
    return (game.regionsLeft / 2) * this.choicesToBeatFrom(game) * effortPerRegion(width, game.coloursLeft);
  }

  newGame(): Game {
    return new Game(this.regions).playForced();
  }

  /** The game after the first part of the best solution. */
  openingOfBest(): Game {
    const { moves } = this.best.result;
    return this.newGame().playChoices(moves.slice(0, Math.floor(KEPT_FRACTION * moves.length)));
  }

  runPass(subgraph: Subgraph, plan: PassPlan): PassResult {
    return this.resources.beam().run(subgraph, plan, this.resources);
  }

  /** Runs a pass from the start of the game, and keeps whatever it finds or proves. */
  searchWhole(plan: PassPlan): PassResult {
    const result = this.runPass((this.wholeGraph ??= remainingSubgraph(this.newGame())), plan);
    const moves = result.choices && this.newGame().playChoices(result.choices).moves;
    this.best.update({ moves, lowerBound: this.forcedCount + result.minChoices });
    return result;
  }

  /** Runs a pass that ends the game, if it can do so sooner than the best solution. Returns the effort spent. */
  searchEnding(game: Game, plan: Omit<PassPlan, 'maxChoices'>): number {
    const maxChoices = this.choicesToBeatFrom(game);
    if (game.isOver) this.best.update({ moves: game.moves });
    if (game.isOver || maxChoices < 1) return 0;
    const { choices, effort } = this.runPass(remainingSubgraph(game), { ...plan, maxChoices });
    if (choices) this.best.update({ moves: game.playChoices(choices).moves });
    return effort;
  }

  private choicesToBeatFrom(game: Game): number {
    return this.best.length - 1 - game.moves.length - game.coloursLeft;
  }
}
