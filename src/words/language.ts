// The language that is being spoken, and the one way to a message of the catalogue.
import type { Catalogue, Key, Values } from './catalogue/catalogue';

export const LANGUAGES = ['en', 'fr', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];

let spoken: Language = 'en';
let load: (language: Language) => Catalogue = () => {
  throw new Error('A message was asked for before the language was chosen.');
};
const loaded: Partial<Record<Language, Catalogue>> = {};

/** For a locale such as `ko-KR` or `fr_CA.UTF-8`. Any other is English. */
export function languageOf(locale: string): Language {
  return LANGUAGES.find((language) => language === /^[a-z]+/.exec(locale.toLowerCase())?.[0]) ?? 'en';
}

/** Each entry point calls this first. A catalogue is loaded only when its first message is needed. */
export function speak(language: Language, loader = load): void {
  spoken = language;
  load = loader;
}

export function language(): Language {
  return spoken;
}

export function t(key: Key, values?: Values): string {
  return (loaded[spoken] ??= load(spoken)).format(key, values);
}

/** For what programs read, which is the same in every language. */
export function inEnglish<Result>(work: () => Result): Result {
  const before = spoken;
  speak('en');
  try {
    return work();
  } finally {
    speak(before);
  }
}
