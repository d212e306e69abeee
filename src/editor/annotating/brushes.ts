import * as vscode from 'vscode';
import { css } from '../../preview/board/colours';
import { inkOn, type Rgb } from '../../puzzles/palette';
import type { Stroke } from './strokes';

/** The size of a label's digits, beside the text's. */
const LABEL_SCALE = 0.8;
/** Between two labels, in characters. */
const LABEL_GAP = 0.4;

/** The room that labels need. */
export interface Spacing {
  /** The cells' lines. All are spaced alike, so that columns stay aligned. */
  readonly range: vscode.Range;
  readonly digits: number;
  /** The fewest characters from one cell to the next. */
  readonly pitch: number;
}

/** Puts strokes on one editor. It holds a decoration type for each look that is on show, and for no other. */
export class Brushes {
  private types = new Map<string, vscode.TextEditorDecorationType>();
  private spacer?: { readonly width: string; readonly type: vscode.TextEditorDecorationType };
  /** A theme's cursor may be the very colour of a tint. Black within white shows on any. */
  private readonly cursor = vscode.window.createTextEditorDecorationType({
    border: '1px solid black',
    outline: '1px solid white',
  });

  constructor(private readonly editor: vscode.TextEditor) {}

  /** With `spacing`, a labelled stroke shows its label in place of its text. */
  paint(strokes: readonly Stroke[], spacing?: Spacing): void {
    this.space(spacing);
    const unused = this.types;
    this.types = new Map();
    for (const [tint, ofTint] of grouped(strokes, ({ tint }) => tint)) {
      for (const [isLabelled, alike] of grouped(ofTint, ({ label }) => label !== undefined)) {
        const key = `${css(tint)} ${isLabelled}`;
        const type = unused.get(key) ?? createType(tint, isLabelled);
        // Two colours of a large palette may round to the same.
        this.types.set(this.types.has(key) ? `${key} ${this.types.size}` : key, type);
        unused.delete(key);
        if (isLabelled && spacing) this.editor.setDecorations(type, labelled(alike, spacing));
        else this.editor.setDecorations(type, alike.map(rangeOf));
      }
    }
    unused.forEach((type) => type.dispose());
  }

  markCursor(range: vscode.Range | undefined): void {
    this.editor.setDecorations(this.cursor, range ? [range] : []);
  }

  /** Leaves the spacing, so that the text does not jump under the user's typing. */
  wipe(): void {
    if (this.types.size > 0) this.markCursor(undefined);
    this.types.forEach((type) => type.dispose());
    this.types.clear();
  }

  dispose(): void {
    this.types.forEach((type) => type.dispose());
    this.spacer?.type.dispose();
    this.cursor.dispose();
  }

  private space(spacing: Spacing | undefined): void {
    const extra = spacing ? roomFor(spacing) / spacing.pitch - 1 : 0;
    const width = extra > 0.01 ? `${extra.toFixed(2)}ch` : undefined;
    if (width !== this.spacer?.width) {
      this.spacer?.type.dispose();
      this.spacer = width ? { width, type: createSpacer(width) } : undefined;
    }
    if (this.spacer && spacing) this.editor.setDecorations(this.spacer.type, [spacing.range]);
  }
}

function createType(tint: Rgb, isLabelled: boolean): vscode.TextEditorDecorationType {
  const ink = css(inkOn(tint));
  return vscode.window.createTextEditorDecorationType({
    backgroundColor: css(tint),
    color: isLabelled ? 'transparent' : ink,
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
    ...(isLabelled && { before: { color: ink } }),
  });
}

function createSpacer(letterSpacing: string): vscode.TextEditorDecorationType {
  return vscode.window.createTextEditorDecorationType({ letterSpacing });
}

/** In characters of the text. */
function roomFor({ digits, pitch }: Spacing): number {
  return Math.max(pitch, digits * LABEL_SCALE + LABEL_GAP);
}

/** A label lies over its cell: its margin gives back the width that it takes. */
function labelled(strokes: readonly Stroke[], spacing: Spacing): vscode.DecorationOptions[] {
  const width = `${(roomFor(spacing) / LABEL_SCALE).toFixed(2)}ch`;
  // The API has no font size, but passes this property on to CSS as it is.
  const textDecoration = `none; font-size: ${LABEL_SCALE}em; letter-spacing: 0; text-align: center; line-height: 1`;
  const style = { width, margin: `0 -${width} 0 0`, textDecoration };
  return strokes.map((stroke) => ({
    range: rangeOf(stroke),
    renderOptions: { before: { ...style, contentText: stroke.label } },
  }));
}

function rangeOf({ line, start, end }: Stroke): vscode.Range {
  return new vscode.Range(line, start, line, end);
}

function grouped<Key>(strokes: readonly Stroke[], keyOf: (stroke: Stroke) => Key): Map<Key, Stroke[]> {
  const groups = new Map<Key, Stroke[]>();
  for (const stroke of strokes) {
    const group = groups.get(keyOf(stroke));
    if (group) group.push(stroke);
    else groups.set(keyOf(stroke), [stroke]);
  }
  return groups;
}
