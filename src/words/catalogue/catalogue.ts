// A language's messages, in ICU MessageFormat. English sets the keys, and each other language has the same.
import { IntlMessageFormat } from 'intl-messageformat';
import type { en } from './en/all';

type Areas = typeof en;

/** Such as `buttons.save`. */
export type Key = { [Area in keyof Areas]: `${Area}.${keyof Areas[Area] & string}` }[keyof Areas];
export type Values = Readonly<Record<string, string | number | boolean>>;

/** Every message of one area, or of all. */
export type Translation<Area extends keyof Areas> = Record<keyof Areas[Area], string>;
export type Translations = { readonly [Area in keyof Areas]: Translation<Area> };

export interface Catalogue {
  format(key: Key, values?: Values): string;
}

/** What a tag such as `<eul>…</eul>` makes of the text inside it. */
export type Tags = Readonly<Record<string, (parts: string[]) => string>>;

export function catalogueOf(locale: string, areas: Translations, tags?: Tags): Catalogue {
  const formats = new Map<Key, IntlMessageFormat>();
  const sourceOf = (key: Key): string => {
    const [area, name] = key.split('.');
    return (areas as Record<string, Record<string, string>>)[area][name];
  };
  return {
    format(key, values) {
      // Most have no values, and need no parsing.
      if (!values) return sourceOf(key);
      const format = formats.get(key) ?? new IntlMessageFormat(sourceOf(key), locale, {}, { ignoreTag: !tags });
      formats.set(key, format);
      return format.format<string>(tags ? { ...tags, ...values } : values) as string;
    },
  };
}
