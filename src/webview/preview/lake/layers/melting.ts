import { LAKE_COLOURS } from '../../../../core/puzzles/palette';
import { t } from '../../../../words/language';
import { MELTED_COLOURS } from '../colours';
import { colouringIn, colourKey, type LakeLayer, SMALLEST_RULED_CELL } from '../layer';
import { asDrawn } from '../legend';

export const MELTING: LakeLayer = {
  id: 'melting',
  label: 'layers.melting',
  description: 'layers.meltingTip',
  key: 'i',
  place: 'toolbar',
  isOnAtFirst: true,
  edge: { ice: LAKE_COLOURS.thawing[0], water: MELTED_COLOURS },

  draw(frame, view) {
    const { thaw, day } = view;
    if (day === 0 || !frame.hasCellsOf(SMALLEST_RULED_CELL) || colouringIn(view)?.fillsCells?.(frame)) return;
    frame.forEachCell((cell) => {
      if (thaw[cell] === day) frame.disc(cell, 0.11 * frame.cellSize, 'rgb(255 255 255 / 0.8)');
    });
  },

  legend(view) {
    const { coversIce, coversWater } = colouringIn(view) ?? {};
    return [
      ...(coversIce ? [] : [colourKey(asDrawn(view, LAKE_COLOURS.thawing[0]), t('lake.meltsNext'))]),
      ...(coversWater ? [] : [colourKey(asDrawn(view, MELTED_COLOURS[0]), t('lake.justMelted'), '•')]),
    ];
  },
};
