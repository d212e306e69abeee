import * as vscode from 'vscode';
import { Owner, OwningMap } from '../workbench/owner';
import { createDecoration } from '../workbench/text-places';
import * as styles from './cell-styles';
import type { ColouredRange } from './coloured-ranges';

/** The room that labels need, and the cells' lines. All are spaced alike, so that columns stay aligned. */
export type Spacing = styles.LabelRoom & { readonly range: vscode.Range };

/** Puts ranges on one editor. It holds a decoration type for each tint of its last drawing, and for no other. */
export class CellDecorations extends Owner {
  private readonly tints = this.own(new OwningMap<string, vscode.TextEditorDecorationType>());
  /** At most one, by how much it stretches the text. */
  private readonly spacers = this.own(new OwningMap<number, vscode.TextEditorDecorationType>());
  private readonly labels = this.own(createDecoration({ color: 'transparent' }));
  private readonly cursor = this.own(createDecoration(styles.CURSOR_STYLE));
  private isBare = true;

  constructor(private readonly editor: vscode.TextEditor) {
    super();
  }

  /** With `spacing`, a labelled range shows its label in place of its text. */
  draw(ranges: readonly ColouredRange[], spacing?: Spacing): void {
    this.isBare = false;
    this.tint(ranges.filter(({ label }) => label === undefined));
    this.space(spacing);
    const labels = spacing && ranges.flatMap((coloured) => (coloured.label ? labelOver(coloured, spacing) : []));
    this.editor.setDecorations(this.labels, labels ?? []);
  }

  markCursor(range: vscode.Range | undefined): void {
    this.editor.setDecorations(this.cursor, range ? [range] : []);
  }

  /** Leaves the spacing, so that the text does not jump, and the types, whose disposal restyles the whole window. */
  clear(): void {
    if (this.isBare) return;
    this.isBare = true;
    this.editor.setDecorations(this.labels, []);
    for (const type of this.tints.values()) this.editor.setDecorations(type, []);
    this.markCursor(undefined);
  }

  private tint(ranges: readonly ColouredRange[]): void {
    const groups = styles.groupByTint(ranges);
    this.tints.match(groups.keys(), (key) => createDecoration(styles.tintStyle(groups.get(key)![0].tint)));
    for (const [key, type] of this.tints) this.editor.setDecorations(type, groups.get(key)!.map(rangeOf));
  }

  private space(spacing: Spacing | undefined): void {
    const stretch = spacing ? styles.stretchOf(spacing) : 1;
    this.spacers.match(stretch > 1 ? [stretch] : [], () => createDecoration(styles.spacerStyle(stretch)));
    if (spacing) for (const type of this.spacers.values()) this.editor.setDecorations(type, [spacing.range]);
  }
}

function labelOver(coloured: ColouredRange, spacing: Spacing): vscode.DecorationOptions {
  return { range: rangeOf(coloured), renderOptions: { before: styles.labelStyle(coloured, spacing) } };
}

function rangeOf({ line, start, end }: ColouredRange): vscode.Range {
  return new vscode.Range(line, start, line, end);
}
