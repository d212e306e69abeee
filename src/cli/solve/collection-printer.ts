import type { RowSaving } from '../../api/engine/rows-file';
import type { RunEvent } from '../../api/engine/run';
import type { Problem } from '../../core/formats/problem';
import { t } from '../../words/language';
import { anError, aNote, type Remark } from '../printing/remark';
import { withoutRepeatedNotes } from '../printing/repeated-notes';
import type { Report } from '../printing/report';
import { NOT_REACHED, resultOf, type Result } from '../printing/result';
import type { SolveInput } from './files';
import type { SolutionPath } from './solution-path';
import { errorIn, notesOn, savedIn } from './saving';

export type Event<Is> = Extract<RunEvent<SolveInput, SolutionPath>, { is: Is }>;

const CUT_SHORT = aNote(() => t('printing.cutShort'));

/** Prints one collection's puzzles, and what concerns them all only once. */
export class CollectionPrinter {
  readonly count: number;
  private readonly file: string;
  private readonly problems: readonly Problem[];
  private readonly isNews = withoutRepeatedNotes();
  /** The first error in saving. */
  private error?: Remark;
  /** The write that set the old file aside. It has to be told, whatever comes of later ones. */
  private settingAside?: RowSaving<SolutionPath>;
  /** Puzzles that a stop has left for the next run. */
  private left = 0;

  constructor(
    private readonly opened: Event<'opened'>,
    private readonly report: Report,
  ) {
    this.file = opened.file.file;
    this.count = opened.collection.count;
    this.problems = opened.problems;
  }

  begin(): void {
    this.report.tell({ file: this.file, remarks: this.problems });
  }

  /** A warning about the file puts every puzzle in doubt, so each has it. The notes go with the first. */
  print(index: number, searched: Event<'searched'>, saving: RowSaving<SolutionPath> | undefined): void {
    const result = this.resultOf(searched, saving);
    if (result.sharedError === NOT_REACHED || saving?.is === 'withheld') this.left++;
    else this.error ??= result.sharedError;
    if (saving?.is === 'written' && saving.setAsideAs) this.settingAside = saving;
    const shared = this.problems.filter(({ severity }) => index === 0 || severity === 'warning');
    const own = result.problems ?? [];
    const remarks = result.remarks.filter(
      (remark) => !own.some((problem) => problem === remark) || this.isNews(remark),
    );
    this.report.add({ index: index + 1, ...result, remarks, problems: [...shared, ...own] });
  }

  end({ saving, rows }: Event<'ended'>): void {
    const { file, error, left, count } = this;
    const stop = anError(() =>
      t('solving.stopped', { left, count, canContinue: rows?.isComplete === false && !error }),
    );
    const remarks = [...notesOn(this.settingAside ?? saving, rows?.lost), ...(error ? [error] : [])];
    this.report.tell({ file, remarks: left > 0 ? [...remarks, stop] : remarks });
  }

  private resultOf({ outcome, isCarriedOver }: Event<'searched'>, saving: RowSaving<SolutionPath> | undefined): Result {
    if (outcome.is === 'skipped') return { file: this.file, remarks: [], sharedError: NOT_REACHED };
    const result = resultOf(this.file, outcome);
    if (outcome.is !== 'solved') return result;
    if (saving?.is === 'withheld') return { ...result, remarks: [...result.remarks, CUT_SHORT] };
    const sharedError = errorIn(saving, this.opened.file.destination);
    return { isCarriedOver, saved: savedIn(saving), sharedError, ...result };
  }
}
