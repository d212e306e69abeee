import type * as vscode from 'vscode';
import type { PuzzleDocument } from './puzzle-document';
import type { PuzzleDocuments } from './puzzle-documents';
import { Throttle } from '../throttle';

/** The version is part of the key, so that no other release can misread the value. */
const KEY = 'provenBounds.1';
/** A bound that has been forgotten costs only another solve. */
const LENGTH = 2000;
const STORE_MILLISECONDS = 1000;

/**
 * The lower bounds that searches have proven, by the puzzle's fingerprint. A solution file holds only moves, so this is
 * how it can still be called optimal tomorrow.
 */
export class ProvenBounds {
  private known?: Map<string, number>;
  private readonly stores = new Throttle(STORE_MILLISECONDS, () => this.store());
  private readonly subscription: vscode.Disposable;

  constructor(
    private readonly state: vscode.Memento,
    documents: PuzzleDocuments,
  ) {
    this.subscription = documents.onDidChange((document) => this.note(document));
  }

  /** 0 if none is known. */
  of(fingerprint: string): number {
    return this.bounds.get(fingerprint) ?? 0;
  }

  dispose(): void {
    this.subscription.dispose();
    this.stores.dispose();
  }

  private get bounds(): Map<string, number> {
    return (this.known ??= new Map(this.state.get<[string, number][]>(KEY, [])));
  }

  private store(): void {
    void this.state.update(KEY, [...this.bounds].slice(-LENGTH));
  }

  private note({ lastFinding }: PuzzleDocument): void {
    if (!lastFinding || lastFinding.solution.lowerBound <= this.of(lastFinding.fingerprint)) return;
    this.bounds.delete(lastFinding.fingerprint);
    this.bounds.set(lastFinding.fingerprint, lastFinding.solution.lowerBound);
    this.stores.request();
  }
}
