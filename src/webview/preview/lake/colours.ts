// The colours that only the preview gives a lake.
import type { QueueName } from '../../../core/lake/queues';
import { LAKE_COLOURS, type Rgb } from '../../../core/puzzles/palette';
import { mix, WHITE } from '../board/colours';

/** Water that was ice the day before, by who can reach it. */
export const MELTED_COLOURS = LAKE_COLOURS.water.map((colour) => mix(colour, WHITE, 0.16));

/** A cell of the queue that is lit. */
export const LIT: Rgb = [255, 214, 51];

/** Each queue's colour on the board. `reach` picks among the colours of the swans, and so does `waterReach` for `water`. */
export function queueColours(day: number, reach: number, waterReach = 0): Record<QueueName, Rgb> {
  const { water, thawing } = LAKE_COLOURS;
  return {
    water: (day === 0 ? water : MELTED_COLOURS)[waterReach],
    nextWater: thawing[0],
    swan: water[reach],
    nextSwan: thawing[reach],
  };
}
