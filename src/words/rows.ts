// What is said of a collection's solution file.
import type { LostRows } from '../api/engine/rows-file';
import { t } from './language';

/** "Replaced in a.solution.csv: 2 longer solutions, 1 wrong answer." */
export function describeReplacedRows(file: string, lost: LostRows): string | undefined {
  const rows = (['longer', 'wrong', 'foreign', 'extra'] as const)
    .filter((kind) => lost[kind] > 0)
    .map((kind) => t(`saving.${kind}Rows`, { count: lost[kind] }));
  return rows.length > 0 ? t('saving.replacedRows', { file, rows: rows.join(', ') }) : undefined;
}
