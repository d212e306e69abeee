import { commonFolder, pathFrom } from '../../api/paths';
import type { Chosen, Addresses } from '../../api/scoring/files';
import type { Score, Scores, Status } from '../../api/scoring/scores';
import { costOf, gapOf } from '../../core/puzzles/solution';
import type { ShownRow } from '../../webview/results/messages';
import { describeUnreadable } from '../../words/folders';
import { t } from '../../words/language';
import { locate } from '../../words/problems';
import { say } from '../../words/say';
import { columnsOf, describeFirstMistake, describeScores, describeSkippedFiles } from '../../words/scores';
import { describeWarnings, inSentences, scoreCells, scoreTotalCells } from '../../words/scores';
import { type NameOf, type ScoreCells, type ScoreColumn } from '../../words/scores';
import type { Scoreboard } from '../model/scoreboard';
import type { TrackedFile } from '../model/tracked-files';
import type { Action, Notice } from '../workbench/notice';
import type { Table, TableState } from '../workbench/table-panel';

/** A collection can have a doubt about each of its puzzles. */
const MOST_PROBLEMS_TOLD = 3;

/** Each verdict's icon, in the order in which the column sorts them. */
const STATES: Record<Status, ShownRow['state']> = {
  valid: 'valid',
  missing: 'missing',
  ambiguous: 'warning',
  unpaired: 'warning',
  unchecked: 'warning',
  unreadable: 'error',
  wrong: 'error',
};

export interface ScoreActions {
  of(table: ScoreTable, scores: Scores<TrackedFile>): Action[];
  open(score: Score<TrackedFile>, keepsFocus: boolean): Promise<Notice | void>;
}

/** A scoreboard in the words and columns of the page. */
export class ScoreTable implements Table {
  readonly onDidChange: Table['onDidChange'];

  constructor(
    readonly board: Scoreboard,
    private readonly pathOf: Addresses<TrackedFile>['pathOf'],
    private readonly actions: ScoreActions,
  ) {
    this.onDidChange = board.onDidChange;
  }

  title(): string {
    return this.board.selection.puzzles.address.name;
  }

  /** Names files from the folder that holds all that was chosen, wherever that is now. */
  names(): NameOf<TrackedFile> {
    const { puzzles, answers } = this.board.selection;
    return this.namesAmong([puzzles, ...answers]);
  }

  /** How the search stands, or else what the scores come to. */
  summary(scores = this.board.scores()): string {
    const { breakdown, reading, search } = this.board;
    if (search) return t('answers.progress', { stage: search.stage, done: search.done, count: search.count });
    if (!scores) return reading ? t('answers.progress', { stage: 'reading', ...reading }) : t('answers.reading');
    return `${describeScores(scores, this.names())}${breakdown ? ` ${say(breakdown)}` : ''}`;
  }

  now(): TableState {
    const { search, reading = { done: 0, count: 1 } } = this.board;
    const { puzzles, answers } = this.board.selection;
    const [scores, nameOf] = [this.board.scores(), this.namesAmong(answers)];
    // The title names a collection, so its rows need only their numbers.
    const nameOfPuzzle = puzzles.isFolder ? this.namesAmong([puzzles]) : (): string => '';
    const { rows = [], totals = [] } = scores ?? {};
    const [first, ...others]: ScoreColumn[] = scores ? columnsOf(scores) : ['answer'];
    const named = (cells: ScoreCells): ShownRow['cells'] => ({ ...cells, name: cells[first] });
    return {
      summary: this.summary(scores),
      progress: search ? search.done / search.count : scores ? undefined : reading.done / Math.max(1, reading.count),
      actions: scores ? this.actions.of(this, scores) : [],
      columns: [
        { id: 'name', heading: t(`scoring.${first}`) },
        ...others.map((id) => ({ id, heading: t(`scoring.${id}`) })),
      ],
      rowCount: rows.length,
      row: (index) => {
        const score = rows[index];
        const cells = named(scoreCells(score, nameOf, nameOfPuzzle));
        const set = score.of ? index % totals.length : totals.length;
        const isRunning = score.of && search?.running.has(score.of);
        return toShown(score, index, { ...cells, mistake: describeFirstMistake(score, nameOf) }, { set, isRunning });
      },
      remedies: () => [],
      open: (index, keepsFocus) => this.actions.open(rows[index], keepsFocus),
      totals: totals.map((total) => named(scoreTotalCells(total, nameOf))),
      footnote: scores ? this.footnote(scores) : '',
    };
  }

  dispose(): void {
    this.board.dispose();
  }

  /** A column of names leaves out the folder that they all share. */
  private namesAmong(chosen: readonly Chosen<TrackedFile>[]): NameOf<TrackedFile> {
    const paths = chosen.map(({ address }) => this.pathOf(address));
    const root = chosen.length === 1 ? paths[0] : commonFolder(paths);
    return (file) => pathFrom(root, this.pathOf(file));
  }

  private footnote({ problems }: Scores<TrackedFile>): string {
    const [{ pairing }, nameOf] = [this.board, this.names()];
    return [
      ...(pairing?.unreadable.map(({ address, error }) => describeUnreadable(nameOf(address), error)) ?? []),
      ...problems.slice(0, MOST_PROBLEMS_TOLD).map(({ file, problem }) => locate({ name: nameOf(file) }, problem)),
      ...(pairing ? describeSkippedFiles(pairing, nameOf) : []),
    ].join('\n');
  }
}

function toShown(
  score: Score<TrackedFile>,
  index: number,
  cells: ShownRow['cells'],
  { set, isRunning }: { readonly set: number; readonly isRunning?: boolean },
): ShownRow {
  const row = { index, cells, figures: figuresOf(score, set), remedies: [] };
  const warnings = describeWarnings(score);
  if (score.status === 'valid')
    return {
      ...row,
      remark: inSentences(warnings) || undefined,
      state: isRunning ? 'solving' : score.isOptimal ? 'optimal' : 'valid',
      needsAttention: false,
    };
  // A fault is a whole sentence, so it goes below its row.
  const remark = inSentences([cells.mistake, ...warnings]) || undefined;
  return { ...row, cells: { ...cells, mistake: '' }, remark, state: STATES[score.status], needsAttention: true };
}

function figuresOf(score: Score<TrackedFile>, set: number): ShownRow['figures'] {
  const { status, review, best, excess, mistake, worstStretch } = score;
  return {
    // The first click puts the largest first, and that should be the first set.
    answer: -set,
    status: Object.keys(STATES).indexOf(status),
    result: review?.figures.length ?? review?.figures.claimedDays,
    best: best && costOf(best),
    proof: best && gapOf(best),
    excess,
    mistake: (mistake ?? worstStretch)?.move,
  };
}
