// From a `Message` to words. Its code is a key of the catalogue, and its arguments are the values.
import type { Message } from '../core/message';
import type { Values } from './catalogue/catalogue';
import { t } from './language';
import { PREPARED } from './prepared';
import type { Reader } from './reading';
import { quoted } from './text';

export function say(message: Message): string {
  return sayTo('user', message);
}

export function sayTo(reader: Reader, { code, args }: Message): string {
  return t(`messages.${code}`, {
    ...(args as Values),
    ...('text' in args && { text: quoted(args.text) }),
    ...PREPARED[code]?.(args as never),
    reader,
  });
}
