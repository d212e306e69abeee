import { inEnglish } from '../../words/language';

/** Programs read it, so its sentences are the same in every language. */
export function jsonLine(fields: () => object): string {
  return JSON.stringify(inEnglish(fields));
}
