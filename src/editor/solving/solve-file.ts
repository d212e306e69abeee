import * as vscode from 'vscode';
import type { Limits } from '../../api/request';
import { firstError } from '../../core/formats/problem';
import { t } from '../../words/language';
import { locate, problemValues } from '../../words/problems';
import { say } from '../../words/say';
import { describeSearch } from '../../words/solutions';
import type { Solve } from '../model/solve';
import type { Solving } from '../model/solving';
import type { TrackedFile } from '../model/tracked-files';
import { commandAction, failure, goTo, info, warning, type Notice } from '../workbench/notice';
import { followSolves } from '../workbench/progress';
import type { SaveNotices } from '../workbench/save-notices';
import { configuredLimits } from '../workbench/settings';

/** What Solve and Keep Searching do for one file: search, show progress, save, and say how it went. */
export class SolveFile {
  constructor(
    private readonly solving: Solving,
    private readonly saveNotices: SaveNotices,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  solve(file: TrackedFile): Promise<Notice | undefined> {
    this.solving.forgetChosenPlaces([file]);
    return this.run(file, configuredLimits());
  }

  /** For a new puzzle whose preview shows the result. Nobody is asked where to save, since saving the puzzle settles that. */
  async solveQuietly(file: TrackedFile): Promise<void> {
    await followSolves(await this.solving.start([file], configuredLimits()));
  }

  keepSearching(file: TrackedFile): Promise<Notice | undefined> {
    return this.run(file, this.solving.longerLimits([file], configuredLimits()));
  }

  /** Says nothing if the file is being solved already, or if a newer solve replaces this one. */
  private async run(file: TrackedFile, limits: Limits): Promise<Notice | undefined> {
    const [solve] = await this.solving.start([file], limits);
    if (!solve) return undefined;
    await followSolves([solve]);
    if (solve.isSuperseded) return undefined;
    const notice = await this.describe(solve);
    this.log[notice.severity === 'warning' ? 'warn' : notice.severity](notice.message);
    return notice;
  }

  private async describe({ file, outcome, found, saving }: Solve): Promise<Notice> {
    const saved = found && saving && (await this.saveNotices.conclude(found, saving));
    const error = outcome?.is === 'refused' && firstError(outcome.problems);
    if (error) return failure(t('editor.cannotSolve', problemValues(file, error)), ...goTo(file, error));
    if (outcome?.is === 'failed') {
      const [reason, showLog] = [say(outcome.reason), commandAction('showLog', 'showLog')];
      if (saved) return warning(`${reason} ${saved.message}`, ...(saved.actions ?? []), showLog);
      const notSolved = t('editor.notSolved', { name: file.name });
      return failure(`${reason} ${notSolved}`, commandAction('solveAgain', 'solve', file), showLog);
    }
    if (outcome?.is !== 'solved' || !saved) return stoppedBefore(file);
    // A doubt about how the file was read is a doubt about the answer.
    const doubt = outcome.problems.find(({ severity }) => severity === 'warning');
    if (!doubt) return saved;
    const message = `${saved.message} ${t('editor.doubt', problemValues(file, doubt))}`;
    return (saved.severity === 'error' ? failure : warning)(message, ...(saved.actions ?? []));
  }
}

export function stoppedBefore(file: TrackedFile): Notice {
  return info(t('editor.stoppedBefore', { name: file.name }));
}

/** Notes each finished search, and what reading its file had to say. */
export function logSolves(solving: Solving, log: vscode.LogOutputChannel): vscode.Disposable {
  return solving.onDidChange(({ file, outcome, isOver }) => {
    if (!isOver || outcome?.is !== 'solved') return;
    log.info(t('common.inFile', { name: file.uri.toString(true), text: describeSearch(outcome) }));
    for (const problem of outcome.problems) log.info(locate(file, problem));
  });
}
