// What the command says of saving.
import type { LostRows, RowSaving } from '../../api/engine/rows-file';
import type { Remark } from '../../words/json';
import { describeReplacedRows } from '../../words/rows';
import { describeContent, describeObjection } from '../../words/saving';
import { say } from '../../words/say';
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
  const message = destination.to === 'nowhere' ? destination.error : describeFailure(saving);
  return message === undefined ? undefined : { severity: 'error', message };
}

/** What the file held before. `lost` counts it for a collection. */
export function notesOn(saving: Saving, lost?: LostRows): Remark[] {
  if (saving?.is !== 'written' || !saving.replaced) return [];
  const { address, replaced, setAsideAs } = saving;
  const sentences = [
    lost && !replaced.otherUse
      ? describeReplacedRows(address.file, lost)
      : `Replaced ${address.file}, which held ${describeContent(replaced)}.`,
    setAsideAs && `The old file is kept as ${setAsideAs.file}.`,
  ].filter(Boolean);
  return sentences.length > 0 ? [{ severity: 'note', message: sentences.join(' ') }] : [];
}

function describeFailure(saving: Saving): string | undefined {
  if (saving?.is === 'failed')
    return `The solution could not be written to ${saving.address.file}. ${say(saving.reason)}`;
  if (saving?.is !== 'contested') return undefined;
  const objection = describeObjection(saving.address.file, saving.objection, saving.existing);
  return `The solution was not written. ${objection} Use --force to replace it.`;
}
