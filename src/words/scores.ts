// The table of scores, as the editor and the command both word it.
import type { Duel } from '../api/scoring/duel';
import type { Pairing, WhyNotScored } from '../api/scoring/pairing';
import { duelOf, type Score, type Scores, type Total } from '../api/scoring/scores';
import type { Message } from '../core/message';
import { costOf, gapOf } from '../core/puzzles/solution';
import { t } from './language';
import { describeMistake, describeStretch } from './losses';
import { grouped } from './numbers';
import { remarkOn } from './problems';
import { say } from './say';
import { describeBound, firstFew, puzzleName } from './table';
import type { Key } from './catalogue/catalogue';
import { asSentence } from './paragraph';

/** Each has its heading at `scoring.COLUMN`. */
export type ScoreColumn = 'puzzle' | 'answer' | 'status' | 'result' | 'best' | 'proof' | 'excess' | 'mistake';
export type ScoreCells = Readonly<Record<ScoreColumn, string>>;
export type NameOf<Address> = (address: Address) => string;

/** Beside a total. */
const COUNTED = ['optimal', 'wrong', 'unreadable', 'missing', 'ambiguous', 'unpaired', 'unchecked'] as const;

const SKIPPED: Record<WhyNotScored, Key> = {
  noPuzzle: 'table.skipped',
  isPuzzle: 'scoring.skippedPuzzles',
  noAnswer: 'scoring.skippedSources',
  unmatched: 'scoring.skippedUnmatched',
};

/** One puzzle needs no column for its name, and lakes none for the best. */
export function columnsOf({ rows, isOfOnePuzzle }: Scores<unknown>): ScoreColumn[] {
  const hasGrids = rows.some(({ of }) => of?.puzzle?.description.kind === 'grid');
  return [
    ...(isOfOnePuzzle ? [] : (['puzzle'] as const)),
    ...(['answer', 'status', 'result'] as const),
    ...(hasGrids ? (['best', 'proof', 'excess'] as const) : []),
    'mistake',
  ];
}

/** A row without a file goes by its set. */
export function scoreCells<Address>(score: Score<Address>, nameOf: NameOf<Address>, nameOfPuzzle = nameOf): ScoreCells {
  const { puzzle, of, set, answer, status, review, best, excess } = score;
  const { length, claimedDays } = review?.figures ?? {};
  const count = claimedDays ?? length;
  return {
    puzzle: puzzle === undefined ? '?' : puzzleName(nameOfPuzzle(puzzle), of?.index).trimStart(),
    answer: nameOf(answer ?? set),
    status: t(`scoring.${status}`),
    result: count === undefined ? '' : t(claimedDays === undefined ? 'common.moves' : 'common.days', { count }),
    ...comparisonCells(best?.kind === 'grid' ? { best: costOf(best), gap: gapOf(best), excess } : {}),
    mistake: describeRow(score, nameOf),
  };
}

export function scoreTotalCells<Address>(total: Total<Address>, nameOf: NameOf<Address>): ScoreCells {
  const { set, count, statuses, moves } = total;
  const { valid } = statuses;
  return {
    // Where columns are hidden, a sum with answers missing must not pass for a good score.
    puzzle: moves === undefined || valid === count ? t('table.total') : t('scoring.totalOf', { count: valid }),
    answer: set === undefined ? t('table.total') : nameOf(set),
    status: valid === count ? t('scoring.allValid') : t('scoring.someValid', { valid, count }),
    result: moves === undefined ? '' : t('common.moves', { count: moves }),
    ...comparisonCells(total),
    mistake: describeCounts(total).join(', '),
  };
}

/** An answer's first mistake, and then its warnings. */
export function describeRow<Address>(score: Score<Address>, nameOf: NameOf<Address>): string {
  return inSentences([describeFirstMistake(score, nameOf), ...describeWarnings(score)]);
}

/** Why an answer does not count, or where it lost the optimum or loses most, or else its first wasted move. */
export function describeFirstMistake<Address>(score: Score<Address>, nameOf: NameOf<Address>): string {
  const { status, rivals, fault, mistake, worstStretch, whyUnpaired } = score;
  if (whyUnpaired) return t(`scoring.${whyUnpaired}`);
  if (rivals && status === 'ambiguous')
    return t('scoring.rivals', { count: rivals.length, names: firstFew(rivals.map(nameOf)) });
  if (fault) return status === 'unchecked' ? `${t('scoring.brokenPuzzle')} ${remarkOn(fault)}` : remarkOn(fault);
  if (mistake) return describeMistake(mistake);
  return worstStretch ? describeStretch(worstStretch) : describeWaste(score);
}

/** Those that its first mistake does not tell. */
export function describeWarnings(score: Score<unknown>): string[] {
  const doubts = warningsOf(score).filter((warning) => wastedMoveIn(warning) === undefined);
  const waste = score.fault || score.mistake || score.worstStretch ? describeWaste(score) : '';
  return [...doubts.map(say), waste].filter((text) => text !== '');
}

/** A label that another text follows becomes a sentence. */
export function inSentences(texts: readonly string[]): string {
  const said = texts.filter((text) => text !== '');
  return said.map((text, at) => (at === said.length - 1 || /[.?]$/.test(text) ? text : asSentence(text))).join(' ');
}

/** A wasted move's reason is too long for a column, and is in the answer's check. */
function describeWaste(score: Score<unknown>): string {
  const move = warningsOf(score)
    .map(wastedMoveIn)
    .find((each) => each !== undefined);
  return move === undefined ? '' : t('scoring.wastedMove', { move });
}

function warningsOf({ review }: Score<unknown>): Message[] {
  return review?.problems.filter(({ severity }) => severity === 'warning').map(({ message }) => message) ?? [];
}

function wastedMoveIn({ code, args }: Message): number | undefined {
  return code === 'moveRepeats' || code === 'moveTouchesNothing' || code === 'moveAfterEnd' ? args.move : undefined;
}

/** "Valid: 44 of 46 answers. On the 21 grids that both solve, v2 takes 14 moves fewer than v1: …" */
export function describeScores<Address>(scores: Scores<Address>, nameOf: NameOf<Address>): string {
  const duel = duelOf(scores);
  return duel ? `${describeValid(scores)} ${describeDuel(duel, nameOf)}` : describeValid(scores);
}

function describeValid({ rows, totals }: Scores<unknown>): string {
  const counts = { valid: rows.filter(({ status }) => status === 'valid').length, count: rows.length };
  const [{ moves, excess, gap }] = totals;
  if (totals.length > 1 || moves === undefined) return t('scoring.summary', counts);
  if (!excess) return t('scoring.summaryWithMoves', { ...counts, moves });
  return t(gap === 0 ? 'scoring.summaryOverOptimum' : 'scoring.summaryOverBestFound', { ...counts, moves, excess });
}

export function describeDuel<Address>({ grids, leader, other }: Duel<Address>, nameOf: NameOf<Address>): string {
  return t('scoring.duel', {
    grids,
    leader: nameOf(leader.set),
    other: nameOf(other.set),
    lead: other.moves - leader.moves,
    wins: leader.wins,
    losses: other.wins,
  });
}

/** A sentence for each reason, which names the first few files. */
export function describeSkippedFiles<Address>({ skipped }: Pairing<Address>, nameOf: NameOf<Address>): string[] {
  return Object.entries(SKIPPED).flatMap(([reason, key]) => {
    const names = skipped.filter((each) => each.reason === reason).map(({ address }) => nameOf(address));
    return names.length > 0 ? t(key, { count: names.length, names: firstFew(names) }) : [];
  });
}

function comparisonCells({
  best,
  gap,
  excess,
}: Pick<Total<unknown>, 'best' | 'gap' | 'excess'>): Pick<ScoreCells, 'best' | 'proof' | 'excess'> {
  return {
    best: best === undefined ? '' : grouped(best),
    proof: best === undefined || gap === undefined ? '' : describeBound(best, gap),
    excess: excess === undefined ? '' : excess === 0 ? '0' : `+${grouped(excess)}`,
  };
}

/** "12 optimal", "1 missing" */
function describeCounts({ optimal, statuses }: Total<unknown>): string[] {
  const counts = { optimal, ...statuses };
  return COUNTED.filter((what) => counts[what] > 0).map((what) => t(`scoring.${what}Count`, { count: counts[what] }));
}
