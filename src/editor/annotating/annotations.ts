import * as vscode from 'vscode';
import { t } from '../../words/language';
import type { Analysis } from '../model/analysis';
import type { Solving } from '../model/solving';
import { isSame } from '../model/uris';
import type { PuzzleView } from '../model/puzzle-view';
import { createStatusItem, setContext, showLink } from '../workbench/commands';
import type { OpenPuzzles } from '../workbench/open-puzzles';
import { Owner, OwningMap } from '../workbench/owner';
import { annotationsAreOn, onDidChangeSetting } from '../workbench/settings';
import { Throttle } from '../workbench/throttle';
import { AnnotatedPuzzle } from './annotated-puzzle';
import { hoverAt } from './hover';
import { lensesOf } from './lens';
import { stepLink } from './stepping';
import { TintedEditor } from './tinted-editor';

/** Annotates the puzzles in the visible editors: a lens, tints, a hover, and the step in the status bar. */
export class Annotations extends Owner {
  private readonly changed = this.own(new vscode.EventEmitter<void>());
  readonly onDidChangeCodeLenses = this.changed.event;

  private readonly puzzles = this.own(new OwningMap<PuzzleView, AnnotatedPuzzle>());
  readonly editors = this.own(new OwningMap<vscode.TextEditor, TintedEditor>());
  private readonly stepItem = this.own(createStatusItem('step', -1));
  private readonly refreshes = this.own(new Throttle(() => this.refreshTitles()));

  constructor(
    private readonly openPuzzles: OpenPuzzles,
    private readonly solving: Solving,
    private readonly analysis: Analysis,
  ) {
    super();
    this.own(
      openPuzzles.onDidChange(() => this.update()),
      onDidChangeSetting('floodthaw.annotations', () => this.update()),
      solving.onDidChange(({ file }) => this.at(file.uri) && this.refreshes.request()),
      vscode.window.onDidChangeActiveTextEditor(this.refreshes.request),
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections }) => {
        const view = this.editors.get(textEditor)?.puzzle.view;
        if (view?.collection) void view.selectLine(selections[0].active.line + 1);
      }),
      vscode.languages.registerCodeLensProvider('*', this),
      vscode.languages.registerHoverProvider('*', this),
      vscode.languages.registerDocumentHighlightProvider('*', this),
    );
    this.update();
  }

  /** Nothing unless the file is a puzzle, its text is visible, and annotations are on. */
  at(uri: vscode.Uri | undefined): AnnotatedPuzzle | undefined {
    return [...this.puzzles.values()].find(({ view }) => isSame(view.file.uri, uri));
  }

  provideCodeLenses(text: vscode.TextDocument): vscode.CodeLens[] {
    const puzzle = this.at(text.uri);
    return puzzle ? lensesOf(puzzle, this.solving.activeOf(puzzle.view.file)) : [];
  }

  async provideHover(text: vscode.TextDocument, position: vscode.Position): Promise<vscode.Hover | undefined> {
    // The pointer is the only sign of a view that was scrolled sideways.
    for (const [editor, tinted] of this.editors) if (editor.document === text) tinted.focusOn(position);
    const puzzle = this.at(text.uri);
    return puzzle && hoverAt(this.analysis, puzzle.view, text, position);
  }

  /** Cells are not words: VS Code would lay grey over every cell that is written like the cursor's. */
  provideDocumentHighlights(text: vscode.TextDocument, at: vscode.Position): vscode.DocumentHighlight[] | undefined {
    return this.at(text.uri) && [new vscode.DocumentHighlight(new vscode.Range(at, at))];
  }

  private update(): void {
    const visible = annotationsAreOn() ? [...this.openPuzzles.visible] : [];
    // The sides of a diff have no column, and colours of their own.
    const wanted = new Map(visible.filter(([{ viewColumn }]) => viewColumn !== undefined));
    for (const [editor, { puzzle }] of this.editors)
      if (wanted.get(editor) !== puzzle.view) this.editors.delete(editor);
    this.puzzles.match(wanted.values(), (view) => {
      const puzzle = new AnnotatedPuzzle(view, this.analysis);
      puzzle.onDidChange(this.refreshes.request);
      return puzzle;
    });
    this.editors.match(wanted.keys(), (editor) => new TintedEditor(editor, this.puzzles.get(wanted.get(editor)!)!));
    const uris = [...wanted.keys()].map(({ document }) => document.uri);
    setContext('annotatedPuzzles', uris);
    this.refreshes.request();
  }

  /** Those of the lenses, and of the step in the status bar. */
  private refreshTitles(): void {
    const step = stepLink(this.at(vscode.window.activeTextEditor?.document.uri));
    // It is named only now, so that activation needs no words.
    if (step) this.stepItem.name = t('annotating.stepItem');
    showLink(this.stepItem, step);
    this.changed.fire();
  }
}
