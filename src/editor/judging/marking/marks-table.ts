import path from 'node:path';
import { MARK_VERDICTS, type Mark, type MarkVerdict } from '../../../api/marking/marks';
import { idOf } from '../../../core/judge/case';
import type { Kind } from '../../../core/kind';
import type { ShownRow } from '../../../webview/results/messages';
import { describeStage, describeUnmeasured } from '../../../words/judging';
import { t } from '../../../words/language';
import { describeFault, describeMarks, describeSkippedPrograms } from '../../../words/marking/marks';
import { markCells, markColumnsOf } from '../../../words/marking/marks';
import { describeVersions } from '../../../words/marking/versions';
import { locate } from '../../../words/problems';
import { say } from '../../../words/say';
import type { Action, Notice } from '../../workbench/notice';
import { toButton, type Table, type TableState } from '../../workbench/table-panel';
import type { MarkingRun } from './marking-run';

const MOST_PROBLEMS_TOLD = 3;

/** Any other verdict is an error. */
const STATES: Partial<Record<MarkVerdict, ShownRow['state']>> = {
  passed: 'passed',
  stopped: 'stopped',
  missing: 'missing',
  incomplete: 'warning',
  ambiguous: 'warning',
  unstarted: 'warning',
};

export interface MarkedPrograms {
  readonly title: string;
  readonly kind: Kind;
  /** The paths of the files that were taken for no program. */
  readonly skipped: readonly string[];
}

export interface MarkActions {
  of(table: MarksTable): Action[];
  remedies(mark: Mark, entrant: number): Action[];
  open(mark: Mark, entrant: number, keepsFocus: boolean): Promise<Notice | void>;
}

/** A run of several programs in the words and columns of the page. */
export class MarksTable implements Table {
  readonly onDidChange: Table['onDidChange'];

  constructor(
    readonly run: MarkingRun,
    private readonly programs: MarkedPrograms,
    private readonly actions: MarkActions,
  ) {
    this.onDidChange = run.onDidChange;
  }

  title(): string {
    return this.programs.title;
  }

  summary(marks = this.run.marks.all()): string {
    const { isRunning, latest, refusal } = this.run;
    const { cases, entrants } = this.run.marks;
    if (!isRunning) return refusal ? say(refusal) : describeMarks(marks);
    if (latest?.type === 'started')
      return t('marking.progress', { number: latest.index + 1, count: cases.length, name: idOf(cases[latest.index]) });
    const isStage = latest?.type === 'building' || latest?.type === 'shrinking' || latest?.type === 'explaining';
    return isStage ? `${entrants[latest.entrant].label} · ${describeStage(latest)}` : t('marking.judging');
  }

  now(): TableState {
    const { run, actions } = this;
    const marks = run.marks.all();
    return {
      summary: this.summary(marks),
      progress: run.isRunning ? run.casesDone / Math.max(1, run.marks.cases.length) : undefined,
      actions: actions.of(this),
      columns: markColumnsOf(run.marks, this.programs.kind === 'grid').map((id) => ({
        id,
        heading: t(`markHeadings.${id}`),
      })),
      rowCount: marks.length,
      row: (index) => this.rowOf(marks[index], index),
      remedies: (index) => actions.remedies(marks[index], index),
      open: (index, keepsFocus) => actions.open(marks[index], index, keepsFocus),
      totals: [],
      footnote: this.footnote(marks),
    };
  }

  dispose(): void {
    this.run.dispose();
  }

  private rowOf(mark: Mark, index: number): ShownRow {
    const { verdict, passed, groups, seconds, megabytes, total } = mark;
    const state = verdict ? (STATES[verdict] ?? 'error') : 'judging';
    const figures = {
      verdict: verdict && MARK_VERDICTS.indexOf(verdict),
      passed,
      ...Object.fromEntries([...groups].map(([group, share]) => [group, share.passed])),
      seconds,
      memory: megabytes,
      moves: total?.moves,
      known: total?.best,
      over: total && total.moves - total.best,
    };
    return {
      index,
      cells: markCells(mark),
      figures,
      state,
      needsAttention: false,
      remark: describeFault(mark, 'setup') || undefined,
      remedies: this.actions.remedies(mark, index).map(toButton),
    };
  }

  private footnote(marks: readonly Mark[]): string {
    const { isRunning, problems, whyNotKept } = this.run;
    const skipped = this.programs.skipped.map((file) => path.basename(file));
    const unmeasured = marks.map(({ outcome }) => outcome?.is === 'judged' && describeUnmeasured(outcome.summary));
    const lines = [
      ...(isRunning ? [] : describeVersions(this.run.marks)),
      ...problems
        .slice(0, MOST_PROBLEMS_TOLD)
        .map(({ file, problem }) => locate({ name: path.basename(file) }, problem)),
      unmeasured.find(Boolean),
      whyNotKept && t('marking.notAllSaved', { reason: say(whyNotKept) }),
      skipped.length > 0 && describeSkippedPrograms(skipped),
    ];
    return lines.filter(Boolean).join('\n');
  }
}
