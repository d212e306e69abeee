import pLimit from 'p-limit';
import type { PuzzleInput } from '../../api/read';
import type { Limits, Outcome, SolveRequest } from '../../api/request';
import { NO_TOTALS } from '../../api/table';
import type { Problem } from '../../core/formats/problem';
import { solutionIn } from '../../core/puzzles/puzzle';
import { gapOf, type Solution } from '../../core/puzzles/solution';
import type { Task } from '../../host/solver/rounds';
import type { Collection } from './collection';
import type { Jobs } from './jobs';
import { PackedMap } from './packed';
import type { Puzzles } from './puzzles';
import type { SolutionSaver } from './saver';
import { Signal } from './signal';
import type { Solutions } from './solutions';
import { Solve, type Search, type SearchState } from './solve';
import type { PuzzleStatus } from './status';
import type { TrackedFile } from './tracked-files';
import { caselessKeyOf } from './uris';
import type { Workspace } from './workspace';

/** A collection is saved this often as it is solved, unless saving would then take over a tenth of the time. */
const SAVE_MILLISECONDS = 10_000;
/** Each save reads its puzzle again, so a thousand at once would hold a thousand files. */
const SAVES_AT_ONCE = 16;

/** Searches for files' solutions, and saves them. It asks nothing and shows nothing. */
export class Solving {
  private readonly changed = new Signal<Solve>();
  readonly onDidChange = this.changed.on;
  private readonly started = new Signal<Solve>();
  readonly onDidStart = this.started.on;

  private readonly latest = new WeakMap<TrackedFile, Solve>();
  /** The time limit of each file's last search that began. */
  private readonly seconds = new WeakMap<TrackedFile, number>();
  private readonly unfinished = new Set<Solve>();
  private readonly inTurn = pLimit(SAVES_AT_ONCE);

  constructor(
    private readonly workspace: Workspace,
    private readonly puzzles: Puzzles,
    private readonly solutions: Solutions,
    private readonly saver: SolutionSaver,
    private readonly jobs: Jobs,
  ) {}

  get active(): Solve[] {
    return [...this.unfinished];
  }

  lastOf(file: TrackedFile): Solve | undefined {
    return this.latest.get(file);
  }

  activeOf(file: TrackedFile): Solve | undefined {
    const last = this.lastOf(file);
    return last?.isOver ? undefined : last;
  }

  /** A place that was chosen to get round one obstacle does not become the rule. */
  forgetChosenPlaces(files: readonly TrackedFile[]): void {
    const { workspace } = this;
    for (const file of files) if (workspace.fileSystem.hasFolder(file.uri)) workspace.chooseSolution(file, undefined);
  }

  /** Twice as long as last time, since in the same time a search would mostly retrace its steps. */
  longerLimits(files: readonly TrackedFile[], limits: Limits): Limits {
    const seconds = files.reduce((most, file) => Math.max(most, 2 * (this.seconds.get(file) ?? 0)), limits.seconds);
    return { ...limits, seconds };
  }

  /** Starts one job for these files, less those that are being solved as they are. Returns the solves that it started. */
  async start(files: readonly TrackedFile[], limits: Limits): Promise<Solve[]> {
    for (const file of files) if (this.activeOf(file)?.search) await this.dropIfOutdated(file);
    const solves = files.filter((file) => !this.activeOf(file)).map((file) => new Solve(file));
    if (solves.length === 0) return [];
    // `a` and `a.csv` have one solution file, which the first gets.
    const lastAt = new Map<string, Solve>();
    const tasks = solves.map((solve) => {
      const place = caselessKeyOf(this.workspace.solutionUriOf(solve.file) ?? solve.file.uri);
      const task = this.taskFor(solve, lastAt.get(place));
      lastAt.set(place, solve);
      return task;
    });
    const job = this.jobs.start('solve', tasks, limits);
    for (const solve of solves) {
      solve.job = job;
      this.latest.set(solve.file, solve);
      this.unfinished.add(solve);
      this.started.fire(solve);
      this.changed.fire(solve);
    }
    return solves;
  }

  private async dropIfOutdated(file: TrackedFile): Promise<void> {
    const solve = this.activeOf(file);
    const { status } = await this.puzzles.inspect(file);
    if (!solve || solve !== this.activeOf(file) || solve.search?.puzzle.key === status.puzzle?.key) return;
    solve.isSuperseded = true;
    this.latest.delete(file);
    // A job that has other files still to solve goes on.
    if (this.active.every((each) => each.job !== solve.job || each.isSuperseded)) solve.job.stop();
  }

  private taskFor(solve: Solve, savesAfter: Solve | undefined): Task {
    const conclude = (): void => void this.conclude(solve, savesAfter);
    const prepare = async (): ReturnType<Task['prepare']> => {
      const { status, snapshot, collection } = await this.puzzles.open(solve.file);
      if (collection) return this.tasksForCollection(solve, collection, conclude);
      if (!status.puzzle || !snapshot) return { is: 'refused', problems: status.problems };
      solve.search = { puzzle: status.puzzle, state: {} };
      return this.requestFor(solve.search, solutionIn(status.existing?.standing), snapshot, status.problems);
    };
    return {
      prepare: () => prepare().finally(() => this.changed.fire(solve)),
      improved: (solution) => this.improve(solve, solve.search, solution),
      finished: (outcome) => {
        solve.outcome = outcome;
        this.finish(solve, solve.search, outcome);
        conclude();
      },
    };
  }

  /** A task for each page, which hands over to a task for each of its puzzles only when its turn comes. */
  private tasksForCollection(solve: Solve, collection: Collection, conclude: () => void): Task[] {
    const { whole, count } = collection;
    const done = { ...NO_TOTALS, hasCollection: true };
    solve.collection = { fingerprint: whole.fingerprint, count, searches: new PackedMap(), done };
    const saveIfDue = this.savingNowAndThen(solve);
    const onEnd = (): void => (--unfinished === 0 ? conclude() : saveIfDue());
    const taskForPage = (page: number, areSaved: boolean): Task => ({
      prepare: async () => {
        const statuses = (await collection.page(page)).filter((each) => Boolean(this.puzzles.saved(each)) === areSaved);
        const tasks = this.tasksForParts(solve, collection, statuses, onEnd);
        unfinished += tasks.length;
        onEnd();
        return tasks;
      },
      improved: () => undefined,
      finished: onEnd,
    });
    // A run that was stopped carries on where its solution file ends.
    const tasks = [false, true].flatMap((areSaved) =>
      Array.from({ length: collection.pageCount }, (_, page) => taskForPage(page, areSaved)),
    );
    let unfinished = tasks.length;
    return tasks;
  }

  /** A puzzle that is broken, or that the collection has had before, needs none. */
  private tasksForParts(solve: Solve, collection: Collection, statuses: PuzzleStatus[], onEnd: () => void): Task[] {
    const parts = statuses.flatMap((status) => {
      const { puzzle, part } = status;
      const earlier = solve.stateOf(status);
      if (!puzzle || !part || earlier) {
        solve.countDone(earlier);
        return [];
      }
      const search: Search = { puzzle, state: {} };
      solve.update(search, search.state);
      return { search, index: part.index, saved: solutionIn(status.existing?.standing) };
    });
    let inputs: Promise<PuzzleInput[]> | undefined;
    return parts.map(({ search, saved }, at) => ({
      prepare: async () => {
        inputs ??= collection.inputsAt(parts.map(({ index }) => index));
        return this.requestFor(search, saved, (await inputs)[at]);
      },
      improved: (solution) => this.improve(solve, search, solution),
      finished: (outcome) => {
        this.finish(solve, search, outcome);
        solve.countDone(search.state);
        onEnd();
      },
    }));
  }

  private savingNowAndThen(solve: Solve): () => void {
    let nextSave = performance.now() + SAVE_MILLISECONDS;
    return () => {
      const started = performance.now();
      const found = started >= nextSave && solve.found;
      if (!found) return;
      nextSave = Infinity;
      void this.saver
        .save(found)
        .then(() => (nextSave = started + Math.max(SAVE_MILLISECONDS, 10 * (performance.now() - started))));
    };
  }

  /** `saved` is what the solution file holds. */
  private requestFor(
    { puzzle }: Search,
    saved: Solution | undefined,
    input: PuzzleInput,
    problems: readonly Problem[] = [],
  ): SolveRequest | Outcome {
    const known = this.solutions.best(puzzle.key, saved);
    if (!known || gapOf(known) > 0) return { puzzle: input, start: input.start, known };
    return { is: 'solved', solution: known, description: puzzle.description, seconds: 0, problems };
  }

  private improve(solve: Solve, search: Search | undefined, solution: Solution, ending?: SearchState): void {
    if (!search) return;
    this.seconds.set(solve.file, solve.job.limits.seconds);
    solve.update(search, { solution: this.solutions.record(search.puzzle.key, solution), ...ending });
    this.changed.fire(solve);
  }

  private finish(solve: Solve, search: Search | undefined, outcome: Outcome): void {
    if (!search) return;
    if (outcome.is === 'solved')
      return this.improve(solve, search, outcome.solution, { isOver: true, seconds: outcome.seconds });
    // Stopped before its first report, it still saves what was known.
    const solution = search.state.solution ?? this.solutions.best(search.puzzle.key);
    solve.update(search, { solution, isOver: true, failure: outcome.is === 'failed' ? outcome.reason : undefined });
  }

  private async conclude(solve: Solve, savesAfter: Solve | undefined): Promise<void> {
    const { found } = solve;
    if (found && !solve.isSuperseded) {
      await savesAfter?.ended;
      solve.saving = await this.inTurn(() => this.saver.save(found));
    }
    solve.isOver = true;
    this.unfinished.delete(solve);
    this.changed.fire(solve);
    solve.end();
  }
}
