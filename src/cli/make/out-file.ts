// Where a command that makes one file puts it: on standard output, or at --out.
import path from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { reasonFor } from '../../api/failures';
import { message } from '../../core/message';
import { loadFileSync, writeAtomically } from '../../host/files';
import { t } from '../../words/language';
import { say } from '../../words/say';
import { EXIT, UsageError } from '../exit';
import { identityOf, identityOfStandard, statOf } from '../files/identity';
import { STANDARD_INPUT } from '../files/standard-input';
import type { Terminal } from '../printing/terminal';

export interface OutOptions {
  readonly out?: string;
  readonly force?: boolean;
}

export function withOutOptions(command: Command): Command {
  return command
    .optionsGroup(t('command.commonOptions'))
    .option('--out <file>', t('command.out'), filePath)
    .optionsGroup(t('command.moreOptions'))
    .option('--force', t('command.force'));
}

function filePath(text: string): string {
  if (text === '' || text.endsWith('/') || text.endsWith(path.sep))
    throw new InvalidArgumentError(t('usage.giveFileName'));
  return text;
}

/** For before any search. Not even `--force` replaces an input. */
export function checkOut({ out = '-' }: OutOptions, inputs: readonly string[]): void {
  if (out === '-') return;
  const identities = inputs.map((file) => (file === STANDARD_INPUT ? identityOfStandard('input') : identityOf(file)));
  if (identities.includes(identityOf(out))) throw new UsageError(t('usage.outIsInput', { name: out }));
}

/** Returns whether it went well. If not, it has said why and set the exit code. */
export async function sendOut(
  terminal: Terminal,
  bytes: Uint8Array,
  { out = '-', force = false }: OutOptions,
): Promise<boolean> {
  if (out === '-') terminal.printVerbatim(new TextDecoder().decode(bytes));
  const reason = out !== '-' && (await save(out, bytes, force));
  if (!reason) return true;
  process.exitCode = EXIT.failed;
  terminal.tell(`error: ${t('common.notWritten', { name: out, reason })}`);
  return false;
}

/** Returns why not, if the file does not hold the bytes afterwards. */
async function save(file: string, bytes: Uint8Array, force: boolean): Promise<string | undefined> {
  const existing = statOf(file);
  if (existing && !existing.isFile()) return say(message(existing.isDirectory() ? 'isFolder' : 'isNotRegularFile', {}));
  if (existing && existing.size > 0 && !force) {
    const loaded = loadFileSync(file);
    const isSame = 'content' in loaded && Buffer.from(loaded.content).equals(bytes);
    return isSame ? undefined : t('printing.holdsOther');
  }
  try {
    await writeAtomically(file, bytes);
    return undefined;
  } catch (error) {
    return say(reasonFor(error));
  }
}
