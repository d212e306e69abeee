import { NEVER } from '../../../../core/flood/rules/replay';
import { t } from '../../../../words/language';
import { heatPixel } from '../../board/colours';
import { heatRamp } from '../../legend';
import type { FloodLayer } from '../layer';

export const HEAT: FloodLayer = {
  id: 'heat',
  label: 'layers.heat',
  description: 'layers.heatTip',
  key: 'm',
  place: 'toolbar',
  colouring: {
    coversFlood: true,

    shader({ history: { timeline, moves } }) {
      return (cell) => heatPixel(timeline[cell], moves.length);
    },

    ramp({ history: { flooded, timeline, moves }, isGame }) {
      const unchanged = t(isGame ? 'flood.notYet' : 'flood.never');
      const isComplete = flooded[moves.length] === timeline.length;
      return heatRamp(t('flood.heatRamp'), moves.length, isComplete ? undefined : unchanged);
    },

    numbering: ({ history: { timeline, moves } }) => ({
      meaning: 'flood.numberIsMove',
      largest: () => moves.length,
      of: (cell) => (timeline[cell] === NEVER ? undefined : timeline[cell]),
    }),
  },
};
