// The table of scores for a spreadsheet: a row for each answer.
import { CSV_COLUMNS } from '../api/scoring/csv-columns';
import type { Score } from '../api/scoring/scores';
import { boundOf, costOf } from '../core/puzzles/solution';
import { asCsv, type CsvValue } from './csv';
import { inEnglish } from './language';
import { describeRow, type NameOf } from './scores';

/** It has no totals, which would be summed with the rest. */
export function scoresAsCsv<Address>(rows: readonly Score<Address>[], nameOf: NameOf<Address>): string {
  const records = inEnglish(() => rows.map((row) => recordOf(row, nameOf)));
  return asCsv(CSV_COLUMNS, records);
}

function recordOf<Address>(
  score: Score<Address>,
  nameOf: NameOf<Address>,
): Record<(typeof CSV_COLUMNS)[number], CsvValue> {
  const { puzzle, of, set, answer, status, review, moves, excess, mistake } = score;
  const best = score.best?.kind === 'grid' ? score.best : undefined;
  return {
    puzzle: puzzle && nameOf(puzzle),
    index: of?.index,
    set: nameOf(set),
    answer: answer && nameOf(answer),
    status,
    moves,
    best: best && costOf(best),
    lower_bound: best && boundOf(best),
    excess,
    days: review?.figures.days,
    claimed_days: review?.figures.claimedDays,
    mistake_move: mistake?.move,
    remark: describeRow(score, nameOf),
  };
}
