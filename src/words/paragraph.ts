// The ways in which whole messages may be put together.
import { t } from './language';

/** A label, such as a verdict, for a place among sentences. */
export function asSentence(label: string): string {
  return t('common.asSentence', { label });
}

/** Whole sentences, one after another. */
export function paragraph(sentences: readonly (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}

/** Short facts that stand side by side, each complete in itself. */
export function sideBySide(facts: readonly (string | undefined)[]): string {
  return facts.filter(Boolean).join(' · ');
}
