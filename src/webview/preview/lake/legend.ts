import { LAKE_COLOURS, type Rgb } from '../../../core/puzzles/palette';
import { t } from '../../../words/language';
import type { Legend } from '../legend';
import { colouringIn, colourKey, type LakeView } from './layer';

/** Each colour and mark that the layers can put on the board. The ground's colours are tinted as the board's are. */
export function lakeLegend(view: LakeView): Legend {
  const colouring = colouringIn(view);
  const ground = [
    ...(colouring?.coversIce ? [] : [colourKey(LAKE_COLOURS.ice, t('lake.ice'))]),
    ...(colouring?.legend(view) ?? [colourKey(LAKE_COLOURS.water[0], t('lake.water'))]),
  ];
  const tinted = ground.map((key) => ({ ...key, chip: { ...key.chip, colour: asDrawn(view, key.chip.colour) } }));
  const ramp = colouring?.ramp?.(view);
  return {
    keys: [...tinted, ...view.layers.flatMap((layer) => layer.legend?.(view) ?? [])],
    ramp: ramp && { ...ramp, colourAt: (share) => asDrawn(view, ramp.colourAt(share)) },
  };
}

export function asDrawn({ layers }: LakeView, colour: Rgb): Rgb {
  return layers.reduce((under, layer) => layer.tint?.(under) ?? under, colour);
}
