import * as vscode from 'vscode';
import type { Analyst } from '../../analysis/analyst';
import { solutionName } from '../../formats/solution-file';
import type { Content, Solution } from '../../puzzles/puzzle';
import type { Search } from '../solving/search';
import { nameOf, readCurrent } from './files';

/** A puzzle's content at one moment. */
export interface Snapshot {
  readonly content: Content;
  readonly fingerprint: string;
}

/** A solution, and the fingerprint of the content that it solves. */
export interface Finding {
  readonly solution: Solution;
  readonly fingerprint: string;
}

/** How long typing must pause before the text is read again. */
const PAUSE_MILLISECONDS = 300;

/**
 * The one owner of what is known about a puzzle file, open or not: whether it changed, its best solution and its search.
 * Whatever shows any of these listens to `onDidChange`.
 */
export class PuzzleDocument {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  /** Where the user chose to keep the solution, if not beside the puzzle. */
  chosenSolutionUri?: vscode.Uri;
  /** The time limit of the last search that ran. */
  lastSeconds = 0;

  private best?: Finding;
  private currentSearch?: Search;
  /** Of the content as it is now. Unknown from an edit until the next read. */
  private fingerprint?: string;
  private edits = 0;
  private pause?: NodeJS.Timeout;

  constructor(
    private location: vscode.Uri,
    private readonly analyst: Analyst,
  ) {}

  /** It follows renames, so ask for it when it is needed. */
  get uri(): vscode.Uri {
    return this.location;
  }

  get name(): string {
    return nameOf(this.uri);
  }

  /** Absent where nothing can be written beside the puzzle, as for an untitled one, until the user chooses a place. */
  get solutionUri(): vscode.Uri | undefined {
    if (this.chosenSolutionUri || !vscode.workspace.fs.isWritableFileSystem(this.uri.scheme)) {
      return this.chosenSolutionUri;
    }
    return vscode.Uri.joinPath(this.uri, '..', solutionName(this.name));
  }

  /** The best solution found for the content as it is now. An edit takes it away, and undoing the edit brings it back. */
  get solution(): Solution | undefined {
    return this.best && this.holds(this.best) ? this.best.solution : undefined;
  }

  /** The search that is waiting or running. */
  get search(): Search | undefined {
    return this.currentSearch;
  }

  set search(search: Search | undefined) {
    this.currentSearch = search;
    this.changed.fire();
  }

  /** Whether the content is known to be the one with this fingerprint. */
  holds({ fingerprint }: Pick<Snapshot, 'fingerprint'>): boolean {
    return fingerprint === this.fingerprint;
  }

  /** Resolves to nothing if the puzzle is gone, and rejects if it cannot be read. */
  async read(): Promise<Snapshot | undefined> {
    const edits = this.edits;
    const content = await readCurrent(this.uri);
    const snapshot =
      content === undefined ? undefined : { content, fingerprint: await this.analyst.ask('fingerprint', content) };
    if (edits !== this.edits) return this.read();
    if (this.fingerprint !== snapshot?.fingerprint) {
      this.fingerprint = snapshot?.fingerprint;
      this.changed.fire();
    }
    return snapshot;
  }

  /** Keeps a finding unless a better one is known for the same content, and returns the one kept. */
  record(finding: Finding): Finding {
    if (this.best?.fingerprint === finding.fingerprint && isBetter(this.best.solution, finding.solution)) {
      return this.best;
    }
    this.best = finding;
    this.changed.fire();
    return finding;
  }

  /** The content may have changed. */
  invalidate(): void {
    this.edits++;
    this.fingerprint = undefined;
    this.changed.fire();
    clearTimeout(this.pause);
    // If the read fails, the content stays unknown, and no solution is shown for it.
    if (this.best || this.search) this.pause = setTimeout(() => this.read().catch(() => {}), PAUSE_MILLISECONDS);
  }

  moveTo(uri: vscode.Uri): void {
    this.location = uri;
    this.invalidate();
  }

  dispose(): void {
    clearTimeout(this.pause);
    this.changed.dispose();
  }
}

function isBetter(a: Solution, b: Solution): boolean {
  return a.cost < b.cost || (a.cost === b.cost && a.lowerBound > b.lowerBound);
}
