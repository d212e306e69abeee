import { SMALLEST_NUMBERED_CELL } from '../../board/frame';
import type { GridModel } from '../grid-model';
import { colouringIn, type FloodLayer, type Numbering } from '../layer';

export const NUMBERS: FloodLayer = {
  id: 'numbers',
  label: 'layers.numbers',
  description: 'layers.numbersTip',
  key: 'n',
  place: 'toolbar',
  isOnAtFirst: true,
  smallestCell: SMALLEST_NUMBERED_CELL,
  numbering: (view) => colouringIn(view)?.numbering(view) ?? namesOfColours(view.history.model),
};

function namesOfColours(model: GridModel): Numbering {
  const { grid, marks } = model;
  return {
    meaning: marks ? 'flood.labelIsColour' : 'flood.numberIsColour',
    largest: () => marks?.reduce((long, mark) => (mark.length > long.length ? mark : long)) ?? grid.labels.at(-1)!,
    of: (_, colour) => model.markOf(colour),
  };
}
