import { isValidElement, type VNode } from 'preact';
import type { Key } from '../../words/catalogue/catalogue';
import { t } from '../../words/language';

export type RichText = (VNode | string | number)[];

/** A message with controls among its values. Each language puts them where it needs them. */
export function richText(key: Key, values: Record<string, VNode | string | number>): RichText {
  const marked = Object.entries(values).map(([name, value]) => [name, isValidElement(value) ? `\0${name}\0` : value]);
  return t(key, Object.fromEntries(marked) as Record<string, string | number>)
    .split('\0')
    .map((part, at) => (at % 2 === 0 ? part : values[part]))
    .filter((part) => part !== '');
}
