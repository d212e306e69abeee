import { UNCHANGED } from '../../../../core/puzzles/palette';
import { t } from '../../../../words/language';
import { heatPixel } from '../../board/colours';
import { smallestCellFor } from '../../board/frame';
import { heatRamp } from '../../legend';
import { colourKey, type LakeLayer } from '../layer';

/** In CSS pixels. */
const SMALLEST_OUTLINED_CELL = 4;

export const HEAT: LakeLayer = {
  id: 'heat',
  label: 'layers.heat',
  description: 'layers.heatTip',
  key: 'm',
  place: 'toolbar',
  group: 'colouring',
  colouring: {
    coversIce: true,
    coversWater: true,
    fillsCells: () => true,
    ramp: ({ lastDay }) => heatRamp(t('lake.heatRamp'), lastDay),

    shader({ thaw, lastDay }) {
      return (cell) => heatPixel(thaw[cell], lastDay);
    },

    legend: ({ lastDay }) => [
      colourKey(UNCHANGED, t('lake.outline'), '□', {
        name: t('lake.outlineName'),
        smallestCell: SMALLEST_OUTLINED_CELL,
      }),
      colourKey(UNCHANGED, t('lake.numberIsDay'), '#', {
        name: t('images.numbersName'),
        smallestCell: smallestCellFor(lastDay),
      }),
    ],
  },

  draw(frame, { thaw, day }, shade) {
    if (frame.hasCellsOf(SMALLEST_OUTLINED_CELL)) frame.outline((cell) => thaw[cell] > day);
    frame.numberCells((cell) => thaw[cell] || undefined, shade);
  },
};
