import { LAKE_COLOURS } from '../../../../core/puzzles/palette';
import { t } from '../../../../words/language';
import { pixelOf } from '../../board/colours';
import { groundOf } from '../ground';
import { colourKey, type LakeLayer } from '../layer';

const THAWING = Int32Array.from(LAKE_COLOURS.thawing, pixelOf);
const STOPS = ['lake.stopsFirst', 'lake.stopsSecond', 'lake.stopsBoth'] as const;
const WATERS = ['lake.outOfReach', 'lake.reachOfFirst', 'lake.reachOfSecond', 'lake.reachOfBoth'] as const;

export const REACH: LakeLayer = {
  id: 'reach',
  label: 'layers.reach',
  description: 'layers.reachTip',
  key: 's',
  place: 'toolbar',
  isOnAtFirst: true,
  colouring: {
    shader(view) {
      const { thaw, day, history } = view;
      if (!history) return undefined;
      const { ice, meltingNext, justMelted, water } = groundOf(view);
      const [first, second] = history.reachDays;
      const [stopsFirst, stopsSecond] = history.queues.map(({ nextSwan }) => nextSwan.dayOf);
      return (cell) => {
        const thawDay = thaw[cell];
        if (thawDay > day + 1) return ice;
        if (thawDay <= day) {
          const swans = Number(first[cell] <= day) + 2 * Number(second[cell] <= day);
          return thawDay === day ? justMelted[swans] : water[swans];
        }
        const swans = Number(stopsFirst(cell) === day) + 2 * Number(stopsSecond(cell) === day);
        return swans > 0 ? THAWING[swans] : meltingNext;
      };
    },

    legend: () => [
      ...STOPS.map((key, at) => colourKey(LAKE_COLOURS.thawing[1 + at], t(key))),
      ...WATERS.map((key, swans) => colourKey(LAKE_COLOURS.water[swans], t(key))),
    ],
  },
};
