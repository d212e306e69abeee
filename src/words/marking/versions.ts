// Where two programs differ.
import type { CaseResult, Marks } from '../../api/marking/marks';
import { comparisonOf } from '../../api/marking/versions';
import { idOf } from '../../core/judge/case';
import { t } from '../language';
import { describeMistake, describeStretch } from '../losses';
import { inSeconds } from '../numbers';
import { describeDuel } from '../scores';

const MOST_LISTED = 10;

/** A sentence or a case on each line. Empty unless there are exactly two programs. */
export function describeVersions(marks: Marks): string[] {
  const comparison = comparisonOf(marks.all());
  if (!comparison) return [];
  const { shared, differences, duel, seconds } = comparison;
  const [first, second] = marks.entrants.map(({ label }) => label);
  const cases = differences.slice(0, MOST_LISTED).map(({ index, results }) => {
    const [firstResult, secondResult] = results.map(describeResult);
    return `  ${t('marking.difference', { name: idOf(marks.cases[index]), first, firstResult, second, secondResult })}`;
  });
  const times = seconds?.map(inSeconds);
  const lines = [
    duel && describeDuel(duel, ({ entrant }) => entrant.label),
    times && t('marking.times', { first, firstTime: times[0], second, secondTime: times[1] }),
    describeDifferences(differences.length, shared),
  ];
  return [...lines.filter((line) => line !== undefined), ...cases];
}

function describeDifferences(count: number, shared: number): string {
  if (count === 0) return t('marking.noDifference', { shared });
  return t(count > MOST_LISTED ? 'marking.largestDifferences' : 'marking.differences', {
    count,
    shared,
    listed: MOST_LISTED,
  });
}

function describeResult({ verdict, moves, mistake, stretch }: CaseResult): string {
  if (moves === undefined) return t(`verdicts.${verdict}`);
  const length = t('common.moves', { count: moves });
  const result = verdict === 'format' ? t('marking.withNote', { result: length, note: t('verdicts.format') }) : length;
  const note = mistake ? describeMistake(mistake) : stretch && describeStretch(stretch);
  return note ? t('marking.withNote', { result, note }) : result;
}
