// What `judge` prints of several programs: a table, CSV, or each one's lines of JSON.
import type { EntrantNews } from '../../api/marking/entrants';
import type { Mark, Marks } from '../../api/marking/marks';
import { idOf } from '../../core/judge/case';
import { describeStage, describeUnmeasured } from '../../words/judging';
import { t } from '../../words/language';
import { describeFault, describeMarks, markCells, markColumnsOf, type MarkCells } from '../../words/marking/marks';
import { marksAsCsv } from '../../words/marking/marks-csv';
import { describeVersions } from '../../words/marking/versions';
import { say } from '../../words/say';
import { linesOfTable } from '../printing/columns';
import type { Terminal } from '../printing/terminal';
import { fieldsOf, lastFieldsOf } from './json';
import { jsonLine } from '../printing/json-line';

export class MarksReport {
  constructor(
    private readonly terminal: Terminal,
    private readonly marks: Marks,
    private readonly form: 'table' | 'csv' | 'json',
  ) {}

  /** The marks have heard it already. */
  hear(news: EntrantNews, entrant: number): void {
    const { cases, entrants } = this.marks;
    const { name, label } = entrants[entrant];
    switch (news.type) {
      case 'started': {
        const progress = t('judging.progress', {
          number: news.index + 1,
          count: cases.length,
          name: idOf(cases[news.index]),
        });
        return this.showStatus(`${progress} · ${label}`);
      }
      case 'judged':
        return this.printJson(name, () => fieldsOf(cases[news.index], news.trial));
      case 'building':
      case 'shrinking':
      case 'explaining':
        return this.showStatus(`${label} · ${describeStage(news)}`);
    }
  }

  end(): void {
    const { terminal, form } = this;
    const marks = this.marks.all();
    terminal.clearStatus();
    const warnings = marks.map(({ outcome }) => outcome?.is === 'judged' && describeUnmeasured(outcome.summary));
    const unmeasured = warnings.find(Boolean);
    if (unmeasured) terminal.tell(`warning: ${unmeasured}`);
    if (form === 'json') for (const mark of marks) this.printJson(mark.entrant.name, () => this.lastFieldsOf(mark));
    if (form === 'csv') terminal.printVerbatim(marksAsCsv(this.marks));
    if (form === 'table') for (const line of this.linesOf(marks)) terminal.print(line);
    else terminal.tell(describeMarks(marks));
  }

  private linesOf(marks: readonly Mark[]): string[] {
    const hasGrids = marks.some(({ total }) => total);
    const columns = markColumnsOf(this.marks, hasGrids);
    const faults = marks.flatMap((mark) => {
      const fault = describeFault(mark, 'options');
      return fault ? t('common.inFile', { name: mark.entrant.label, text: fault }) : [];
    });
    const headings = Object.fromEntries(columns.map((id) => [id, t(`markHeadings.${id}`)])) as MarkCells;
    const table = linesOfTable(columns, headings, [marks.map(markCells)], columns.slice(2));
    const paragraphs = [table, faults, describeVersions(this.marks), [describeMarks(marks)]];
    return paragraphs.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
  }

  private lastFieldsOf({ outcome, verdict, passed, count, results, groups, total }: Mark): object {
    const blames = [...results]
      .filter(([, { mistake, stretch }]) => mistake ?? stretch)
      .map(([index, { mistake, stretch }]) => ({
        case: idOf(this.marks.cases[index]),
        mistake,
        worstStretch: stretch,
      }));
    const shares = [...groups].map(([group, share]) => [group, { passed: share.passed, cases: share.count }] as const);
    const summary = { verdict, passed, groups: Object.fromEntries(shares), bestKnown: total?.best };
    if (outcome?.is === 'judged') {
      const fields = lastFieldsOf(outcome, this.marks.cases);
      return { ...fields, summary: { ...fields.summary, ...summary }, losses: blames.length > 0 ? blames : undefined };
    }
    const error =
      outcome?.is === 'refused'
        ? { message: outcome.reason && say(outcome.reason), output: outcome.output }
        : undefined;
    return { summary: { cases: 0, skipped: count, stopped: !error, ...summary }, error };
  }

  private printJson(program: string, fields: () => object): void {
    if (this.form === 'json') this.terminal.print(jsonLine(() => ({ program, ...fields() })));
  }

  private showStatus(line: string): void {
    if (this.terminal.isInteractive) this.terminal.showStatus(line);
  }
}
