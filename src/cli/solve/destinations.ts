// Where each solution goes. It is settled before any search, so that no two writes can meet.
import path from 'node:path';
import { solutionName } from '../../core/formats/file-names';
import { t } from '../../words/language';
import { UsageError } from '../exit';
import { identityOf, identityOfStandard, statOf } from '../files/identity';
import type { Input } from '../files/inputs';
import { STANDARD_INPUT_NAME } from '../files/standard-input';
import { anError, type Remark } from '../printing/remark';
import { SolutionPath } from './solution-path';

export type Destination =
  | { readonly to: 'file'; readonly address: SolutionPath }
  | { readonly to: 'stdout' }
  /** `error` is present where a file was wanted, but may not be written. */
  | { readonly to: 'nowhere'; readonly error?: Remark };

export interface DestinationOptions {
  readonly out?: string;
  readonly write: boolean;
  readonly json?: boolean;
}

/** One destination for each input. */
export function planDestinations(inputs: readonly Input[], { out, write, json }: DestinationOptions): Destination[] {
  if (!write) return inputs.map(() => ({ to: 'nowhere' }));
  if (out === '') throw new UsageError(t('usage.outIsEmpty'));
  if (out === '-' && json) throw new UsageError(t('usage.outAndJson'));
  const folder = out !== undefined && out !== '-' && statOf(out)?.isDirectory() ? out : undefined;
  if (out !== undefined && !folder) {
    if (out.endsWith('/') || out.endsWith(path.sep)) throw new UsageError(t('usage.noFolder', { name: out }));
    if (inputs.length > 1) throw new UsageError(t('usage.outNeedsFolder'));
    if (out === '-') return inputs.map(() => ({ to: 'stdout' }));
  }

  const identities = inputs.map((input) =>
    input.isStandardInput ? identityOfStandard('input') : identityOf(input.file),
  );
  const ofInputs = new Set(identities);
  /** The puzzle whose solution goes to each file. */
  const taken = new Map<string, string>();
  return inputs.map((input): Destination => {
    if (input.error || (input.isStandardInput && out === undefined)) return { to: 'nowhere' };
    const beside = solutionName(input.isStandardInput ? STANDARD_INPUT_NAME : input.file);
    const file = folder ? path.join(folder, path.basename(beside)) : (out ?? beside);
    const identity = identityOf(file);
    const puzzle = taken.get(identity);
    if (ofInputs.has(identity)) return refused(() => t('printing.destinationIsInput', { name: file }));
    if (puzzle) return refused(() => t('printing.destinationIsTaken', { name: file, puzzle }));
    if (statOf(file)?.isFile() === false) return refused(() => t('printing.destinationIsNoFile', { name: file }));
    if (input.isStandardInput || statOf(input.file)) taken.set(identity, input.file);
    return { to: 'file', address: new SolutionPath(file) };
  });
}

function refused(why: () => string): Destination {
  return { to: 'nowhere', error: anError(why) };
}
