// Numbers and lists as the language writes them. A count with its noun is a message of the catalogue.
import { language, t } from './language';

/** Each takes some milliseconds to make, and a run that prints only JSON needs none. */
function perLanguage<Format>(make: (locale: string) => Format): () => Format {
  const made: Record<string, Format> = {};
  return () => (made[language()] ??= make(language()));
}

const numbers = perLanguage((locale) => new Intl.NumberFormat(locale));
const decimals = perLanguage(
  (locale) => new Intl.NumberFormat(locale, { minimumFractionDigits: 2, maximumFractionDigits: 2 }),
);
const percents = perLanguage((locale) => new Intl.NumberFormat(locale, { style: 'percent' }));
/** British English puts no comma before "and". */
const listsOf = (options: Intl.ListFormatOptions): (() => Intl.ListFormat) =>
  perLanguage((locale) => new Intl.ListFormat(locale === 'en' ? 'en-GB' : locale, options));
const [conjunctions, disjunctions] = [listsOf({}), listsOf({ type: 'disjunction' })];

/** "4,000" */
export function grouped(count: number): string {
  return numbers().format(count);
}

/** "1.50" */
export function twoDecimals(number: number): string {
  return decimals().format(number);
}

/** "1.50 s" */
export function inSeconds(seconds: number): string {
  return t('common.seconds', { seconds: twoDecimals(seconds) });
}

/** "a, b and c" */
export function allOf(items: readonly string[]): string {
  return conjunctions().format(items);
}

/** "a, b or c" */
export function anyOf(items: readonly string[]): string {
  return disjunctions().format(items);
}

/** Rounded down, so that 100% means all. */
export function percent(part: number, whole: number): string {
  return percents().format(Math.floor((100 * part) / whole) / 100);
}
