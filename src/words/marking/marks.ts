// The table of marks, as the editor and the command both word it.
import { MARK_VERDICTS, type Mark, type Marks, type MarkVerdict, type Share } from '../../api/marking/marks';
import type { CaseLabel } from '../../core/judge/case';
import { errorPlaceIn } from '../../core/judge/error-place';
import type { Translation } from '../catalogue/catalogue';
import { adviceOn, describeBriefly, type Remedy } from '../failures';
import { describeFindings } from '../judging';
import { t } from '../language';
import { grouped, inSeconds } from '../numbers';
import { paragraph } from '../paragraph';
import { say } from '../say';
import { firstFew } from '../table';
import { linesIn } from '../text';

export type MarkCells = Readonly<Translation<'markHeadings'>>;
export type MarkColumn = keyof MarkCells;

/** A failing input of no more characters stands in the row itself. */
const LONGEST_INPUT_QUOTED = 30;

export function markColumnsOf({ groups }: Marks, hasGrids: boolean): MarkColumn[] {
  return [
    ...(['name', 'verdict', 'passed'] as const),
    ...(groups.length > 1 ? groups : []),
    ...(['seconds', 'memory'] as const),
    ...(hasGrids ? (['moves', 'known', 'over'] as const) : []),
  ];
}

export function markCells(mark: Mark): MarkCells {
  const { entrant, verdict, groups, total, count } = mark;
  const shareOf = (group: CaseLabel['group']): string => describeShare(groups.get(group));
  const excess = total && total.moves - total.best;
  return {
    name: entrant.label,
    verdict: verdict ? t(`verdicts.${verdict}`) : '',
    passed: describeShare(mark),
    file: shareOf('file'),
    tiny: shareOf('tiny'),
    random: shareOf('random'),
    edge: shareOf('edge'),
    worst: shareOf('worst'),
    ...usageCells(mark),
    moves: total ? describeMoves(total, count) : '',
    known: total ? grouped(total.best) : '',
    over: excess === undefined ? '' : excess === 0 ? '0' : `+${grouped(excess)}`,
  };
}

/** A sum with grids missing must not pass for a good score. */
function describeMoves({ moves, grids }: NonNullable<Mark['total']>, cases: number): string {
  return grids < cases ? t('marking.movesOnSome', { moves, grids }) : grouped(moves);
}

export function usageCells({
  seconds,
  megabytes,
}: Pick<Share, 'seconds' | 'megabytes'>): Pick<MarkCells, 'seconds' | 'memory'> {
  return {
    seconds: seconds === undefined ? '' : inSeconds(seconds),
    memory: megabytes === undefined ? '' : t('marking.megabytes', { megabytes: Math.ceil(megabytes) }),
  };
}

/** "38/40" */
export function describeShare(share: Share | undefined): string {
  return share?.count ? `${grouped(share.passed)}/${grouped(share.count)}` : '';
}

/** Why it has not passed, in a line or two. Empty if it has, or was only stopped. */
export function describeFault({ entrant, outcome, verdict }: Mark, remedy: Remedy): string {
  if (outcome?.is === 'refused') {
    const { reason, output = '' } = outcome;
    const place = errorPlaceIn(output, entrant.source?.replace(/^.*[\\/]/s, '') ?? entrant.label);
    if (!reason) return '';
    if (reason.code !== 'buildFailed' || !place?.remark) return say(reason);
    return `${say(reason)} ${t('common.onLine', { line: place.line, text: place.remark })}`;
  }
  if (outcome?.is !== 'judged') return '';
  const { counterexample } = outcome;
  if (!counterexample) return verdict === 'incomplete' ? describeFindings(outcome) : '';
  const { puzzle } = counterexample;
  const input = puzzle.length <= LONGEST_INPUT_QUOTED && t('marking.input', { input: linesIn(puzzle).join(' / ') });
  return paragraph([describeBriefly(counterexample, outcome), adviceOn(outcome, remedy), input]);
}

/** "12 of 30 programs passed; 14 wrong, 3 timed out, 1 not compiled." It never begins with a word that one program earns. */
export function describeMarks(marks: readonly Pick<Mark, 'verdict' | 'outcome'>[]): string {
  const countOf = (wanted: MarkVerdict): number => marks.filter(({ verdict }) => verdict === wanted).length;
  const others = MARK_VERDICTS.flatMap((verdict) =>
    verdict !== 'passed' && countOf(verdict) > 0 ? t(`verdicts.${verdict}Count`, { count: countOf(verdict) }) : [],
  );
  const totals = t(others.length > 0 ? 'marking.passedAndOthers' : 'marking.passed', {
    passed: countOf('passed'),
    count: marks.length,
    others: others.join(', '),
  });
  return marks.some(isCutShort) ? `${t('marking.cutShort')} ${totals}` : totals;
}

export function describeSkippedPrograms(names: readonly string[]): string {
  return t('marking.skipped', { count: names.length, names: firstFew(names) });
}

export function isCutShort({ outcome }: Pick<Mark, 'outcome'>): boolean {
  return outcome?.is === 'stopped' || (outcome?.is === 'judged' && outcome.isStopped && outcome.summary.skipped > 0);
}
