import type { RunEvent } from '../../api/engine/run';
import type { Outcome } from '../../api/request';
import { t } from '../../words/language';
import { puzzleName } from '../../words/table';
import { PrintQueue, type Printing } from '../printing/print-queue';
import { Progress } from '../printing/progress';
import { aNote } from '../printing/remark';
import { tellRemarks } from '../printing/report';
import { failure, resultOf, type Result } from '../printing/result';
import type { Terminal } from '../printing/terminal';
import { CollectionPrinter, type Event } from './collection-printer';
import type { SolveInput } from './files';
import type { Output } from './output';
import type { SolutionPath } from './solution-path';
import { errorIn, notesOn, savedIn } from './saving';

/** Prints a run's events. They come as puzzles are solved, and the output is in the order of the inputs. */
export class Printer {
  private readonly queue: PrintQueue;
  private readonly progress: Progress;
  private readonly outcomes = new Map<SolveInput, Outcome>();
  /** Of the single puzzles that have ended and wait for an earlier input. */
  private readonly results = new Map<SolveInput, Result>();
  private readonly collections = new Map<SolveInput, CollectionPrinter>();
  /** Fills the place in the queue that is kept for a puzzle of a collection, or for its end. */
  private readonly places = new Map<object, (printing: Printing | Promise<Printing>) => void>();
  /** The longest name of a puzzle in each collection. */
  private readonly names: string[] = [];
  /** The first input that is not wholly in the queue. */
  private next = 0;

  constructor(
    private readonly inputs: readonly SolveInput[],
    private readonly output: Output,
    private readonly terminal: Terminal,
    stop: AbortSignal,
  ) {
    this.queue = new PrintQueue(terminal, stop);
    this.progress = new Progress(terminal, inputs.filter(({ error }) => !error).length);
    for (const input of inputs) if (input.error) this.results.set(input, failure(input.file, input.error));
    this.queueResults();
  }

  readonly listen = (event: RunEvent<SolveInput, SolutionPath>): Promise<void> | void => {
    switch (event.is) {
      case 'collection':
        this.names.push(puzzleName(event.file.file, event.count));
        return this.progress.expand(event.count);
      case 'opened':
        return this.open(event);
      case 'queued':
        return this.keepPlace(event);
      case 'improved':
        return this.progress.improved(nameOf(event), event.solution);
      case 'searched':
        return this.note(event);
      case 'ended':
        return this.end(event);
    }
  };

  async finish(): Promise<void> {
    await this.queue.flushed();
    this.progress.end();
    this.output.end();
  }

  private open(opened: Event<'opened'>): void {
    const { output, queue, terminal } = this;
    const { file, destination } = opened.file;
    const printer = new CollectionPrinter(opened, output);
    const names = this.names.splice(0);
    this.collections.set(opened.file, printer);
    const { carriedRows } = opened;
    if (carriedRows && destination.to === 'file') {
      const note = aNote(() =>
        t('solving.carryingOn', { file: destination.address.file, done: carriedRows, count: printer.count }),
      );
      tellRemarks(terminal, { file, remarks: [note] });
    }
    queue.push(() => {
      output.expectNames(names);
      output.expectCollection(file, opened.collection.kind);
      printer.begin();
    });
  }

  private keepPlace({ subject }: Event<'queued'>): Promise<void> | undefined {
    const { file, index } = subject;
    const keep = (key: object): void => this.queue.push(new Promise((fill) => this.places.set(key, fill)));
    if (index === undefined) return undefined;
    keep(subject);
    if (index + 1 === this.collections.get(file)?.count) {
      keep(file);
      this.next++;
      this.queueResults();
    }
    return this.queue.backlog();
  }

  private note(searched: Event<'searched'>): void {
    const { subject, outcome, rowSaving } = searched;
    const { file, index } = subject;
    const printer = this.collections.get(file);
    this.progress.finished(nameOf(searched));
    if (!printer || index === undefined) return void this.outcomes.set(file, outcome);
    this.fill(
      subject,
      Promise.resolve(rowSaving).then((saving) => () => printer.print(index, searched, saving)),
    );
  }

  private end(ended: Event<'ended'>): void {
    const { file: input, saving } = ended;
    const [printer, outcome] = [this.collections.get(input), this.outcomes.get(input)];
    this.collections.delete(input);
    this.outcomes.delete(input);
    if (!outcome) return this.fill(input, () => printer?.end(ended));
    const result = resultOf(input.file, outcome);
    const error = result.solution && errorIn(saving, input.destination);
    const remarks = [...result.remarks, ...(error ? [error] : notesOn(saving))];
    this.results.set(input, { saved: savedIn(saving), ...result, remarks });
    this.queueResults();
  }

  private fill(key: object, printing: Printing | Promise<Printing>): void {
    this.places.get(key)?.(printing);
    this.places.delete(key);
  }

  private queueResults(): void {
    for (let result: Result | undefined; (result = this.results.get(this.inputs[this.next])); this.next++) {
      const ready = result;
      this.results.delete(this.inputs[this.next]);
      this.queue.push(() => this.output.add(ready));
    }
  }
}

function nameOf({ subject: { file, index } }: Event<'improved' | 'searched'>): string {
  return puzzleName(file.file, index === undefined ? undefined : index + 1);
}
