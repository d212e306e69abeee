// One program's report as Markdown, to hand back or to post. It names no other program, and no folder of this computer.
import type { Findings } from '../../api/judge/request';
import type { CaseResult, Mark, Marks } from '../../api/marking/marks';
import { idOf, type CaseLabel } from '../../core/judge/case';
import { timeOf } from '../../core/judge/execution';
import type { Key } from '../catalogue/catalogue';
import { describeFailure } from '../failures';
import { describeFindings, describeSize } from '../judging';
import { t } from '../language';
import { asCode, asCodeBlock } from '../markdown';
import { say } from '../say';
import { linesIn } from '../text';
import { describeShare, usageCells } from './marks';

const MOST_COMPILER_LINES = 30;
const MOST_CASES_LISTED = 30;

export function reportAsMarkdown(marks: Marks, entrant: number): string {
  const mark = marks.of(entrant);
  const { outcome, verdict = 'stopped' } = mark;
  const { label, source = '' } = mark.entrant;
  const folder = source.replace(/[^\\/]*$/, '');
  const block = (lines: readonly string[]): string => asCodeBlock(lines.map((line) => line.replaceAll(folder, '')));
  const parts = [`# ${t('marking.reportTitle', { name: asCode(label), verdict: t(`verdicts.${verdict}`) })}`];
  if (outcome?.is === 'refused') {
    const printed = linesIn(outcome.output ?? '').slice(0, MOST_COMPILER_LINES);
    parts.push(block([...(outcome.reason ? [say(outcome.reason)] : []), ...printed]));
  }
  if (outcome?.is === 'judged') {
    const { counterexample, summary } = outcome;
    parts.push(describeFindings(outcome));
    if (counterexample) {
      const origin = describeOrigin(marks.cases[counterexample.index], summary.seed);
      parts.push(`## ${t('marking.smallestFailing')}`, origin, block(describeFailure(outcome, 'options')));
    }
    parts.push(
      `## ${t('marking.timesHeading')}`,
      describeLimits(outcome),
      groupTable(mark),
      caseTable(mark, marks.cases),
    );
  }
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function describeOrigin(label: CaseLabel, seed: number): string {
  if (label.group === 'file') return t('marking.foundOn', { name: asCode(withoutFolders(label)) });
  return t('marking.foundOnWithSeed', { name: asCode(idOf(label)), seed });
}

function withoutFolders({ name }: CaseLabel): string {
  return name.replace(/^.*[\\/]/s, '');
}

function describeLimits({ summary }: Findings): string {
  const { cpuSeconds, limit, memoryLimit } = summary;
  return t(cpuSeconds === undefined ? 'marking.limitsByClock' : 'marking.limits', {
    seconds: limit,
    megabytes: memoryLimit,
  });
}

function groupTable({ groups }: Mark): string {
  const rows = [...groups].map(([group, share]) => {
    const { seconds, memory } = usageCells(share);
    return [t('judging.group', { group }), describeShare(share), seconds, memory];
  });
  return table(['marking.group', 'markHeadings.passed', 'marking.worstTime', 'marking.worstMemory'], rows);
}

/** The large cases and the user's own. Of many, the slowest. */
function caseTable({ results }: Mark, cases: readonly CaseLabel[]): string {
  const listed = [...results]
    .filter(([index]) => cases[index].group === 'worst' || cases[index].group === 'file')
    .sort(([, a], [, b]) => timeOf(b) - timeOf(a))
    .slice(0, MOST_CASES_LISTED)
    .sort(([a], [b]) => a - b);
  const rows = listed.map(([index, result]) => {
    const { seconds, memory } = usageCells({ ...result, seconds: timeOf(result) });
    const name = asCode(withoutFolders(cases[index])).replaceAll('|', '\\|');
    return [name, describeSize(cases[index]), describeVerdict(result), seconds, memory];
  });
  return rows.length > 0
    ? table(
        ['marking.case', 'marking.size', 'markHeadings.verdict', 'markHeadings.seconds', 'markHeadings.memory'],
        rows,
      )
    : '';
}

function describeVerdict({ verdict, moves }: CaseResult): string {
  const result = t(`verdicts.${verdict}`);
  return moves === undefined ? result : t('marking.withNote', { result, note: t('common.moves', { count: moves }) });
}

function table(columns: readonly Key[], rows: readonly string[][]): string {
  const headings = columns.map((key) => t(key));
  return [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
