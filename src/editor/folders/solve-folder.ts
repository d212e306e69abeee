import * as vscode from 'vscode';
import type { Limits } from '../../api/request';
import { describeFolderRun } from '../../words/folders';
import { t } from '../../words/language';
import { problemValues } from '../../words/problems';
import { describeTotals, puzzleName } from '../../words/table';
import type { FolderRow, FolderTable } from '../model/folder-table';
import type { Puzzles } from '../model/puzzles';
import type { Solving } from '../model/solving';
import type { TrackedFile } from '../model/tracked-files';
import type { Workspace } from '../model/workspace';
import { action, failure, info, type Action, type Notice } from '../workbench/notice';
import { followSolves, showProgress } from '../workbench/progress';
import type { SaveNotices } from '../workbench/save-notices';
import { configuredLimits } from '../workbench/settings';
import { Listing } from './listing';
import { pickFolder } from './pick-folder';
import type { Results } from './results';
import { troubleOf } from './rows';
import { showSkipped } from './skipped';

/** Solves many files at once, into a table. It asks nothing on the way, and ends with one notice. */
export class SolveFolder {
  constructor(
    private readonly workspace: Workspace,
    private readonly puzzles: Puzzles,
    private readonly solving: Solving,
    private readonly results: Results,
    private readonly saveNotices: SaveNotices,
    private readonly stored: () => Promise<void>,
  ) {}

  /** Solves every puzzle in and among what was chosen. With nothing chosen, it asks for a folder. */
  async solve(chosen: readonly vscode.Uri[], isLonger = false): Promise<Notice | undefined> {
    if (chosen.length === 0) {
      const folder = await pickFolder();
      return folder && this.solve([folder]);
    }
    const stopper = new AbortController();
    const done = Listing.of(chosen, this.workspace, stopper.signal);
    showProgress({ done, stop: () => stopper.abort() }, () => t('editor.lookingForPuzzles'));
    const listing = await done;
    if (stopper.signal.aborted) return undefined;
    const { files } = listing;
    if (files.length === 0) {
      const [message] = listing.unreadable;
      return message
        ? failure(message)
        : info(
            t('common.inFile', { name: listing.title, text: t('table.noPuzzles') }),
            ...this.skippedActions(listing),
          );
    }
    if (!isLonger) this.solving.forgetChosenPlaces(files);
    const notice = this.run(
      listing,
      files,
      isLonger ? this.solving.longerLimits(files, configuredLimits()) : configuredLimits(),
    );
    this.show(listing);
    return notice;
  }

  private show(listing: Listing): void {
    this.results.showListing(listing, (table) => [...this.actions(listing, table), ...this.skippedActions(listing)]);
  }

  private skippedActions(listing: Listing): Action[] {
    return listing.skipped.length > 0 ? [action('showSkipped', () => showSkipped(listing, this.puzzles))] : [];
  }

  private async run(listing: Listing, files: readonly TrackedFile[], limits: Limits): Promise<Notice | undefined> {
    const solves = await this.solving.start(files, limits);
    if (solves.length === 0) return undefined;
    await followSolves(solves);
    await Promise.all(files.flatMap((file) => this.solving.activeOf(file)?.ended ?? []));
    const [table] = await Promise.all([this.results.settledTable(listing), this.stored()]);
    const { totals, troubles, firstTroubled } = table;
    const showResults = action('showResults', () => this.show(listing));

    // A single problem is spelt out. Several are only counted, since the table has them.
    const problems = troubles + listing.unreadable.length;
    const first = firstTroubled ? this.describeTrouble(firstTroubled) : listing.unreadable[0];
    if (problems === 1 && totals.solved === 0 && firstTroubled?.trouble?.is === 'unsaved') {
      const { severity, message, actions = [] } = troubleOf(firstTroubled, this.saveNotices)!;
      return {
        severity,
        message: t('common.inFile', { name: firstTroubled.file.name, text: message }),
        actions: [...actions, showResults],
      };
    }
    return {
      severity: problems > 0 ? 'warning' : 'info',
      message: problems === 1 ? `${describeTotals(totals)} ${first}` : describeFolderRun(table),
      actions: [showResults],
    };
  }

  private describeTrouble(row: FolderRow): string | undefined {
    const { file, trouble } = row;
    if (trouble?.is === 'problem') {
      const { problem } = trouble;
      return t(problem.severity === 'error' ? 'editor.cannotSolve' : 'editor.doubt', problemValues(file, problem));
    }
    const notice = troubleOf(row, this.saveNotices);
    return notice && t('common.inFile', { name: puzzleName(file.name, row.index), text: notice.message });
  }

  private actions(listing: Listing, table: FolderTable): Action[] {
    const jobs = new Set(listing.files.flatMap((file) => this.solving.activeOf(file)?.job ?? []));
    if (jobs.size > 0 || table.isRunning) return [action('stop', () => jobs.forEach((job) => job.stop()))];
    const remedies = table.unsaved.flatMap((row) => troubleOf(row, this.saveNotices)?.actions ?? []);
    const replacements = remedies.filter(({ id }) => id === 'replace');
    const [unsolved, unproven] = [[...table.unsolved], [...table.unproven]];
    const longer = (): Limits => this.solving.longerLimits(unproven, configuredLimits());
    return [
      replacements.length > 1 && action('replaceAll', () => replaceAll(replacements)),
      unsolved.length > 0 && action('solveRest', () => this.run(listing, unsolved, configuredLimits())),
      unproven.length > 0 && action('keepSearching', () => this.run(listing, unproven, longer())),
    ].filter((each) => each !== false);
  }
}

/** The rows show what came of it. */
async function replaceAll(replacements: readonly Action[]): Promise<void> {
  const question = t('folders.replaceAll', { count: replacements.length });
  const detail = t('folders.replaceAllDetail');
  if (!(await vscode.window.showWarningMessage(question, { modal: true, detail }, replacements[0].title))) return;
  for (const replacement of replacements) await replacement.run();
}
