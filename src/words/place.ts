import type { Place } from '../core/puzzles/place';
import { t } from './language';

/** "row 2, column 5" */
export function describePlace({ row, column }: Place): string {
  return t('common.place', { row, column });
}
