import type { Rgb } from '../../../core/puzzles/palette';
import type { Key } from '../../../words/catalogue/catalogue';
import { t } from '../../../words/language';
import { rgbOf } from '../board/colours';
import { smallestCellFor } from '../board/frame';
import type { Legend, LegendKey } from '../legend';
import { BACKDROP, CHAIN } from './colours';
import type { GridModel } from './grid-model';
import {
  colouringIn,
  type FloodView,
  numberingIn,
  outlinesFlood,
  showsChain,
  showsRegions,
  SMALLEST_DRAWN_CELL,
  SMALLEST_GRAPHED_CELL,
} from './layer';

/** More colours than this cannot be told apart, so the legend only counts them. */
const MOST_LISTED_COLOURS = 32;

export function floodLegend(view: FloodView): Legend {
  const { history } = view;
  const colouring = colouringIn(view);
  const numbering = numberingIn(view);
  const hasOwnColours = !colouring?.coversFlood;
  const hasDots = hasOwnColours && !showsRegions(view) && history.moves.length > 0;
  const keys = hasOwnColours ? colourKeys(history.model) : [];
  if (outlinesFlood(view)) keys.push(markKey('□', 'flood.outline', 'flood.outlineName', SMALLEST_DRAWN_CELL));
  if (hasDots) keys.push(markKey('●', 'flood.justTaken', 'flood.dotsName', SMALLEST_DRAWN_CELL));
  if (view.hint) keys.push(markKey('○', 'flood.hint', 'flood.hintName', SMALLEST_DRAWN_CELL));
  if (numbering) {
    keys.push(markKey('#', numbering.meaning, 'images.numbersName', smallestCellFor(numbering.largest())));
  }
  keys.push(...view.layers.flatMap((layer) => layer.legend?.(view) ?? []));
  if (showsChain(view)) {
    keys.push({ chip: { colour: BACKDROP, text: '' }, line: { colour: CHAIN, width: 4 }, text: t('flood.chain') });
  }
  if (view.isSteady && hasOwnColours) {
    keys.push({
      chip: { colour: rgbOf(history.model.pixelOf(history.colourAt(0))), text: '' },
      text: t('flood.steady'),
    });
  }
  return { keys, ramp: colouring?.ramp(view) };
}

/** `name` is what the mark is called where the cells are too small for it. */
export function markKey(mark: string, meaning: Key, name: Key, smallestCell: number): LegendKey {
  return { chip: { colour: BACKDROP, text: mark }, text: t(meaning), detail: { name: t(name), smallestCell } };
}

/** For links between regions. */
export function lineKey(colour: Rgb, width: number, meaning: Key, name: Key): LegendKey {
  return { ...markKey('', meaning, name, SMALLEST_GRAPHED_CELL), line: { colour, width } };
}

function colourKeys(model: GridModel): LegendKey[] {
  const { labels } = model.grid;
  if (labels.length > MOST_LISTED_COLOURS) {
    const text = model.marks
      ? t('flood.manyNames', { count: labels.length })
      : t('flood.manyNumbers', { count: labels.length });
    return [{ chip: { colour: BACKDROP, text: '…' }, text }];
  }
  return labels.map((label, i) => ({
    chip: model.chipOf(label),
    text: i === labels.length - 1 ? t('flood.colours') : '',
  }));
}
