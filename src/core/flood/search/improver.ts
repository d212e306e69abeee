import { LANES } from '../beam/kernel-exports';
import type { PassPlan } from '../beam/pass';
import { beamPlan, MOST_WIDTH } from './beam-plan';
import { LegSearch } from './legs';
import type { SearchContext } from './context';

/** A grid is searched in legs if the narrowest pass over all of it would take more effort than this. */
const MOST_NARROW_EFFORT = { usually: 2.5e7, ifMostlyForced: 2e8 };
/** With fewer regions to a colour, most moves are forced. Legs do not see those coming. */
const LEAST_REGIONS_PER_COLOUR = 8;

/** Looks for shorter solutions, with about twice the effort at each try. */
export interface Improver {
  readonly effort: number;
  /** Whether its first try should come before the quick methods that are left, since it gains more in as little time. */
  readonly beatsWalksSoon: boolean;
  improve(): void;
}

export function improverFor(context: SearchContext): Improver {
  const { regionCount, colourCount } = context.regions;
  const isMostlyForced = regionCount < LEAST_REGIONS_PER_COLOUR * colourCount;
  const mostEffort = isMostlyForced ? MOST_NARROW_EFFORT.ifMostlyForced : MOST_NARROW_EFFORT.usually;
  const isLarge = context.beamEffort(context.newGame(), context.narrowWidth) > mostEffort;
  return isLarge ? new LegSearch(context) : new WholeSearch(context);
}

/** Runs ever wider beams over the whole grid. */
class WholeSearch implements Improver {
  effort = 0;
  readonly beatsWalksSoon = false;
  private tries = 0;
  private width: number;
  private probeLimit = 0;

  constructor(private readonly context: SearchContext) {
    this.width = context.narrowWidth;
  }

  improve(): void {
    const { context, width } = this;
    const beam = beamPlan(width, this.tries++);
    this.probeLimit = Math.max(this.probeLimit, beam.probeLimit);
    const probeLimit = this.probeLimit < context.regions.regionCount ? this.probeLimit : undefined;
    // Near a proof, dropping hopeless children saves more.
    const plan = { ...beam, probeLimit, sharesLookAheads: context.isFarFromProof, maxChoices: context.choicesToBeat };
    const { effort, wasFull, limit } = context.searchWhole(plan);
    this.effort += effort;
    if (limit === 'memory') context.best.update({ isShortOfMemory: true });
    else if (!wasFull) this.probeLimit *= 2;
    else this.width = Math.min(width * (width < LANES ? 4 : 2), MOST_WIDTH);
    if (context.isFarFromProof && !context.isOver && !limit) this.searchEnding(plan);
  }

  /** Twice as wide, this costs about as much as the whole pass. It gains more than the same effort on wider ones. */
  private searchEnding(plan: PassPlan): void {
    const { context } = this;
    const { exponent } = beamPlan(this.width, this.tries);
    this.effort += context.searchEnding(context.openingOfBest(), { ...plan, width: 2 * plan.width, exponent });
  }
}
