// One collection's way through a run: each puzzle is searched, or carried over, and saved as a row.
import { refusal } from '../../core/formats/problem';
import { message } from '../../core/message';
import { solutionIn } from '../../core/puzzles/puzzle';
import { pagesOf, type CollectionSummary, type PartSummary } from '../parts';
import type { PuzzleInput } from '../read';
import type { Outcome } from '../request';
import { savedAnswersIn, type SavedAnswers } from '../saved-answers';
import type { Source } from '../source';
import { pause } from './pause';
import { RowsFile } from './rows-file';
import { brokenDown, searchOne, type Run, type Subject } from './run';
import type { Searches } from './searches';

/**
 * Resolves once every puzzle is handed over, so that the next file can follow at once. The file is read again now, so
 * that a folder of collections is never in memory at once. Never rejects.
 */
export async function solveCollection<File, Address>(
  file: File,
  run: Run<File, Address>,
  searches: Searches,
): Promise<{ ended: Promise<void> }> {
  const opened = await open(file, run, searches).catch(brokenDown);
  if (opened instanceof CollectionRun) return opened.start();
  const subject = { file };
  void run.listen({ is: 'queued', subject });
  void run.listen({ is: 'searched', subject, outcome: opened });
  return { ended: Promise.resolve(run.listen({ is: 'ended', file })) };
}

async function open<File, Address>(
  file: File,
  run: Run<File, Address>,
  searches: Searches,
): Promise<CollectionRun<File, Address> | Outcome> {
  const source = await run.files.open(file);
  if ('problem' in source) return { is: 'refused', problems: [source.problem] };
  const { collection, problems } = await source.ask('summary');
  if (!collection) return { is: 'refused', problems: [refusal(message('changedInRun', {}))] };
  const isSaved = run.files.solutionOf(file) !== undefined;
  const rows = isSaved ? await RowsFile.open(run, { ...run, file, source, collection, author: 'solver' }) : undefined;
  const bypassedAt = savedAnswersIn(await run.files.loadBypassed?.(file), collection);
  const carriedRows = rows?.before.isFromStoppedRun && !run.stop.aborted ? rows.before.counts.valid : undefined;
  void run.listen({ is: 'opened', file, source, collection, problems, carriedRows });
  return new CollectionRun({ file, source, collection, rows, bypassedAt }, run, searches);
}

interface CollectionFile<File, Address> {
  readonly file: File;
  readonly source: Source;
  readonly collection: CollectionSummary;
  /** Absent where nothing is saved. */
  readonly rows?: RowsFile<File, Address>;
  readonly bypassedAt: SavedAnswers;
}

/** `parts` are there only if the store may know something of them. */
interface Page {
  readonly inputs: readonly PuzzleInput[];
  readonly parts?: readonly PartSummary[];
}

class CollectionRun<File, Address> {
  private unsearched: number;
  private allSearched!: () => void;

  constructor(
    private readonly opened: CollectionFile<File, Address>,
    private readonly run: Run<File, Address>,
    private readonly searches: Searches,
  ) {
    this.unsearched = opened.collection.count;
  }

  async start(): Promise<{ ended: Promise<void> }> {
    const { file, collection, rows } = this.opened;
    const closed = new Promise<void>((resolve) => (this.allSearched = resolve)).then(() => rows?.close());
    const { reached, outcome } = await this.searchPages();
    // The rows that were cut short wait for the file to close, and the listener may be waiting for them.
    for (let index = reached; index < collection.count; index++) this.count(index, outcome);
    for (let index = reached; index < collection.count; index++) {
      const subject = { file, index };
      const room = this.run.listen({ is: 'queued', subject });
      void this.run.listen({ is: 'searched', subject, outcome });
      await room;
    }
    const ended = closed.then((saving) =>
      this.run.listen({ is: 'ended', file, saving, rows: rows && { lost: rows.lost, isComplete: rows.isComplete } }),
    );
    return { ended };
  }

  /** Says how many puzzles it has handed over, and what became of the rest. */
  private async searchPages(): Promise<{ reached: number; outcome: Outcome }> {
    const { stop } = this.run;
    let reached = 0;
    for (const { first, count } of pagesOf(this.opened.collection)) {
      if (stop.aborted) break;
      const page = await this.read(first, count).catch(brokenDown);
      if ('is' in page) return { reached, outcome: page };
      for (let offset = 0; offset < count && !stop.aborted; offset++) {
        const room = this.search(reached++, page.inputs[offset], page.parts?.[offset]) ?? this.searches.backlog();
        if (room) await room;
      }
      await pause();
    }
    return { reached, outcome: { is: 'skipped' } };
  }

  private async read(first: number, count: number): Promise<Page> {
    const { source, rows } = this.opened;
    const saved = rows?.before.rowsFrom(first, count) ?? Array<string>(count).fill('');
    const [inputs, parts] = await Promise.all([
      source.ask('partInputs', first, count),
      this.run.store.solutions ? source.ask('parts', first, saved) : undefined,
    ]);
    return { inputs, parts };
  }

  private search(index: number, input: PuzzleInput, part: PartSummary | undefined): Promise<void> | void {
    const { file, rows, bypassedAt } = this.opened;
    const { run } = this;
    const subject: Subject<File> = { file, index, puzzle: part?.puzzle };
    const room = run.listen({ is: 'queued', subject });
    const saved = solutionIn(part?.standing);
    const known = (part?.puzzle && run.store.solutions?.best(part.puzzle.key, saved)) ?? saved;
    const isCarriedOver = rows?.before.isCarriedOver(index) || undefined;
    const request = {
      puzzle: input,
      saved: part ? undefined : rows?.before.answerTo(index),
      bypassed: bypassedAt(index),
      isCarriedOver,
    };
    void searchOne(run, this.searches, subject, request, part && { problems: part.problems, known }).then((outcome) => {
      const rowSaving = outcome.is === 'solved' ? rows?.offer(index, outcome.solution, outcome.isCutShort) : undefined;
      void run.listen({ is: 'searched', subject, outcome, isCarriedOver, rowSaving });
      this.count(index, outcome);
    });
    return room;
  }

  private count(index: number, { is }: Outcome): void {
    if (is === 'skipped' || is === 'failed') this.opened.rows?.lack(index);
    if (--this.unsearched === 0) this.allSearched();
  }
}
