const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}\uff01-\uff60]/gu;

/** In a terminal's columns, where an accent takes none and an ideograph two. */
export function widthInColumns(text: string): number {
  if (/^[ -ÿ]*$/.test(text)) return text.length;
  return [...text.normalize().replace(/\p{M}/gu, '').replace(WIDE, '  ')].length;
}

/** The spaces that bring a text to this width. */
export function paddingOf(text: string, width: number): string {
  return ' '.repeat(Math.max(width - widthInColumns(text), 0));
}
