import * as vscode from 'vscode';
import type { Analyst } from '../../analysis/analyst';
import type { Portrait } from '../../analysis/protocol';
import type { Problem } from '../../formats/problem';
import type { Content, Solution } from '../../puzzles/puzzle';
import { watchFile } from './file-watch';
import { readCurrent, reasonFor } from './files';
import type { ProvenBounds } from './proven-bounds';
import { PAUSE_MILLISECONDS, type PuzzleDocument, type Snapshot } from './puzzle-document';

/** A solution that was found or filed, and does not solve the puzzle as it is now. */
export interface StaleSolution {
  readonly moves?: readonly number[];
}

/** What a document's puzzle looks like and what solves it, kept up to date through edits and changes on disk. */
export class LivePuzzle {
  private readonly changed = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changed.event;

  /** Of the last content that was a puzzle. */
  portrait?: Portrait;
  /** Of the last content that was read. */
  problems: readonly Problem[] = [];
  /** The best known for the portrait. */
  solution?: Solution;
  /** Only where there is no solution. */
  stale?: StaleSolution;

  /** The content that the portrait and the problems each came from. */
  private portrayed?: Snapshot;
  private surveyed?: Snapshot;
  /** What is still to be looked into. Only the latest matters. */
  private pending?: { readonly content: Snapshot | Error };
  private isRefreshing = false;
  private pause?: NodeJS.Timeout;
  private watched?: { readonly key: string; readonly watch: vscode.Disposable };
  private readonly subscriptions: vscode.Disposable;

  constructor(
    readonly document: PuzzleDocument,
    private readonly analyst: Analyst,
    private readonly bounds: ProvenBounds,
  ) {
    this.subscriptions = vscode.Disposable.from(
      this.changed,
      document.onDidRead((content) => void this.refresh(content)),
      document.onDidChange(() => this.adoptChanges()),
      vscode.workspace.onDidChangeTextDocument(({ document: { uri } }) => {
        if (uri.toString() === document.solutionUri?.toString()) this.recheckSoon();
      }),
    );
    document.isFollowed = true;
    this.watchFiles();
    document.recheck();
  }

  /** Whether the portrait is of the text as it is now, so that its cell map can be trusted. */
  get isCurrent(): boolean {
    return this.portrayed !== undefined && this.document.holds(this.portrayed);
  }

  get error(): Problem | undefined {
    return this.problems.find(({ severity }) => severity === 'error');
  }

  dispose(): void {
    this.document.isFollowed = false;
    this.pending = undefined;
    clearTimeout(this.pause);
    this.watched?.watch.dispose();
    this.subscriptions.dispose();
  }

  private adoptChanges(): void {
    const found = this.document.lastFinding;
    if (found && found.fingerprint === this.portrayed?.fingerprint)
      [this.solution, this.stale] = [found.solution, undefined];
    this.watchFiles();
    this.changed.fire();
  }

  private watchFiles(): void {
    const { uri, solutionUri } = this.document;
    const files = [uri, solutionUri].filter((file) => file && file.scheme !== 'untitled') as vscode.Uri[];
    if (this.watched?.key === String(files)) return;
    this.watched?.watch.dispose();
    const watches = files.map((file) => watchFile(file, () => this.recheckSoon()));
    this.watched = { key: String(files), watch: vscode.Disposable.from(...watches) };
  }

  private recheckSoon(): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.document.recheck(), PAUSE_MILLISECONDS);
  }

  /** One refresh runs at a time, so that a slow one cannot overwrite a later one. */
  private async refresh(content: Snapshot | Error): Promise<void> {
    this.pending = { content };
    if (this.isRefreshing) return;
    this.isRefreshing = true;
    for (let next; (next = this.pending);) {
      this.pending = undefined;
      try {
        if (next.content instanceof Error) throw next.content;
        await this.survey(next.content);
        if (!this.error) await this.findSolution(next.content);
      } catch (error) {
        this.surveyed = undefined;
        this.problems = [{ severity: 'error', message: reasonFor(error) }];
      }
      this.changed.fire();
    }
    this.isRefreshing = false;
  }

  private async survey(snapshot: Snapshot): Promise<void> {
    if (snapshot.fingerprint === this.surveyed?.fingerprint) return;
    const { portrait, problems } = await this.analyst.ask('survey', snapshot.content);
    [this.surveyed, this.problems] = [snapshot, problems];
    if (!portrait || snapshot.fingerprint === this.portrayed?.fingerprint) return;
    // The old moves stay on show until they have been tried on the new puzzle, so that a view keeps its step.
    if (this.solution) [this.solution, this.stale] = [undefined, { moves: movesOf(this.solution) }];
    const isFirst = !this.portrait;
    [this.portrayed, this.portrait] = [snapshot, portrait];
    if (isFirst) this.adoptChanges();
  }

  /** Tries the solution file, and the last solution found, which an edit need not have spoilt. */
  private async findSolution({ content, fingerprint }: Snapshot): Promise<void> {
    const { solutionUri, lastFinding } = this.document;
    const filed = solutionUri && (await readCurrent(solutionUri).catch(() => undefined));
    const isFound = lastFinding?.fingerprint === fingerprint;
    const candidates = [isFound ? undefined : lastFinding?.solution.text, filed];
    let stale: StaleSolution | undefined;
    for (const candidate of candidates.filter((each): each is Content => each !== undefined)) {
      const standing = await this.analyst.ask('appraise', content, candidate, this.bounds.of(fingerprint));
      if (standing.is === 'wrong') stale ??= standing;
      if (standing.is === 'valid' && this.document.holds({ fingerprint })) {
        this.document.record({ solution: standing.solution, fingerprint });
      }
    }
    const best = this.document.lastFinding;
    [this.solution, this.stale] = best?.fingerprint === fingerprint ? [best.solution] : [undefined, stale];
  }
}

export function movesOf({ answer }: Solution): readonly number[] | undefined {
  return 'moves' in answer ? answer.moves : undefined;
}
