// What judging a program has found, as the editor and the command both word it.
import type { Findings, JudgeStage, Summary } from '../api/judge/request';
import type { Trial } from '../api/judge/trials';
import { idOf, type CaseLabel } from '../core/judge/case';
import { timeOf, type ProgramLimits, type Usage } from '../core/judge/execution';
import { VERDICTS, type Verdict } from '../core/judge/verdict';
import { t } from './language';
import { inSeconds } from './numbers';
import { asSentence, paragraph } from './paragraph';
import { say } from './say';

const FAULTS = VERDICTS.filter((verdict) => verdict !== 'accepted' && verdict !== 'longer');

export function describeSize({ rows, columns }: Pick<CaseLabel, 'rows' | 'columns'>): string {
  return `${rows}×${columns}`;
}

/** What goes on before and after the cases. */
export function describeStage(stage: JudgeStage): string {
  if (stage.type === 'building') return t('judging.building', { command: stage.command });
  return stage.type === 'shrinking' ? t('judging.shrinking', { size: describeSize(stage) }) : t('judging.explaining');
}

/** "84 accepted, 1 wrong", "23 valid, 4 as short as ours" */
export function describeVerdicts(verdicts: Partial<Record<Verdict, number>>): string {
  const { accepted = 0, longer = 0 } = verdicts;
  const countOf = (verdict: Verdict): string[] => {
    const count = verdicts[verdict];
    return count ? [t(`verdicts.${verdict}Count`, { count })] : [];
  };
  const valid = longer > 0 ? [t('judging.validCount', { valid: accepted + longer, accepted })] : countOf('accepted');
  return [...valid, ...FAULTS.flatMap(countOf)].join(', ');
}

/** "0.31 s of 1 s, 56 of 256 MB" */
export function describeUsage(usage: Usage, limits: ProgramLimits): string {
  const { cpuSeconds, megabytes } = usage;
  const time = t(cpuSeconds === undefined ? 'judging.clockTimeUsed' : 'judging.timeUsed', {
    time: inSeconds(timeOf(usage)),
    limit: limits.seconds,
  });
  if (megabytes === undefined) return time;
  return [time, t('judging.memoryUsed', { megabytes: Math.ceil(megabytes), limit: limits.megabytes })].join(', ');
}

/** Nothing if the system has told both figures. */
export function describeUnmeasured({ cases, cpuSeconds, megabytes }: Summary): string | undefined {
  if (cases === 0 || megabytes !== undefined) return undefined;
  return t(cpuSeconds === undefined ? 'judging.nothingMeasured' : 'judging.peakNotMeasured');
}

/** "Failed: 4 accepted, 1 wrong, 151 not run." `broken` counts the user's cases that could not be judged. */
export function describeFindings(findings: Findings & { readonly broken?: number }): string {
  const { summary, growth, broken = 0 } = findings;
  const { verdicts, skipped } = summary;
  const counts = [
    describeVerdicts(verdicts),
    skipped > 0 && t('judging.notRunCount', { count: skipped }),
    broken > 0 && t('judging.notJudgedCount', { count: broken }),
  ];
  const total = skipped > 0 && !growth ? [] : describeTotal(summary, broken);
  return paragraph([describeOutcome(findings, broken, counts.filter(Boolean).join(', ')), ...total]);
}

function describeOutcome(
  { summary, isStopped, isAlwaysValid, growth }: Findings,
  broken: number,
  counts: string,
): string {
  const { verdicts, failed, cases, skipped, cpuSeconds, limit } = summary;
  if (failed === 0)
    return t(isStopped ? 'judging.stopped' : broken > 0 ? 'judging.incomplete' : 'judging.passed', { counts });
  if (failed > verdicts.timeout || isStopped) return t('judging.failed', { counts });
  // Its longest time says little if it never got to the largest cases.
  const hasGivenOut = growth !== undefined && skipped > 0;
  if (isAlwaysValid && !hasGivenOut && cpuSeconds !== undefined)
    return t('judging.rightButSlow', { time: inSeconds(cpuSeconds), limit, counts });
  return t(growth && cases > failed ? 'judging.outOfTime' : 'judging.failed', { counts });
}

/** It names the grids that count, since fewer would pass for a better score. */
function describeTotal(summary: Summary, broken: number): string[] {
  const { moves, best = 0, unproven = 0, lowerBound = 0, verdicts, cases, skipped } = summary;
  const valid = verdicts.accepted + verdicts.longer + verdicts.format;
  if (moves === undefined || valid === 0) return [];
  const all = cases + skipped + broken;
  return [
    t(valid < all ? 'judging.totalOnSome' : 'judging.total', { moves, best, valid, all }),
    unproven === 0 ? t('judging.oursProven') : t('judging.oursUnproven', { count: unproven, least: lowerBound }),
  ];
}

/** "tiny LXL: Right: 1 day (0.02 s of 1 s, 3 of 256 MB)" */
export function describeCase(label: CaseLabel, trial: Trial, limits: ProgramLimits): string {
  return t('judging.caseResult', {
    name: idOf(label),
    reason: describeReason(trial),
    usage: describeUsage(trial, limits),
  });
}

/** The verdict, and where the answer goes wrong. */
export function describeTrial(trial: Trial): string {
  return paragraph([asSentence(describeReason(trial)), trial.detail && say(trial.detail)]);
}

function describeReason({ verdict, reason }: Trial): string {
  return verdict === 'accepted' ? t('judging.accepted', { reason: say(reason) }) : say(reason);
}
