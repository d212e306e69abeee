import pLimit from 'p-limit';
import * as vscode from 'vscode';
import { isBelowAny } from '../../api/paths';
import { isSolutionName } from '../../core/formats/file-names';
import { solutionIn } from '../../core/puzzles/puzzle';
import { t } from '../../words/language';
import { describeCost } from '../../words/solutions';
import type { Puzzles } from '../model/puzzles';
import { familyOf, nameOf, solutionUriOf } from '../model/uris';
import type { Workspace } from '../model/workspace';
import { fileSystem } from '../workbench/file-system';
import { Owner } from '../workbench/owner';
import { onDidChangeSetting } from '../workbench/settings';
import { Throttle } from '../workbench/throttle';

const REFRESH_MILLISECONDS = 300;
/** VS Code drops part of a longer list of changed files. */
const MOST_NAMED = 250;
/** Past this many, VS Code is told to forget all its answers, so that we can too. */
const MOST_ASKED = 5000;

/**
 * Ticks each puzzle that the solution file beside it solves, whoever wrote that. VS Code asks only about the files on
 * show, and one without a solution file costs a single `stat`.
 */
export class Badges extends Owner implements vscode.FileDecorationProvider {
  private readonly changed = this.own(new vscode.EventEmitter<vscode.Uri[] | undefined>());
  readonly onDidChangeFileDecorations = this.changed.event;

  /** The files that VS Code holds an answer for, each with its family. */
  private readonly asked = new Map<string, { readonly uri: vscode.Uri; readonly family: string }>();
  /** The families of the files and folders that have changed since the last refresh. */
  private readonly changes = new Set<string>();
  /** One at a time, so that the analysis thread is soon free for whatever the user is typing. */
  private readonly inTurn = pLimit(1);
  private readonly refreshes = this.own(new Throttle(() => this.refresh(), REFRESH_MILLISECONDS));

  constructor(
    workspace: Workspace,
    private readonly puzzles: Puzzles,
  ) {
    super();
    this.own(
      workspace.onDidChange((uri) => {
        this.changes.add(familyOf(uri));
        this.refreshes.request();
      }),
      onDidChangeSetting('floodthaw.startCell', () => this.refreshAll()),
      vscode.window.registerFileDecorationProvider(this),
      { dispose: () => this.inTurn.clearQueue() },
    );
  }

  async provideFileDecoration(
    uri: vscode.Uri,
    token?: vscode.CancellationToken,
  ): Promise<vscode.FileDecoration | undefined> {
    // Nothing watches the files outside the workspace, so their badges could not be kept true.
    if (!vscode.workspace.getWorkspaceFolder(uri) || isSolutionName(nameOf(uri))) return undefined;
    if (this.asked.size >= MOST_ASKED) this.refreshAll();
    this.asked.set(String(uri), { uri, family: familyOf(uri) });
    const { hasUnsavedEdits, load } = fileSystem;
    const solutionUri = solutionUriOf(uri);
    // With unsaved edits, the files are not what the user sees.
    if ([uri, solutionUri].some(hasUnsavedEdits) || 'problem' in (await load(solutionUri))) return undefined;
    const tooltip = await this.inTurn(() => (token?.isCancellationRequested ? undefined : this.resultIn(uri)));
    return tooltip === undefined ? undefined : { badge: '✓', tooltip };
  }

  /** Nothing unless every puzzle in the file is solved. */
  private async resultIn(uri: vscode.Uri): Promise<string | undefined> {
    const { status, collection } = await this.puzzles.open({ uri });
    const solution = solutionIn(status.existing?.standing);
    if (!collection) return solution && t('folders.solvedOne', { cost: describeCost(solution) });
    for await (const statuses of collection.pages()) {
      if (!statuses.every(({ existing }) => solutionIn(existing?.standing))) return undefined;
    }
    return t('folders.solvedMany', { count: collection.count });
  }

  private refresh(): void {
    // The folders above count too: when one is moved or deleted, its files are not mentioned.
    const stale = [...this.asked.values()]
      .filter(({ family }) => isBelowAny(family, this.changes))
      .map(({ uri }) => uri);
    this.changes.clear();
    if (stale.length > MOST_NAMED) this.refreshAll();
    else if (stale.length > 0) this.changed.fire(stale);
  }

  private refreshAll(): void {
    this.asked.clear();
    this.changed.fire(undefined);
  }
}
