// Scores as a table for people, or as lines of JSON.
import { check } from '../../api/check';
import type { Pairing } from '../../api/scoring/pairing';
import type { Score, Scores } from '../../api/scoring/scores';
import { RELEASED_KIND } from '../../core/kind';
import { boundOf, costOf } from '../../core/puzzles/solution';
import { remarkOn } from '../../words/json';
import { inEnglish, t } from '../../words/language';
import { say } from '../../words/say';
import { columnsOf, describeScores, scoreCells, scoreTotalCells } from '../../words/scores';
import type { ScoreCells, ScoreColumn } from '../../words/scores';
import { linesOfTable } from '../printing/columns';
import type { Terminal } from '../printing/terminal';

const FIGURES: readonly ScoreColumn[] = ['result', 'best', 'excess'];

export async function printAsTable(terminal: Terminal, scores: Scores<string>): Promise<void> {
  const columns = columnsOf(scores);
  // A puzzle is named on the first of its rows, which sets each group of answers apart.
  const rows = scores.rows.map((row, at) => {
    const cells = scoreCells(row, String);
    return row.of && row.of === scores.rows[at - 1]?.of ? { ...cells, puzzle: '' } : cells;
  });
  const totals = scores.totals.map((total) => scoreTotalCells(total, String));
  const headings = Object.fromEntries(columns.map((column) => [column, t(`scoring.${column}`)])) as ScoreCells;
  const lines = linesOfTable(columns, headings, [rows, totals], FIGURES);
  await printAll(terminal, [...lines, '', describeScores(scores, String)]);
}

export async function printAsJson(terminal: Terminal, scores: Scores<string>, pairing: Pairing<string>): Promise<void> {
  const lines = inEnglish(() => [...scores.rows.map(fieldsOf), { summary: summaryOf(scores, pairing) }]);
  await printAll(
    terminal,
    lines.map((fields) => JSON.stringify(fields)),
  );
}

function summaryOf({ totals, problems }: Scores<string>, { skipped }: Pairing<string>): object {
  return {
    totals: totals.map(({ set, count, statuses, ...figures }) => ({ set, count, ...statuses, ...figures })),
    problems: problems.map(({ file, problem }) => ({ file, ...remarkOn(problem) })),
    skipped: skipped.map(({ address, reason }) => ({ file: address, reason })),
  };
}

/** Those that a single check has too mean the same here. */
function fieldsOf(score: Score<string>): object {
  const { of, status, review, fault, mistake, losses } = score;
  const best = score.best?.kind === 'grid' ? score.best : undefined;
  const checked = review && check(review, best);
  return {
    file: score.puzzle,
    index: of?.index,
    set: score.set,
    solutionFile: score.answer,
    candidates: score.rivals,
    kind: of?.puzzle && RELEASED_KIND[of.puzzle.description.kind],
    status,
    reason: score.whyUnpaired,
    valid: status === 'valid',
    ...review?.figures,
    best: best && costOf(best),
    lowerBound: best && boundOf(best),
    optimal: checked?.isOptimal,
    excess: score.excess,
    mistake,
    losses,
    worstStretch: score.worstStretch,
    problems: review?.problems.map(remarkOn) ?? [],
    error: status === 'unchecked' && fault ? { ...remarkOn(fault), severity: undefined } : undefined,
    verdict: checked && say(checked.verdict),
  };
}

async function printAll(terminal: Terminal, lines: readonly string[]): Promise<void> {
  for (const line of lines) {
    terminal.print(line);
    await terminal.backlog();
  }
}
