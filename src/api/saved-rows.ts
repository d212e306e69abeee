// What a collection's solution file holds before a run, and so which puzzles the run has to search.
import { NAMED_STARTS } from '../core/formats/start';
import type { Standing } from '../core/puzzles/puzzle';
import { costOf } from '../core/puzzles/solution';
import { openPuzzle, type OpenedCollection } from './read';
import { answerIn, readRows } from './rows';
import { findOtherStart, type ExistingFile } from './save';

/** A row is `untried` if it is empty or its puzzle is broken. */
type RowStanding = Standing['is'] | 'untried';

const NOT_VALID = { untried: -1, wrong: -2, foreign: -3 } as const;
/** A row can solve its grid from another start cell by chance, so several have to agree. */
const ROWS_TRIED_FROM_OTHER_STARTS = 8;

export class SavedRows {
  /** Without those beyond the last puzzle. */
  readonly rows: readonly string[];
  readonly extra: number;
  readonly counts = { valid: 0, wrong: 0, foreign: 0 };
  /** For each puzzle, the cost of its row, or one of `NOT_VALID`. */
  private readonly costs: Int32Array;
  private lacksRows = false;
  private otherStarts: readonly string[] = NAMED_STARTS;

  constructor(
    private readonly collection: OpenedCollection,
    private readonly text: string,
  ) {
    const rows = readRows(text, collection.kind);
    this.rows = rows.slice(0, collection.count);
    this.extra = rows.length - this.rows.length;
    this.costs = new Int32Array(collection.count).fill(NOT_VALID.untried);
  }

  /** Replays one row. Each has to be examined once before anything is asked, and the caller may pause in between. */
  examine(index: number): void {
    const isEmpty = (this.rows[index] ?? '').trim() === '';
    if (isEmpty && this.lacksRows) return;
    const { puzzle } = openPuzzle(this.collection.part(index));
    if (!puzzle) return;
    const answer = this.answerTo(index);
    const standing = puzzle.standingOf(answer);
    if (standing.is === 'valid') this.costs[index] = costOf(standing.solution);
    if (isEmpty) return void (this.lacksRows = standing.is !== 'valid');
    this.counts[standing.is]++;
    if (standing.is !== 'valid') this.costs[index] = NOT_VALID[standing.is];
    if (standing.is === 'wrong' && this.counts.wrong <= ROWS_TRIED_FROM_OTHER_STARTS)
      this.otherStarts = this.otherStarts.filter((start) => findOtherStart(puzzle, answer, [start]));
  }

  answerTo(index: number): string {
    return answerIn(this.rows[index], this.collection.kind);
  }

  standingOf(index: number): RowStanding {
    const cost = this.costs[index];
    if (cost >= 0) return 'valid';
    return cost === NOT_VALID.wrong ? 'wrong' : cost === NOT_VALID.foreign ? 'foreign' : 'untried';
  }

  /** Whether the row is valid, and costs no more than this. */
  isAsGoodAs(index: number, cost: number): boolean {
    return this.costs[index] >= 0 && this.costs[index] <= cost;
  }

  /**
   * Whether this is what a stopped run leaves: valid rows and empty ones. Its valid rows then need no search.
   * Beside a wrong row they may be valid only by chance, as when the start cell has changed.
   */
  get isFromStoppedRun(): boolean {
    const { valid, wrong, foreign } = this.counts;
    return this.lacksRows && valid > 0 && wrong + foreign + this.extra === 0;
  }

  /** The start cell from which the wrong rows are right, if there is one. */
  get otherStart(): string | undefined {
    return this.counts.wrong > 0 ? this.otherStarts[0] : undefined;
  }

  /** The whole file, as the rule for saving sees it. A grid's rows read as answers too, so its name matters. */
  asFile(hasSolutionName: boolean): ExistingFile {
    const { valid, wrong, foreign } = this.counts;
    const faulty = wrong + this.extra;
    const isInDoubt = !hasSolutionName && faulty > 0 && this.otherStart === undefined;
    return {
      standing: { is: foreign > 0 ? 'foreign' : 'wrong' },
      mayBeGrid: isInDoubt && (faulty > valid || this.readsAsPuzzle()),
    };
  }

  private readsAsPuzzle(): boolean {
    const { puzzle, collection } = openPuzzle({ content: this.text });
    return (puzzle ?? collection) !== undefined;
  }
}
