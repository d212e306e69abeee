// What `judge` prints of one program, to a person or as JSON.
import type { JudgeOutcome, Rules } from '../../api/judge/request';
import type { Trial } from '../../api/judge/trials';
import type { EntrantNews } from '../../api/marking/entrants';
import { idOf, type CaseLabel } from '../../core/judge/case';
import { peakOf, type ProgramLimits, type Usage } from '../../core/judge/execution';
import { isFailure, type Verdict } from '../../core/judge/verdict';
import { closingLines } from '../../words/failures';
import * as words from '../../words/judging';
import { t } from '../../words/language';
import { say } from '../../words/say';
import { linesIn } from '../../words/text';
import type { Terminal } from '../printing/terminal';
import { fieldsOf, lastFieldsOf } from './json';
import { jsonLine } from '../printing/json-line';

/** The cases of a built-in group so far. They share a line. */
interface Tally {
  readonly group: CaseLabel['group'];
  readonly verdicts: Partial<Record<Verdict, number>>;
  readonly failures: string[];
  /** The most that an answer has taken of each. */
  most?: Usage;
}

/** Of a group. A fault of format fails every case alike. */
const MOST_FAILURES_LISTED = 4;

export class JudgeReport {
  private cases: readonly CaseLabel[] = [];
  private limits!: ProgramLimits;
  private tally?: Tally;

  constructor(
    private readonly terminal: Terminal,
    private readonly isJson: boolean,
    private readonly rules: Rules,
  ) {}

  hear(news: EntrantNews): void {
    switch (news.type) {
      case 'blamed':
      case 'concluded':
        return;
      case 'planned':
        this.cases = news.cases;
        this.limits = news.limits;
        return;
      case 'started':
        if (this.cases[news.index].group !== this.tally?.group) this.printTally();
        return this.showStatus(
          t('judging.progress', {
            number: news.index + 1,
            count: this.cases.length,
            name: idOf(this.cases[news.index]),
          }),
        );
      case 'judged':
        return this.add(this.cases[news.index], news.trial);
      default:
        this.printTally();
        return this.showStatus(words.describeStage(news));
    }
  }

  end(outcome: JudgeOutcome): void {
    const { terminal } = this;
    this.printTally();
    terminal.clearStatus();
    if (outcome.is === 'stopped') return;
    if (outcome.is === 'refused') {
      for (const line of linesIn(outcome.output ?? '')) terminal.tell(line);
      return outcome.reason && terminal.tell(`error: ${say(outcome.reason)}`);
    }
    const unmeasured = words.describeUnmeasured(outcome.summary);
    if (unmeasured) terminal.tell(`warning: ${unmeasured}`);
    if (outcome.whyNotSaved) terminal.tell(`warning: ${t('causes.notSaved', { reason: say(outcome.whyNotSaved) })}`);
    if (this.isJson) return terminal.print(jsonLine(() => lastFieldsOf(outcome, this.cases)));
    for (const line of closingLines(outcome, 'options')) terminal.print(line);
    if (outcome.saved) terminal.print(t('judgeCommand.savedAs', { path: outcome.saved.puzzle }));
    else if (outcome.counterexample && !outcome.whyNotSaved) terminal.print(t('judgeCommand.howToSave'));
  }

  private add(label: CaseLabel, trial: Trial): void {
    const { terminal } = this;
    const { verdict } = trial;
    if (this.isJson) return terminal.print(jsonLine(() => fieldsOf(label, trial)));
    const line = words.describeCase(label, trial, this.limits);
    if (label.group === 'file') return terminal.print(line);
    const tally = (this.tally ??= { group: label.group, verdicts: {}, failures: [] });
    tally.verdicts[verdict] = (tally.verdicts[verdict] ?? 0) + 1;
    if (trial.isValid)
      tally.most = { seconds: Math.max(trial.seconds, tally.most?.seconds ?? 0), ...peakOf([trial, tally.most ?? {}]) };
    if (isFailure(verdict, this.rules)) tally.failures.push(line);
  }

  private printTally(): void {
    if (!this.tally) return;
    const { group, verdicts, failures, most } = this.tally;
    const result = { group: t('judging.group', { group }), counts: words.describeVerdicts(verdicts) };
    const usage = most && words.describeUsage(most, this.limits);
    this.terminal.print(
      usage ? t('judging.groupResultWithUsage', { ...result, usage }) : t('judging.groupResult', result),
    );
    for (const line of failures.slice(0, MOST_FAILURES_LISTED)) this.terminal.print(`  ${line}`);
    this.tally = undefined;
  }

  private showStatus(line: string): void {
    if (this.terminal.isInteractive) this.terminal.showStatus(line);
  }
}
