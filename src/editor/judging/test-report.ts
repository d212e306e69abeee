// Tells the Testing view how one program is doing.
import * as vscode from 'vscode';
import type { Counterexample, Findings, JudgeOutcome, Rules } from '../../api/judge/request';
import type { Trial } from '../../api/judge/trials';
import { firstError, type Problem } from '../../core/formats/problem';
import type { CaseLabel } from '../../core/judge/case';
import { errorPlaceIn } from '../../core/judge/error-place';
import { timeOf, type ProgramLimits } from '../../core/judge/execution';
import { isFailure, isOverLimit } from '../../core/judge/verdict';
import type { Message } from '../../core/message';
import type { JudgeNews } from '../../host/judge/protocol';
import { closingLines, describeFailure } from '../../words/failures';
import * as words from '../../words/judging';
import { t } from '../../words/language';
import { say } from '../../words/say';
import { linesIn, visible } from '../../words/text';
import { nameOf } from '../model/uris';
import { editorRange } from '../workbench/text-places';
import type { TestTree } from './test-tree';

export class TestReport {
  private cases: readonly CaseLabel[] = [];
  private limits!: ProgramLimits;
  /** Those without a result yet. */
  private readonly open: Set<vscode.TestItem>;
  /** They are marked at the end, when it is known which of them has been shrunk and explained. */
  private readonly failures = new Map<number, Trial>();
  private running?: vscode.TestItem;
  private lastStage?: JudgeNews['type'];

  constructor(
    private readonly run: vscode.TestRun,
    private readonly tree: TestTree,
    private readonly rules: Rules,
    chosen: readonly vscode.TestItem[],
  ) {
    this.open = new Set(chosen);
    for (const item of chosen) run.enqueued(item);
  }

  hear(news: JudgeNews): void {
    if (news.type === 'planned') ({ cases: this.cases, limits: this.limits } = news);
    else if (news.type === 'started') this.run.started((this.running = this.itemAt(news.index)));
    else if (news.type === 'judged') this.add(news.index, news.trial);
    else if (news.type === 'problems') this.refuseFile(news.file, firstError(news.problems));
    else if (news.type !== this.lastStage) this.print([words.describeStage(news)]);
    this.lastStage = news.type;
  }

  end(outcome: JudgeOutcome): void {
    if (outcome.is === 'refused' && outcome.reason) this.refuse(outcome.reason, outcome.output);
    if (outcome.is === 'judged') {
      if (outcome.counterexample) this.explain(outcome.counterexample, outcome);
      const unmeasured = words.describeUnmeasured(outcome.summary);
      this.print([...(unmeasured ? [unmeasured] : []), ...closingLines(outcome, 'setup')]);
    }
    for (const [index, trial] of this.failures)
      this.fail(index, trial, [new vscode.TestMessage(words.describeTrial(trial))]);
    if (outcome.is === 'stopped' || (outcome.is === 'judged' && outcome.isStopped)) this.markStop();
    for (const item of this.open) this.run.skipped(item);
  }

  private add(index: number, trial: Trial): void {
    const item = this.itemAt(index);
    const label = this.cases[index];
    const name = label.group === 'file' ? vscode.workspace.asRelativePath(label.name) : label.name;
    this.print([words.describeCase({ ...label, name }, trial, this.limits)], item);
    this.open.delete(item);
    if (!isFailure(trial.verdict, this.rules)) this.run.passed(item, 1000 * timeOf(trial));
    else this.failures.set(index, trial);
  }

  /** The view takes passed and skipped cases together for a pass, so one of the others has to stand out. */
  private markStop(): void {
    const [next] = this.open;
    const item = this.running && this.open.has(this.running) ? this.running : next;
    if (!item) return;
    this.run.errored(item, new vscode.TestMessage(t('judging.stoppedBeforeVerdict')));
    this.open.delete(item);
  }

  private refuse(reason: Message, output = ''): void {
    this.print([...linesIn(output), say(reason)]);
    const line = reason.code === 'syntaxRefused' ? reason.args.line : undefined;
    this.run.errored(this.tree.root, this.errorMessage(say(reason), output, line));
  }

  private refuseFile(file: string, problem: Problem | undefined): void {
    const item = this.tree.fileItem(file);
    if (!problem || !item) return;
    const message = new vscode.TestMessage(say(problem.message));
    if (problem.range) message.location = new vscode.Location(item.uri!, editorRange(problem.range));
    this.print([t('common.inFile', { name: item.label, text: say(problem.message) })], item);
    this.run.errored(item, message);
    this.open.delete(item);
  }

  private explain({ index, expected, trial }: Counterexample, findings: Findings): void {
    const verdict = words.describeTrial(trial);
    const messages = [new vscode.TestMessage(describeFailure(findings, 'setup').join('\n'))];
    if (trial.verdict === 'crashed') messages.unshift(this.errorMessage(verdict, trial.errors));
    else if (!isOverLimit(trial.verdict)) messages.unshift(vscode.TestMessage.diff(verdict, expected, trial.got));
    this.fail(index, trial, messages);
    this.failures.delete(index);
  }

  private fail(index: number, trial: Trial, messages: vscode.TestMessage[]): void {
    this.run.failed(this.itemAt(index), messages, 1000 * timeOf(trial));
  }

  /** On the line that `output` blames, if it blames one. */
  private errorMessage(headline: string, output: string, knownLine?: number): vscode.TestMessage {
    const { program } = this.tree;
    const place = errorPlaceIn(output, nameOf(program));
    const line = knownLine ?? place?.line;
    const message = new vscode.TestMessage(`${place?.remark ?? headline}\n\n${output}`.trimEnd());
    if (line) message.location = new vscode.Location(program, new vscode.Position(line - 1, 0));
    return message;
  }

  private itemAt(index: number): vscode.TestItem {
    return this.tree.itemFor(this.cases[index]);
  }

  /** The output is a terminal, which must not obey what a program has printed. */
  private print(lines: readonly string[], item?: vscode.TestItem): void {
    this.run.appendOutput(lines.map((line) => `${visible(line)}\r\n`).join(''), undefined, item);
  }
}
