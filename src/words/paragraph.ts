// The two ways in which whole messages may be put together.

/** Whole sentences, one after another. */
export function paragraph(sentences: readonly (string | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}

/** Short facts that stand side by side, each complete in itself. */
export function sideBySide(facts: readonly (string | undefined)[]): string {
  return facts.filter(Boolean).join(' · ');
}
