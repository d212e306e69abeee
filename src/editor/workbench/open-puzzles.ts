import * as vscode from 'vscode';
import { looksLikePuzzle } from '../../api/folder-search';
import { firstError, isNoPuzzle } from '../../core/formats/problem';
import { HEAD_LENGTH, resemblesPuzzle } from '../../core/formats/likeness';
import { isSolutionName } from '../../core/formats/file-names';
import { isMostlyCells } from '../../core/puzzles/resemblance';
import { together } from '../model/signal';
import type { Solve } from '../model/solve';
import type { Solving } from '../model/solving';
import type { TrackedFile } from '../model/tracked-files';
import { nameOf, solutionUriOf } from '../model/uris';
import type { PuzzleView } from '../model/puzzle-view';
import type { Views, ViewShare } from '../model/views';
import type { Workspace } from '../model/workspace';
import { fileSystem, shownTexts } from './file-system';
import { Owner, OwningMap } from './owner';
import { isExcluded, onDidChangeSetting } from './settings';

/** Other languages are source code or prose, however much their text looks like a grid. */
const DATA_LANGUAGES = /^(plaintext|unknown)$|csv|tsv/;

/** What the files say about a text: the user's choice for it, and whether a solution lies beside it. */
type Evidence = 'notAPuzzle' | 'puzzle' | 'none';

/**
 * Which open texts are puzzles. Only a known one gets annotations or errors: the user has solved, previewed or checked
 * it, it has a solution beside it, or it has read cleanly. One that merely looks like a puzzle is read in silence.
 */
export class OpenPuzzles extends Owner {
  private readonly changed = this.own(new vscode.EventEmitter<void>());
  readonly onDidChange = this.changed.event;

  /** The visible editors that hold a known puzzle. */
  visible = new Map<vscode.TextEditor, PuzzleView>();

  /** A puzzle stays known through any slip, until it is rewritten as something else. */
  private readonly known = new WeakMap<TrackedFile, 'asked' | 'read'>();
  /** Those that were so rewritten. They are known again as soon as they look the part. */
  private readonly lapsed = new WeakSet<TrackedFile>();
  /** The known ones that have a tab. */
  private readonly open = new Set<TrackedFile>();
  private readonly evidence = new WeakMap<vscode.TextDocument, Evidence>();
  private readonly shares = this.own(new OwningMap<TrackedFile, ViewShare>());

  constructor(
    private readonly workspace: Workspace,
    private readonly views: Views,
    solving: Solving,
  ) {
    super();
    const update = (): void => this.update();
    const look = (): void => void this.lookAgain();
    const forgetClosed = (): void => views.forgetClosed();
    this.own(
      vscode.window.onDidChangeVisibleTextEditors(look),
      vscode.window.onDidChangeTextEditorViewColumn(update),
      vscode.window.tabGroups.onDidChangeTabs(update),
      // A closed text leaves the tabs and the visible editors in either order, and may go with its whole group.
      vscode.window.tabGroups.onDidChangeTabs(forgetClosed),
      vscode.window.tabGroups.onDidChangeTabGroups(forgetClosed),
      vscode.window.onDidChangeVisibleTextEditors(forgetClosed),
      vscode.workspace.onDidOpenTextDocument(look), // a change of language is announced so
      onDidChangeSetting('floodthaw.exclude', update),
      workspace.onDidMove(look),
      workspace.onDidChoose(look),
      vscode.workspace.onDidChangeTextDocument(
        ({ document, contentChanges }) => contentChanges.length > 0 && this.reconsider(document),
      ),
      solving.onDidChange((solve) => {
        if (solve.isOver && (solve.found || isRefusedAtAPlace(solve)))
          this.know(solve.file, solve.found ? 'read' : 'asked');
      }),
    );
    look();
  }

  has(file: TrackedFile): boolean {
    return this.open.has(file);
  }

  /** The user treats the file as a puzzle, whatever they said of it before. */
  readonly claim = async (file: TrackedFile): Promise<void> => {
    if (isSolutionName(file.name)) return;
    this.know(file, 'asked');
    const { isNotAPuzzle, format } = await this.workspace.choiceFor(file.uri);
    if (isNotAPuzzle) await this.workspace.choose(file.uri, { format });
  };

  isKnown(file: TrackedFile): boolean {
    return this.known.has(file);
  }

  private know(file: TrackedFile, how: 'asked' | 'read'): void {
    const wasKnown = this.known.has(file);
    if (!wasKnown || how === 'read') this.known.set(file, how);
    if (!wasKnown && shownTexts().has(String(file.uri))) this.update();
  }

  private async lookAgain(): Promise<void> {
    this.update();
    await Promise.all(
      puzzleEditors().map(async ({ document }) => this.evidence.set(document, await this.evidenceOn(document))),
    );
    this.update();
  }

  private async evidenceOn({ uri }: vscode.TextDocument): Promise<Evidence> {
    const { isNotAPuzzle, format } = await this.workspace.choiceFor(uri);
    if (isNotAPuzzle) return 'notAPuzzle';
    return format || (fileSystem.hasFolder(uri) && 'content' in (await fileSystem.load(solutionUriOf(uri))))
      ? 'puzzle'
      : 'none';
  }

  private reconsider(text: vscode.TextDocument): void {
    const file = this.workspace.files.find(text.uri);
    if (file && this.known.has(file)) {
      const head = headOf(text);
      if (isMostlyCells(head) || looksLikePuzzle(head)) return;
      this.known.delete(file);
      this.lapsed.add(file);
      this.update();
    } else if (file && this.lapsed.has(file) && resemblesPuzzle(headOf(text))) {
      this.know(file, 'read');
    } else if (!(file && this.shares.has(file)) && puzzleEditors().some(({ document }) => document === text)) {
      if (this.isWorthReading(text)) this.update();
    }
  }

  private isWorthReading(text: vscode.TextDocument): boolean {
    const file = this.workspace.files.find(text.uri);
    const evidence = this.evidence.get(text);
    if (evidence === 'notAPuzzle') return false;
    if (file && this.known.has(file)) return this.known.get(file) === 'asked' || !isExcluded(text.uri);
    if (!evidence || isSolutionName(nameOf(text.uri)) || isExcluded(text.uri)) return false;
    return this.hasSolution(text) || (DATA_LANGUAGES.test(text.languageId) && looksLikePuzzle(headOf(text)));
  }

  private hasSolution(text: vscode.TextDocument): boolean {
    return this.evidence.get(text) === 'puzzle' && isMostlyCells(headOf(text));
  }

  /** Reads a file for as long as it is visible. It is known from the first time that it reads cleanly. */
  private read(file: TrackedFile): ViewShare {
    const share = this.views.share(file);
    const { view } = share;
    const note = (): void => void (view.current && this.known.get(file) !== 'asked' && this.know(file, 'read'));
    queueMicrotask(note);
    return { view, ...together(view.onDidChange(note), share) };
  }

  private update(): void {
    const shown = shownTexts();
    for (const file of this.open) if (!shown.has(String(file.uri)) || !this.known.has(file)) this.open.delete(file);
    const editors = puzzleEditors().filter(({ document }) => this.isWorthReading(document));
    const files = editors.map(({ document }) => this.workspace.files.get(document.uri));
    for (const { document } of puzzleEditors()) {
      const file = this.workspace.files.find(document.uri);
      if (file && !files.includes(file)) this.open.delete(file);
      else if (file && !this.known.has(file) && this.hasSolution(document)) this.known.set(file, 'read');
    }
    this.shares.match(files, (file) => this.read(file));
    this.visible = new Map();
    for (const [index, file] of files.entries()) {
      if (!this.known.has(file)) continue;
      this.open.add(file);
      this.visible.set(editors[index], this.shares.get(file)!.view);
    }
    this.changed.fire();
  }
}

/** Whether Solve refused the file for a fault that it could point at. */
export function isRefusedAtAPlace({ outcome }: Solve): boolean {
  const error = outcome?.is === 'refused' ? firstError(outcome.problems) : undefined;
  return error?.range !== undefined && !isNoPuzzle(error);
}

function puzzleEditors(): vscode.TextEditor[] {
  return vscode.window.visibleTextEditors.filter(({ document }) => document.uri.scheme !== 'output');
}

function headOf(text: vscode.TextDocument): string {
  return text.getText(new vscode.Range(new vscode.Position(0, 0), text.positionAt(HEAD_LENGTH)));
}
