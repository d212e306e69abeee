import * as vscode from 'vscode';
import { firstError } from '../../core/formats/problem';
import { FORMAT_NAMES, type Format } from '../../core/formats/format-names';
import { t } from '../../words/language';
import { withoutIcons } from '../../words/plain-text';
import { locate, remarkOn } from '../../words/problems';
import { say } from '../../words/say';
import { describePuzzle } from '../../words/solutions';
import type { Analysis, PuzzleSnapshot } from '../model/analysis';
import type { Puzzles } from '../model/puzzles';
import type { PuzzleStatus } from '../model/status';
import type { TrackedFile } from '../model/tracked-files';
import type { Workspace } from '../model/workspace';
import { action, info, type Notice } from '../workbench/notice';
import { showProgress } from '../workbench/progress';

interface Option extends vscode.QuickPickItem {
  /** Absent to have it worked out from the text. */
  readonly format?: Format;
}

/** Asks how a file is to be read, and remembers the answer. */
export class Readings {
  private readonly stoppers = new Set<AbortController>();

  constructor(
    private readonly workspace: Workspace,
    private readonly analysis: Analysis,
    private readonly puzzles: Puzzles,
  ) {}

  /** Reads a file that is to be solved or checked, and asks first if it can be read in two ways. */
  async settle(file: TrackedFile): Promise<PuzzleStatus | 'stopped' | 'unanswered'> {
    const stopper = new AbortController();
    const done = this.puzzles.inspect(file);
    this.stoppers.add(stopper);
    showProgress({ done, stop: () => stopper.abort() }, () => t('editor.reading', { name: file.name }));
    const { status, snapshot, collection } = await done;
    const whole = collection?.whole ?? snapshot;
    this.stoppers.delete(stopper);
    if (stopper.signal.aborted) return 'stopped';
    if (!whole || !status.readings || status.readings.length < 2) return status;
    const isChosen = await this.askWhich(file, whole, status);
    return isChosen ? (await this.puzzles.inspect(file)).status : 'unanswered';
  }

  stop(): void {
    for (const stopper of this.stoppers) stopper.abort();
  }

  /** Offers the readings of an ambiguous file, or else every format in which the file can be read. */
  async readAs(file: TrackedFile): Promise<Notice | void> {
    const snapshot = await this.workspace.readPuzzle(file);
    if ('problem' in snapshot) return info(locate(file, snapshot.problem));
    const summary = await this.analysis.summary(snapshot);
    if (summary.readings) return void (await this.askWhich(file, snapshot, summary));
    const options = await Promise.all([undefined, ...FORMAT_NAMES].map((format) => this.optionFor(snapshot, format)));
    const offered = options.filter(({ isReadable, format }) => isReadable || !format || format === snapshot.format);
    await this.ask(file, offered, t('editor.chooseFormat'));
  }

  async dismiss(file: TrackedFile): Promise<Notice> {
    const before = await this.workspace.choiceFor(file.uri);
    await this.workspace.choose(file.uri, { isNotAPuzzle: true });
    return info(
      t('editor.ignored', { name: file.name }),
      action('undo', () => this.workspace.choose(file.uri, { format: before.format })),
      action('excludeFiles', () =>
        vscode.commands.executeCommand('workbench.action.openSettings', 'floodthaw.exclude'),
      ),
    );
  }

  private async askWhich(
    file: TrackedFile,
    snapshot: PuzzleSnapshot,
    { readings = [], problems }: Pick<PuzzleStatus, 'readings' | 'problems'>,
  ): Promise<boolean> {
    const options = await Promise.all(readings.map((format) => this.optionFor(snapshot, format)));
    return this.ask(file, options, say(problems[0].message));
  }

  private async ask(file: TrackedFile, options: Option[], placeHolder: string): Promise<boolean> {
    const picked = await vscode.window.showQuickPick(options, {
      title: t('editor.readAs', { name: withoutIcons(file.name) }),
      placeHolder,
    });
    if (picked) await this.workspace.choose(file.uri, { format: picked.format });
    return picked !== undefined;
  }

  /** It says what the file then holds, which tells more than a format's name. */
  private async optionFor(snapshot: PuzzleSnapshot, format?: Format): Promise<Option & { isReadable: boolean }> {
    const { puzzle, collection, problems } = await this.analysis.summary({ ...snapshot, format });
    const first = collection && (await this.analysis.ask('parts', { ...snapshot, format }, 0, ['']))[0];
    const error = firstError(first?.problems ?? problems);
    const size = (first ?? { puzzle }).puzzle?.description;
    const one = size ? describePuzzle(size) : '';
    const held = size && collection ? t('editor.holdsSeveral', { count: collection.count, puzzle: one }) : one;
    return {
      format,
      isReadable: !error,
      label: format ? t(`formats.${format}`) : t('editor.detectFormat'),
      description: format && format === snapshot.format ? t('editor.currentFormat') : undefined,
      detail: withoutIcons(error ? remarkOn(error) : held),
    };
  }
}
