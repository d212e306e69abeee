// What a collection's solution file holds before a run, and so which puzzles the run has to search.
import type { Standing } from '../../core/puzzles/puzzle';
import { decode } from '../decode';
import { pagesOf, type CollectionSummary } from '../parts';
import { answerIn, readRows } from '../rows';
import type { ExistingFile } from '../save';
import { sourceOnThisThread, type Source } from '../source';
import { otherStartOf, type SolutionFile } from './examine';
import { pause } from './pause';

/** A row is `untried` if it is empty or its puzzle is broken. */
type RowStanding = Standing['is'] | 'untried';

const NOT_VALID = { untried: -1, wrong: -2, foreign: -3 } as const;

export class SavedRows {
  /** Without those beyond the last puzzle. There are none if they are for another start cell, even if some fit this one. */
  rows: readonly string[] = [];
  extra = 0;
  readonly counts = { valid: 0, wrong: 0, foreign: 0 };
  /** The whole file, as the rule for saving sees it. */
  existing?: ExistingFile;
  /** We wrote it as a complete file, with rows that were cut short. Puzzles may have been added or fixed since. */
  isCutShort = false;
  /** For each puzzle, the cost of its row, or one of `NOT_VALID`. */
  private readonly costs: Int32Array;
  private lacksRows = false;

  private constructor(private readonly collection: CollectionSummary) {
    this.costs = new Int32Array(collection.count).fill(NOT_VALID.untried);
  }

  /** Replays every row. After a stop, nothing may be saved by what it returns. */
  static async read(
    source: Source,
    collection: CollectionSummary,
    file: SolutionFile,
    stop?: AbortSignal,
  ): Promise<SavedRows> {
    const saved = new SavedRows(collection);
    const otherUse = await otherStartOf(source, file);
    saved.existing = otherUse ? { ...file.existing, otherUse, mayBeGrid: await mayBeGrid(file) } : file.existing;
    if (file.content === undefined || otherUse) return saved;
    saved.isCutShort = file.origin?.isCutShort ?? false;
    const rows = readRows(decode(file.content), collection.kind);
    saved.rows = rows.slice(0, collection.count);
    saved.extra = rows.length - saved.rows.length;
    for (const { first, count } of pagesOf(collection)) {
      if (stop?.aborted) break;
      await saved.examine(source, first, count);
      await pause();
    }
    const standing = { is: saved.counts.foreign > 0 ? 'foreign' : 'wrong' } as const;
    const faulty = saved.counts.wrong + saved.extra;
    const isInDoubt = faulty > 0 && (await mayBeGrid(file, faulty > saved.counts.valid));
    saved.existing = { ...file.existing, standing, mayBeGrid: isInDoubt };
    return saved;
  }

  rowsFrom(first: number, count: number): string[] {
    return Array.from({ length: count }, (_, offset) => this.rows[first + offset] ?? '');
  }

  /** Nothing unless the row is valid. */
  answerTo(index: number): string | undefined {
    return this.costs[index] >= 0 ? answerIn(this.rows[index], this.collection.kind) : undefined;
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
   * Beside a wrong row they may be valid only by chance, and a player's have never been searched.
   */
  get isFromStoppedRun(): boolean {
    const { valid, wrong, foreign } = this.counts;
    const isSearched = !this.isCutShort && this.existing?.author !== 'player';
    return this.lacksRows && valid > 0 && wrong + foreign + this.extra === 0 && isSearched;
  }

  isCarriedOver(index: number): boolean {
    return this.isFromStoppedRun && this.costs[index] >= 0;
  }

  private async examine(source: Source, first: number, count: number): Promise<void> {
    if (this.lacksRows && first >= this.rows.length) return;
    for (const [offset, cost] of (await source.ask('rowCosts', first, this.rowsFrom(first, count))).entries()) {
      if (cost === 'missing') this.lacksRows = true;
      if (cost === 'missing' || cost === 'unchecked') continue;
      this.costs[first + offset] = typeof cost === 'number' ? cost : NOT_VALID[cost];
      // The empty row of a grid of one colour shows no work done.
      if (cost !== 0 || this.rows[first + offset]?.trim()) this.counts[typeof cost === 'number' ? 'valid' : cost]++;
    }
  }
}

/** A grid's rows read as answers too, and may fit by chance, so the file's name matters. */
async function mayBeGrid({ content = '', origin, isNamedSo }: SolutionFile, isMostlyWrong = false): Promise<boolean> {
  if (origin || isNamedSo) return false;
  if (isMostlyWrong) return true;
  const { puzzle, collection, readings } = await sourceOnThisThread({ content }).ask('summary');
  return (puzzle ?? collection ?? readings) !== undefined;
}
