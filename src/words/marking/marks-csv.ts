// The marks for a spreadsheet: a line for each program.
import type { Mark, Marks } from '../../api/marking/marks';
import { asCsv, type CsvValue } from '../csv';
import { inEnglish } from '../language';
import { describeFault } from './marks';

export function marksAsCsv(marks: Marks): string {
  const records = inEnglish(() => marks.all().map(recordOf));
  return asCsv(Object.keys(records[0]), records);
}

function recordOf(mark: Mark): Record<string, CsvValue> {
  const { entrant, verdict, passed, count, results, groups, seconds, megabytes, total } = mark;
  const shares = [...groups].flatMap(([group, share]): [string, number][] => [
    [`${group}_passed`, share.passed],
    [`${group}_cases`, share.count],
  ]);
  return {
    program: entrant.name,
    verdict,
    passed,
    cases: count,
    not_run: count - results.size,
    ...Object.fromEntries(shares),
    seconds: seconds && Number(seconds.toFixed(3)),
    megabytes: megabytes && Math.ceil(megabytes),
    grids: total?.grids,
    moves: total?.moves,
    best: total?.best,
    excess: total && total.moves - total.best,
    remark: describeFault(mark, 'options'),
  };
}
