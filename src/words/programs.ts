// How a program ended.
import type { JudgeMessages } from '../core/judge/messages';
import type { Key } from './catalogue/catalogue';
import { t } from './language';
import { visible } from './text';

type Ending = JudgeMessages['programCrashed'];

/** By a signal's name, or by the exit code that Windows gives instead. */
const CRASHES: Partial<Record<string, Key>> = {
  SIGSEGV: 'details.addressOrStack',
  SIGBUS: 'details.addressOrStack',
  SIGABRT: 'details.assertion',
  SIGFPE: 'details.division',
  SIGKILL: 'details.memory',
  [0xc0000005]: 'details.address',
  [0xc0000094]: 'details.division',
  [0xc00000fd]: 'details.stack',
};

/** "SIGSEGV", "exit code 3" */
export function describeEnding({ signal, exitCode }: Ending): string {
  return signal ?? t('details.exitCode', { exitCode: exitCode ?? '?' });
}

/** It is empty where the ending tells nothing. */
export function causeOfCrash({ signal, exitCode }: Ending): string {
  const cause = CRASHES[signal ?? String(exitCode)];
  return cause ? t(cause) : '';
}

/** "IndexError on line 4 (list index out of range)" */
export function describeException({ exception, line = 0 }: JudgeMessages['programThrew']): string {
  const [, name, remark = ''] = /^(.*?)(?:: (.*))?$/s.exec(visible(exception))!;
  return t('details.exception', { name, line, remark, hasRemark: remark !== '' });
}
