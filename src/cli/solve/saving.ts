// What the command says of saving.
import type { LostRows, RowSaving } from '../../api/engine/rows-file';
import { t } from '../../words/language';
import { describeReplacedRows } from '../../words/rows';
import { describeContent, describeObjection } from '../../words/saving';
import { say } from '../../words/say';
import { anError, aNote, type Remark } from '../printing/remark';
import type { Result } from '../printing/result';
import type { Destination } from './destinations';
import type { SolutionPath } from './solution-path';

type Saving = RowSaving<SolutionPath> | undefined;

export function savedIn(saving: Saving): Result['saved'] {
  const isSaved = saving?.is === 'written' || saving?.is === 'kept';
  return isSaved ? { file: saving.address.file, kept: saving.is === 'kept' } : undefined;
}

/** Why a solution is not where it was wanted. */
export function errorIn(saving: Saving, destination: Destination): Remark | undefined {
  if (destination.to === 'nowhere') return destination.error;
  if (saving?.is === 'failed')
    return anError(() => t('printing.solutionNotWritten', { name: saving.address.file, reason: say(saving.reason) }));
  if (saving?.is !== 'contested') return undefined;
  const { objection, existing, address } = saving;
  return anError(() => t('printing.contested', { objection: describeObjection(address.file, objection, existing) }));
}

/** What the file held before. `lost` counts it for a collection. */
export function notesOn(saving: Saving, lost?: LostRows): Remark[] {
  if (saving?.is !== 'written' || !saving.replaced) return [];
  const { address, replaced, setAsideAs } = saving;
  const sentences = [
    lost && !replaced.otherUse
      ? describeReplacedRows(address.file, lost)
      : t('printing.replaced', { name: address.file, content: describeContent(replaced) }),
    setAsideAs && t('printing.keptAs', { name: setAsideAs.file }),
  ].filter(Boolean);
  return sentences.length > 0 ? [aNote(() => sentences.join(' '))] : [];
}
