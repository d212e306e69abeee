import * as vscode from 'vscode';
import { decode } from '../../api/decode';
import { firstError, type Problem, type Range } from '../../core/formats/problem';
import { HEAD_LENGTH, resemblesPuzzle } from '../../core/formats/likeness';
import { isSolutionName } from '../../core/formats/file-names';
import { isOneLineOfNumbers } from '../../core/puzzles/resemblance';
import { gapOf } from '../../core/puzzles/solution';
import { t } from '../../words/language';
import { paragraph } from '../../words/paragraph';
import { problemValues, remarkOn } from '../../words/problems';
import { say } from '../../words/say';
import { describeSolution } from '../../words/solutions';
import type { AnswerPlace, CheckedAnswer } from '../model/answers';
import { shareOf } from '../model/jobs';
import type { Pairs } from '../model/pairs';
import type { PuzzleStatus } from '../model/status';
import type { TrackedFile } from '../model/tracked-files';
import type { Workspace } from '../model/workspace';
import { openText } from '../workbench/file-system';
import { isFolder } from '../workbench/folders';
import { commandAction, failure, goTo, info, type Notice } from '../workbench/notice';
import type { OpenPuzzles } from '../workbench/open-puzzles';
import { editorsOf, openFile } from '../workbench/places';
import { showProgress } from '../workbench/progress';
import { configuredLimits } from '../workbench/settings';
import { editorRange } from '../workbench/text-places';
import { verdictOn } from './lenses';
import type { OpenAnswers } from './open-answers';
import { pickAnswer, pickPuzzle } from './pick-file';
import { columnFor } from './side-by-side';

/** What Check Solution and Open Puzzle do. */
export class CheckSolution {
  constructor(
    private readonly workspace: Workspace,
    /** Reads a puzzle, and asks how if there are two ways. A string says why it gave up. */
    private readonly settle: (puzzle: TrackedFile) => Promise<PuzzleStatus | string>,
    private readonly pairs: Pairs,
    private readonly openPuzzles: OpenPuzzles,
    private readonly answers: OpenAnswers,
  ) {}

  /** Otherwise the files are for scoring: a folder, several answers, or none at all. */
  async isOneCheck(files: TrackedFile[]): Promise<boolean> {
    if (files.length === 0 || files.length > 2) return false;
    if ((await Promise.all(files.map(({ uri }) => isFolder(uri)))).includes(true)) return false;
    return files.length === 1 || (await this.isPuzzle(files[0])) || this.isPuzzle(files[1]);
  }

  /** `files` is a puzzle, an answer, or one of each in either order. */
  async check(files: TrackedFile[]): Promise<Notice | undefined> {
    const [puzzle, file] = await this.completePair(files);
    const answer = puzzle && file && (await this.open(puzzle, file, { preview: false }));
    if (answer && 'message' in answer) return answer;
    if (!answer?.check?.isWorthSearching) return answer && report(answer);
    // The command that started the search will report on it.
    const comparison = answer.isComparing ? undefined : answer.compare(configuredLimits());
    if (!comparison) return undefined;
    const { job } = comparison;
    const best = (): string => (answer.view.best ? describeSolution(answer.view.best) : t('editor.starting'));
    const share = (): number => shareOf(comparison.startTime, job.limits);
    showProgress(job, () => t('answers.comparing', { name: answer.file.name, best: best() }), share);
    await job.done;
    return answer.comparison === comparison ? report(answer) : undefined;
  }

  /** For a row of a table, which has the verdict and has searched for the best. Only the lost moves are sought here. */
  async showCheck({ puzzle, answer: file, row }: AnswerPlace, preserveFocus: boolean): Promise<Notice | void> {
    const answer = await this.open(puzzle, file, { preview: true, preserveFocus });
    if (!answer || 'message' in answer) return answer;
    const { check, view, comparison } = answer;
    if (row) view.select(row.index);
    if (check?.isWorthSearching && view.best && gapOf(view.best) === 0 && !comparison)
      await answer.compare(configuredLimits())?.job.done;
    const place = row && { line: row.line, column: 1 };
    return putCursor(answer, place ? { start: place, end: place } : firstProblemOf(answer)?.range);
  }

  async openPuzzle(answer: TrackedFile): Promise<Notice | void> {
    const puzzle = await this.pairs.puzzleOf(answer);
    if (!puzzle)
      return info(
        t('answers.noPuzzleKnown', { name: answer.name }),
        commandAction('checkSolution', 'checkSolution', answer),
      );
    await openFile(puzzle.uri, columnFor(puzzle.uri, answer.uri));
  }

  /** The puzzle and then the answer. One is absent if the user gives up. */
  private async completePair([file, other]: TrackedFile[]): Promise<(TrackedFile | undefined)[]> {
    const ask = async (pick: typeof pickAnswer): Promise<TrackedFile | undefined> => {
      const uri = await pick(file.uri, await this.pairs.filesBeside(file.uri));
      return uri && this.workspace.files.get(uri);
    };
    if (await this.isPuzzle(file)) return [file, other ?? (await ask(pickAnswer))];
    return [other ?? (await this.pairs.puzzleOf(file)) ?? (await ask(pickPuzzle)), file];
  }

  private async isPuzzle(file: TrackedFile): Promise<boolean> {
    const check = this.answers.at(file.uri)?.check;
    if (isSolutionName(file.name) || (check && check.is !== 'unreadable')) return false;
    const read = await this.workspace.read(file);
    const head = 'content' in read ? decode(read.content.slice(0, HEAD_LENGTH)) : '';
    if (isOneLineOfNumbers(head)) return false;
    return this.openPuzzles.isKnown(file) || resemblesPuzzle(head);
  }

  /** Shows an answer and pairs it with its puzzle, or says why it cannot. Our reasons are plainer than VS Code's. */
  private async open(
    puzzle: TrackedFile,
    file: TrackedFile,
    options: vscode.TextDocumentShowOptions,
  ): Promise<CheckedAnswer | Notice | undefined> {
    await this.openPuzzles.claim(puzzle);
    const status = await this.settle(puzzle);
    if (typeof status === 'string') return undefined;
    const error = firstError(status.problems);
    if (error) return failure(t('answers.badPuzzle', problemValues(puzzle, error)), ...goTo(puzzle, error));
    const refuse = (reason: string): Notice => failure(t('answers.cannotCheck', { name: file.name, reason }));
    const read = await this.workspace.read(file);
    if ('problem' in read) return refuse(say(read.problem.message));
    const text = await openText(file.uri);
    if (!text) return refuse(t('answers.notText'));
    await vscode.window.showTextDocument(text, { ...options, viewColumn: columnFor(file.uri, puzzle.uri) });
    const answer = await this.answers.pair(file, puzzle);
    const fault = answer?.check?.problems.at(0)?.message;
    if (fault?.code !== 'answerIsPuzzle') return answer;
    await this.answers.unpair(file);
    return refuse(say(fault));
  }
}

/** Says the verdict, and puts the cursor on the first thing to put right, which the preview then shows. */
function report(answer: CheckedAnswer): Notice {
  const { file, check, view, comparison } = answer;
  const first = firstProblemOf(answer);
  putCursor(answer, first?.range);

  const breakdown = comparison?.outcome?.is === 'failed' ? say(comparison.outcome.reason) : undefined;
  const doubt = view.doubt && t('editor.doubt', problemValues(view.file, view.doubt));
  const verdict = t('answers.verdict', { name: file.name, verdict: verdictOn(answer) });
  const message = paragraph([verdict, first && remarkOn(first), breakdown, doubt]);
  // Without a button, a notification shows only its first line.
  const actions = [commandAction('openPreview', 'openPreviewToSide', view.file)];
  if (check?.isWorthSearching) actions.push(commandAction('searchLonger', 'checkSolution', file));
  return { severity: check?.is === 'valid' && !breakdown && !doubt ? 'info' : 'warning', message, actions };
}

function firstProblemOf({ check }: CheckedAnswer): Problem | undefined {
  const problems = check?.problems ?? [];
  return (
    firstError(problems) ??
    problems.find(({ message }) => message.code === 'moveLoses') ??
    problems.find(({ severity }) => severity === 'warning')
  );
}

function putCursor({ file }: CheckedAnswer, at: Range | undefined): void {
  const [editor] = editorsOf(file.uri);
  if (!editor || !at) return;
  const range = editorRange(at);
  editor.selection = new vscode.Selection(range.start, range.start);
  editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}
