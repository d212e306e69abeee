// From answers that have been replayed to their lines of output, by way of a search for something shorter.
import { check } from '../../api/check';
import { Searches } from '../../api/engine/searches';
import type { PuzzleInput } from '../../api/read';
import type { Outcome } from '../../api/request';
import type { SavedAnswers } from '../../api/saved-answers';
import type { Problem } from '../../core/formats/problem';
import type { Review } from '../../core/puzzles/review';
import type { Solution } from '../../core/puzzles/solution';
import { checkFields } from '../../words/json';
import { t } from '../../words/language';
import { say } from '../../words/say';
import { puzzleName } from '../../words/table';
import { searchSettingsOf, type SearchOptions } from '../options';
import { jsonLine } from '../printing/json-line';
import { PrintQueue } from '../printing/print-queue';
import { Progress } from '../printing/progress';
import { withoutRepeatedNotes } from '../printing/repeated-notes';
import { reportAsJson, tellRemarks } from '../printing/report';
import { refused } from '../printing/result';
import { stopOnSignals } from '../signals';
import type { Terminal } from '../printing/terminal';

export interface CheckOptions extends SearchOptions {
  readonly json?: boolean;
}

/** The two files of a check. */
export interface CheckedFiles {
  readonly file: string;
  readonly solutionFile: string;
  /** From reading the puzzle's file. They have been told already. */
  readonly problems: readonly Problem[];
  /** Of its puzzles. */
  readonly count: number;
  readonly savedAt: SavedAnswers;
}

export interface ReplayedAnswer {
  readonly input: PuzzleInput;
  readonly kind: Solution['kind'];
  readonly answer: string;
  readonly review: Review;
  /** Present in a collection. */
  readonly row?: {
    /** From 1. */
    readonly index: number;
    readonly puzzleProblems: readonly Problem[];
    /** Moves a problem in `answer` to its place in the file. */
    place(problem: Problem): Problem;
  };
}

/** Prints a line for each answer, in order. The verdict of the replay stands even if the search is stopped or breaks down. */
export class Checker {
  private readonly searches: Searches;
  private readonly queue: PrintQueue;
  private readonly progress: Progress;
  private readonly isNews = withoutRepeatedNotes();

  constructor(
    private readonly files: CheckedFiles,
    private readonly options: CheckOptions,
    private readonly terminal: Terminal,
    stopping: AbortController,
  ) {
    this.searches = new Searches(searchSettingsOf(options, stopping.signal));
    this.queue = new PrintQueue(terminal, stopping.signal);
    this.progress = new Progress(terminal, files.count);
    stopOnSignals(() => stopping.abort());
  }

  /** Resolves when there is room for the next. */
  async add(replayed: ReplayedAnswer): Promise<void> {
    this.queue.push(this.search(replayed).then((outcome) => () => this.print(replayed, outcome)));
    await this.searches.backlog();
    await this.queue.backlog();
  }

  /** For a puzzle of a collection that cannot be read. */
  async addBroken(index: number, problems: readonly Problem[]): Promise<void> {
    const { terminal, files } = this;
    const result = { ...refused(files.file, problems), index };
    this.progress.finished(puzzleName(files.file, index));
    this.queue.push(() => {
      if (this.options.json) return reportAsJson(terminal, result);
      tellRemarks(terminal, result);
      this.printVerdict(index, t('printing.notChecked'));
    });
    await this.queue.backlog();
  }

  /** `whole` is the review of a collection's file of answers. */
  async end(whole?: Review): Promise<void> {
    const { solutionFile } = this.files;
    await Promise.all([this.searches.close(), this.queue.flushed()]);
    this.progress.end();
    if (!whole) return;
    tellRemarks(this.terminal, { file: solutionFile, remarks: whole.problems });
    if (!this.options.json) this.printVerdict(undefined, say(whole.verdict));
  }

  private async search({ input, answer, review, row }: ReplayedAnswer): Promise<Outcome | undefined> {
    const name = puzzleName(this.files.file, row?.index);
    const improved = (best: Solution): void => this.progress.improved(name, best);
    const request = { puzzle: input, answer, saved: this.files.savedAt((row?.index ?? 1) - 1) };
    const outcome = review.mayBeBeaten ? await this.searches.solve(request, improved) : undefined;
    this.progress.finished(name);
    return outcome;
  }

  private print({ kind, review, row }: ReplayedAnswer, outcome: Outcome | undefined): void {
    const { terminal } = this;
    const { file, solutionFile } = this.files;
    const index = row?.index;
    if (outcome?.is === 'failed') terminal.tell(`${puzzleName(file, index)}: warning: ${say(outcome.reason)}`);
    const ownProblems = row?.puzzleProblems ?? [];
    const { problems, verdict } = check(review, outcome?.is === 'solved' ? outcome.solution : undefined, outcome);
    tellRemarks(terminal, { file, index, remarks: ownProblems.filter(this.isNews) });
    tellRemarks(terminal, { file: solutionFile, index, remarks: row ? problems.map(row.place) : problems });
    if (!this.options.json) return this.printVerdict(index, say(verdict));
    const puzzleProblems = [...this.files.problems, ...ownProblems];
    terminal.print(
      jsonLine(() => ({
        file,
        index,
        solutionFile,
        ...checkFields(kind, review, outcome, puzzleProblems, row?.place),
      })),
    );
  }

  private printVerdict(index: number | undefined, text: string): void {
    this.terminal.print(t('common.inFile', { name: puzzleName(this.files.solutionFile, index), text }));
  }
}
