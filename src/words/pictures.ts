import type { FoundBoard, Doubt } from '../core/pictures/board';
import { t } from './language';
import { describePlace } from './place';

/** What the command is not sure of in a picture, and what would settle it. */
export function describeDoubt(doubt: Doubt, { rows, columns, colours, unclearCells }: FoundBoard): string {
  if (doubt !== 'cells') return t(`importing.${doubt}`, { rows, columns, colours: colours.length });
  const [first] = unclearCells;
  const place = describePlace({ row: Math.floor(first / columns) + 1, column: (first % columns) + 1 });
  return t('importing.cells', { unclear: unclearCells.length, place });
}
