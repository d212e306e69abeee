import { crossInLegs } from './legs';
import type { Quest } from './quest';

/** Beyond this many regions, a pass over the whole grid is too slow to be wide. */
const MOST_REGIONS_WHOLE = 60_000;

/** Looks for shorter solutions with ever wider passes. */
export class Improver {
  effort = 0;
  private width: number;
  private probeLimit = 16;

  constructor(private readonly quest: Quest) {
    // The first pass just fills the lanes.
    this.width = Math.max(1, 2 ** Math.floor(Math.log2(128 / quest.regions.colourCount)));
  }

  improve(): void {
    const { quest, width, probeLimit } = this;
    if (quest.regions.regionCount > MOST_REGIONS_WHOLE) this.effort += crossInLegs(quest, width, this.effort === 0);
    else {
      const { effort, wasFull } = quest.searchWhole({
        width,
        maxChoices: quest.choicesToBeat,
        exponent: 2,
        probeLimit,
      });
      this.effort += effort;
      if (!wasFull) return void (this.probeLimit = probeLimit > 64 ? 1e9 : probeLimit * 2);
    }
    this.width = Math.min(width * (width < 128 ? 4 : 2), 2 ** 24);
  }
}
