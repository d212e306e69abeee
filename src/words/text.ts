import { LONGEST_QUOTE } from '../core/formats/text/lines';
import { t } from './language';

/** A piece of the user's text, fit to stand in a message. */
export function quoted(text: string): string {
  const start = visible(text.slice(0, LONGEST_QUOTE).toWellFormed());
  return t('common.quoted', { text: text.length > LONGEST_QUOTE ? `${start}…` : start });
}

/** Spells out the characters that cannot be seen, or that a terminal would obey. The escapes are JSON's. */
export function visible(text: string): string {
  return text.replace(
    /[\p{Cc}\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** For printing another program's text a line at a time. A tab would come out as its escape. */
export function linesIn(text: string): string[] {
  const trimmed = text.trimEnd().replaceAll('\t', '    ');
  return trimmed === '' ? [] : trimmed.split(/\r\n?|\n/);
}
