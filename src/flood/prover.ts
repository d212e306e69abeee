import type { Quest } from './quest';

/** What the first proof is guessed to cost, and how much more each further move is. Measurements soon replace both. */
const FIRST_EFFORT = 5000;
const FIRST_GROWTH = 4;
/** A proof that ends the search may cost this many times what has gone into finding the solution that it proves. */
const FINAL_SHARE = 16;
/** One that only raises the bound may cost this share of it. */
const BOUND_SHARE = 0.1;
/** How far a pass may run over its estimate before it is given up. */
const OVERRUN = 6;

/**
 * Raises the lower bound by exhaustive passes. Each move of slack makes a pass several times dearer, so it climbs one
 * move at a time while that is cheap, learns the rate, and goes for the whole gap when that looks affordable.
 */
export class Prover {
  /** Of the pass that proved the current bound. */
  private effort = FIRST_EFFORT;
  private growth = FIRST_GROWTH;
  private isShortOfMemory = false;

  constructor(private readonly quest: Quest) {}

  /** Runs the passes that are worth it, given the effort spent so far on improving the solution. */
  proveWhatIsDue(improvingEffort: number): void {
    const { quest } = this;
    while (!quest.isOver && !this.isShortOfMemory) {
      if (this.estimate(quest.record.gap) <= FINAL_SHARE * improvingEffort) this.raiseBound(quest.record.gap);
      else if (this.estimate(1) <= BOUND_SHARE * improvingEffort) this.raiseBound(1);
      else return;
    }
  }

  private estimate(rise: number): number {
    return this.effort * this.growth ** rise;
  }

  private raiseBound(rise: number): void {
    const { quest } = this;
    const proofAllowance = OVERRUN * this.estimate(rise);
    const maxChoices = quest.record.finding.lowerBound + rise - 1 - quest.forcedCount;
    const width = Math.ceil(Math.min(proofAllowance / 1000, 2 ** 24));
    const { effort, limit } = quest.searchWhole({ width, maxChoices, exponent: 2, proofAllowance });
    if (limit === 'memory') {
      this.isShortOfMemory = true;
      quest.record.update({ isShortOfMemory: true });
    } else if (limit) this.effort *= 2 * OVERRUN;
    else {
      this.growth = Math.min(Math.max((effort / this.effort) ** (1 / rise), FIRST_GROWTH), 10);
      this.effort = effort;
    }
  }
}
