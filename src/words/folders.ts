// What the editor says of a run over many files.
import { reasonFor, unreadable } from '../api/failures';
import { MISSING } from '../api/loaded';
import type { Totals } from '../api/table';
import { t } from './language';
import { paragraph } from './paragraph';
import { say } from './say';
import { describeSkipped, describeTotals } from './table';

interface FolderOutcome {
  readonly totals: Totals;
  readonly troubles: number;
  readonly unsaved: readonly unknown[];
}

/** "Solved 21 of 23 files: 390 moves in total, proven optimal. 2 files need attention." */
export function describeFolderRun({ totals, troubles, unsaved }: FolderOutcome): string {
  // The totals count what is saved, and "Solved 0" would deny the solutions that were found.
  const solved = totals.solved === 0 && unsaved.length > 0 ? t('folders.noneSaved') : describeTotals(totals);
  const attention = t(totals.hasCollection ? 'folders.troubledPuzzles' : 'folders.troubledFiles', { count: troubles });
  return troubles > 0 ? `${solved} ${attention}` : solved;
}

export function describeUnreadable(folder: string, error: unknown): string {
  const reason = unreadable(error) === MISSING ? t('folders.missing') : say(reasonFor(error));
  return t('folders.unreadable', { folder, reason });
}

/** `failures` has a sentence for each folder that could not be read, and `skipped` a name for each file. */
export function describeLeftOut(failures: readonly string[], skipped: readonly string[]): string {
  return paragraph([...failures, skipped.length > 0 && describeSkipped(skipped)]);
}
