// A problem with a file, as a part of a notice.
import type { Problem } from '../core/formats/problem';
import type { Message } from '../core/message';
import type { Values } from './catalogue/catalogue';
import { t } from './language';
import { say } from './say';

/** "grid.csv, line 2: This cell is empty…" */
export function locate({ name }: { readonly name: string }, { range, message }: Problem): string {
  const text = say(message);
  return range ? t('common.inFileOnLine', { name, line: range.start.line, text }) : t('common.inFile', { name, text });
}

/** For a message that tells a problem together with what it prevents. */
export function problemValues({ name }: { readonly name: string }, { range, message }: Problem): Values {
  return { name, line: range?.start.line ?? 'none', text: say(message) };
}

/** For where the file's name is on show already. */
export function remarkOn({ range, message }: Problem): string {
  return range ? t('common.onLine', { line: range.start.line, text: say(message) }) : say(message);
}

export function writeFailure(name: string, reason: Message): string {
  return t('common.notWritten', { name, reason: say(reason) });
}
