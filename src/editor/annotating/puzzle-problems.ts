import * as vscode from 'vscode';
import { ProblemList } from '../diagnostics';
import type { LivePuzzle } from '../documents/live-puzzle';
import type { LivePuzzles } from '../documents/live-puzzles';
import type { OpenPuzzles } from '../documents/open-puzzles';
import type { PuzzleDocument } from '../documents/puzzle-document';

interface Listing extends vscode.Disposable {
  readonly live: LivePuzzle;
  /** A rename changes the document's own. */
  readonly uri: vscode.Uri;
}

/** Keeps the Problems panel up to date for the puzzles that are open, and for those that Solve refused. */
export class PuzzleProblems {
  private readonly list = new ProblemList();
  private readonly listings = new Map<PuzzleDocument, Listing>();
  private readonly subscription: vscode.Disposable;

  constructor(
    private readonly openPuzzles: OpenPuzzles,
    private readonly livePuzzles: LivePuzzles,
  ) {
    this.subscription = openPuzzles.onDidChange(() => this.update());
    this.update();
  }

  dispose(): void {
    this.subscription.dispose();
    this.listings.forEach((listing) => listing.dispose());
    this.list.dispose();
  }

  private update(): void {
    const { visible, refused } = this.openPuzzles;
    // What cannot be edited, such as a version from Git, cannot be repaired.
    const wanted = new Set([...visible.values(), ...refused].filter((each) => each.hasPlaceBeside || isUntitled(each)));
    for (const [document, listing] of this.listings) {
      // A hidden tab is followed only for as long as it has something to show.
      const { problems, isSettled } = listing.live;
      if (this.openPuzzles.has(document) && (problems.length > 0 || !isSettled)) wanted.add(document);
      if (wanted.has(document) && listing.uri === document.uri) continue;
      this.listings.delete(document);
      listing.dispose();
    }
    for (const document of wanted) if (!this.listings.has(document)) this.listings.set(document, this.follow(document));
  }

  private follow(document: PuzzleDocument): Listing {
    const { uri } = document;
    const following = this.livePuzzles.follow(document);
    const { live } = following;
    const show = (): void => {
      if (uri !== document.uri) return;
      if (live.isRead) this.list.show(uri, live.problems);
      else if (live.isSettled) this.list.clear(uri); // the file is gone
      if (live.isSettled && !live.error?.range) this.openPuzzles.acquit(document);
    };
    const subscriptions = vscode.Disposable.from(
      live.onDidChange(show),
      // Fixes are offered for an open text.
      vscode.workspace.onDidOpenTextDocument((text) => text.uri.toString() === uri.toString() && show()),
      following,
      { dispose: () => this.list.clear(uri) },
    );
    if (live.isRead) this.list.show(uri, live.problems);
    return { live, uri, dispose: () => void subscriptions.dispose() };
  }
}

function isUntitled({ uri }: PuzzleDocument): boolean {
  return uri.scheme === 'untitled';
}
