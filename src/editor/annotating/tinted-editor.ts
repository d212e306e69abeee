import * as vscode from 'vscode';
import type { CellMap } from '../../core/formats/cell-map';
import type { Timeline } from '../../core/puzzles/timeline';
import { Owner } from '../workbench/owner';
import { cellAt, lineReader } from '../workbench/text-places';
import { Throttle } from '../workbench/throttle';
import type { AnnotatedPuzzle } from './annotated-puzzle';
import { CellDecorations, type Spacing } from './cell-decorations';
import { labellerOf, labelRoom } from './cell-styles';
import { colourRanges, type ColouredRange } from './coloured-ranges';
import { tinterOf } from './tints';
import { linesInView, LONGEST_WRAPPED } from './viewport';

/** After an edit, this many ranges wait for a longer pause in the typing, since drawing them would hold up a key. */
const HEAVY_RANGES = 1500;
const REST_MILLISECONDS = 600;

/** Keeps the cells in one editor's view tinted. */
export class TintedEditor extends Owner {
  /** What is on show. */
  ranges: readonly ColouredRange[] = [];

  private readonly decorations: CellDecorations;
  private drawn?: { readonly timeline: Timeline; readonly key: string };
  /** Where along the lines the cursor or the pointer last was. */
  private focus: number;
  private isHeavy = false;
  private readonly redraws = this.own(new Throttle(() => this.redraw()));

  constructor(
    readonly editor: vscode.TextEditor,
    readonly puzzle: AnnotatedPuzzle,
  ) {
    super();
    this.decorations = this.own(new CellDecorations(editor));
    this.focus = editor.selection.active.character;
    this.own(
      puzzle.onDidChange(() => (puzzle.timeline ? this.redrawSoon() : this.clear())),
      vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => textEditor === editor && this.redrawSoon()),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => {
        if (textEditor === editor) this.focusOn(editor.selection.active);
      }),
    );
    this.redrawSoon();
  }

  focusOn({ character }: vscode.Position): void {
    this.focus = character;
    this.redrawSoon();
  }

  private redrawSoon(): void {
    if (this.isHeavy && !this.drawn) this.redraws.requestIn(REST_MILLISECONDS);
    else this.redraws.request();
  }

  private clear(): void {
    this.redraws.dispose();
    this.drawn = undefined;
    this.ranges = [];
    this.decorations.clear();
  }

  private redraw(): void {
    const { timeline, moment, view } = this.puzzle;
    if (!timeline || !view.current) return this.clear();
    const { cellMap } = view.current;
    this.decorations.markCursor(this.cursorCell(cellMap));

    const lines = linesInView(this.editor, this.focus);
    const key = JSON.stringify([moment, lines.map(({ line, anchors, selected }) => [line, anchors, selected])]);
    if (this.drawn?.timeline === timeline && this.drawn.key === key) return;
    this.drawn = { timeline, key };
    const labelOf = moment.isHeatMap ? labellerOf(timeline) : undefined;
    this.ranges = colourRanges(lines, { cellMap, tintOf: tinterOf(timeline, moment), labelOf });
    this.isHeavy = this.ranges.length > HEAVY_RANGES;
    this.decorations.draw(this.ranges, labelOf && this.spacing(cellMap, timeline));
  }

  private cursorCell(cellMap: CellMap): vscode.Range | undefined {
    const { active, isEmpty } = this.editor.selection;
    return isEmpty && active.character <= LONGEST_WRAPPED
      ? cellAt(cellMap, this.editor.document, active)?.range
      : undefined;
  }

  private spacing(cellMap: CellMap, timeline: Timeline): Spacing {
    const { document } = this.editor;
    const { lines } = cellMap;
    const range = document.validateRange(new vscode.Range(lines[0] - 1, 0, lines[lines.length - 1] - 1, Infinity));
    return { range, ...labelRoom(cellMap, lineReader(document), timeline) };
  }
}
