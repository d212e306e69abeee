// Which parts of a text an editor shows, as far as can be told from what it reports.
import type { TextRange } from '../../core/puzzles/text-position';
import type { LineInView, Stretch } from './coloured-ranges';

export interface Viewport {
  readonly document: { readonly lineCount: number; lineAt(line: number): { readonly text: string } };
  readonly visibleRanges: readonly TextRange[];
  readonly selections: readonly TextRange[];
}

/** Lines drawn above and below the view, so that a short scroll shows none bare. */
const MARGIN = 5;
/** Anchors move in strides of this many characters, so that most moves of the cursor need no redraw. */
const STRIDE = 32;
/** VS Code shows no more characters than this of a line that does not wrap. */
const LONGEST_SHOWN = 10_000;
/** A cell is found by counting from the start of its line, which further on would hold up the editor. */
export const LONGEST_WRAPPED = 500_000;

/** `focus` is where along the lines the cursor or the pointer last was. */
export function linesInView({ document, visibleRanges, selections }: Viewport, focus: number): LineInView[] {
  // VS Code does not tell how far a view is scrolled sideways. It is taken to be at the start or at the focus.
  const nearFocus = focus < LONGEST_SHOWN ? STRIDE * Math.round(focus / STRIDE) : 0;
  const guesses = [0, nearFocus].map((offset): Stretch => [offset, offset]);
  const selected = selections.filter(({ start, end }) => start.line < end.line || start.character < end.character);
  const lines = new Map<number, LineInView>();
  for (const { start, end } of visibleRanges) {
    const last = Math.min(end.line + MARGIN, document.lineCount - 1);
    for (let line = Math.max(start.line - MARGIN, 0); line <= last; line++) {
      const { text } = document.lineAt(line);
      // Only of a line that wraps is a part in view.
      const parts = stretchesOn(line, text, visibleRanges).filter(([from, to]) => to - from < text.length);
      const anchors = [...guesses, ...parts.filter(([, to]) => to < LONGEST_WRAPPED)];
      lines.set(line, { line, text, anchors, selected: stretchesOn(line, text, selected) });
    }
  }
  return [...lines.values()];
}

function stretchesOn(line: number, { length }: string, ranges: readonly TextRange[]): Stretch[] {
  return ranges
    .filter(({ start, end }) => start.line <= line && line <= end.line)
    .map(({ start, end }) => [start.line < line ? 0 : start.character, line < end.line ? length : end.character]);
}
