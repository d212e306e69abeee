import pLimit from 'p-limit';
import { pause } from '../../api/engine/pause';
import type { Task } from '../../api/engine/searches';
import type { Folders } from '../../api/folder-search';
import { withLowerDrive } from '../../api/paths';
import type { Limits } from '../../api/request';
import { Comparer, STAGES, type ScoreTask, type Stage } from '../../api/scoring/comparer';
import type { Chosen, Addresses } from '../../api/scoring/files';
import { answersTo, pairAnswers, type Pairing } from '../../api/scoring/pairing';
import { brokenFile, replayFile, type ReplayedFile } from '../../api/scoring/replay-file';
import type { ReplayedPuzzle } from '../../api/scoring/replays';
import { scoresOf, type Replayed, type Scores } from '../../api/scoring/scores';
import type { Message } from '../../core/message';
import type { Job, Jobs } from './jobs';
import { Live, PAUSE_MILLISECONDS } from './live';
import { Signal, together, type Disposable } from './signal';
import { unreadableStatus } from './status';
import type { TrackedFile, TrackedFiles } from './tracked-files';
import { below, folderOf, isWithin, type Uri } from './uris';
import type { Sources } from './sources';

/** What a user chose to score. */
export interface Selection {
  readonly puzzles: Chosen<TrackedFile>;
  readonly answers: readonly Chosen<TrackedFile>[];
}

/** What to search: every grid that is not proven, only those without a best, or none and just the first mistakes. */
export type Scope = 'all' | 'rest' | 'mistakes';

/** One stage of the searches, while it runs. */
export interface ScoreSearch {
  readonly stage: Stage;
  readonly job: Job;
  readonly count: number;
  readonly running: Set<ReplayedPuzzle>;
  done: number;
}

/** Few enough that the analysis thread is soon free for whatever the user is typing. */
const REPLAYS_AT_ONCE = 8;

/** The scores of many answers. They are read from the files, and again whenever those change. It writes no file. */
export class Scoreboard {
  private readonly changed = new Signal();
  readonly onDidChange = this.changed.on;

  /** How many of the puzzles' files have been replayed. */
  reading?: { readonly count: number; done: number };
  search?: ScoreSearch;
  /** Why one of the last searches failed, if one did. */
  breakdown?: Message;

  private readonly comparer: Comparer;
  private readonly live = new Live<Replayed<TrackedFile>>((last) => this.replay(last));
  private readonly first = new Promise<void>((resolve) => this.live.onDidChange(resolve));
  private readonly watches = new Map<TrackedFile, Disposable>();
  /** The files that may have changed since they were replayed. */
  private outdated = new Set<TrackedFile>();
  /** False from when a file may have come or gone until the folders are listed again. */
  private isListed = false;
  private readonly inTurn = pLimit(REPLAYS_AT_ONCE);
  /** The time limit of each stage's last search that was not stopped. */
  private readonly seconds: Record<Stage, number> = { best: 0, mistakes: 0 };
  private readonly subscriptions: Disposable;
  private isDisposed = false;

  constructor(
    readonly selection: Selection,
    private readonly addresses: Addresses<TrackedFile>,
    private readonly sources: Sources & { readonly jobs: Jobs },
  ) {
    const { workspace, solutions } = sources;
    this.comparer = new Comparer('firstLoss', solutions);
    this.subscriptions = together(
      this.live,
      this.live.onDidChange(() => this.changed.fire()),
      solutions.onDidChange(() => this.changed.fire()),
      workspace.onDidChange((uri) => {
        if (!this.mayChangeListing(uri)) return;
        this.isListed = false;
        this.live.refresh(PAUSE_MILLISECONDS);
      }),
    );
  }

  /** Absent until the files have been read once. */
  get pairing(): Pairing<TrackedFile> | undefined {
    return this.live.value?.pairing;
  }

  scores(): Scores<TrackedFile> | undefined {
    return this.live.value && scoresOf(this.live.value, this.comparer);
  }

  /** Those that could tell more than is known. The grids without a best come before any is searched again. */
  openScopes(): Scope[] {
    const isOpen = (stage: Stage, scope: Scope): boolean =>
      this.puzzlesFor(stage, scope).some((puzzle) => this.comparer.searches(stage, [puzzle]).length > 0);
    const grids = (['rest', 'all'] as const).find((scope) => isOpen('best', scope));
    return [grids, isOpen('mistakes', 'mistakes') ? ('mistakes' as const) : undefined].filter(
      (scope) => scope !== undefined,
    );
  }

  /** Waits for the first scores, and not for the files to rest: a program may still be writing them. */
  async read(): Promise<void> {
    await Promise.race([this.live.settled(), this.first]);
  }

  async settled(): Promise<void> {
    await this.live.settled();
  }

  /** A search that is repeated takes twice as long, since in the same time it would mostly retrace its steps. */
  async compare(scope: Scope, limits: Limits): Promise<void> {
    if (this.search) return;
    this.breakdown = undefined;
    for (const stage of STAGES) {
      const searches = this.isDisposed ? [] : this.comparer.searches(stage, this.puzzlesFor(stage, scope));
      if (searches.length === 0) continue;
      const isRepeated = scope === (stage === 'best' ? 'all' : 'mistakes');
      const seconds = Math.max(limits.seconds, isRepeated ? 2 * this.seconds[stage] : 0);
      const tasks = searches.map((each) => this.taskFor(each));
      const job = this.sources.jobs.start('check', tasks, { ...limits, seconds });
      this.search = { stage, job, count: searches.length, running: new Set(), done: 0 };
      this.changed.fire();
      await job.done;
      if (job.stopped.aborted) break;
      this.seconds[stage] = seconds;
    }
    this.search = undefined;
    this.changed.fire();
  }

  dispose(): void {
    this.isDisposed = true;
    this.search?.job.stop();
    this.subscriptions.dispose();
    this.watch([]);
  }

  private puzzlesFor(stage: Stage, scope: Scope): ReplayedPuzzle[] {
    const puzzles = this.live.value?.files.flatMap((file) => file.puzzles) ?? [];
    if (stage === 'mistakes' || scope === 'all') return puzzles;
    return scope === 'rest' ? puzzles.filter((puzzle) => !this.comparer.bestOf(puzzle)) : [];
  }

  private taskFor(search: ScoreTask): Task {
    return {
      request: search.request,
      improved: (solution) => {
        this.search?.running.add(search.of);
        search.improved(solution);
        this.changed.fire();
      },
      finished: (outcome) => {
        search.finished(outcome);
        if (outcome.is === 'failed') this.breakdown = outcome.reason;
        this.search?.running.delete(search.of);
        if (this.search) this.search.done++;
        this.changed.fire();
      },
    };
  }

  /** Typing makes no file come or go. Hidden files, such as Git's, change all the time and are never scored. */
  private mayChangeListing(uri: Uri): boolean {
    if (this.sources.workspace.fileSystem.hasUnsavedEdits(uri)) return false;
    const { puzzles, answers } = this.selection;
    return [puzzles, ...answers].some(({ address }) => {
      const [changed, root] = [String(uri), String(address.uri)];
      return isWithin(root, changed) || (isWithin(changed, root) && !changed.includes('/.', root.length));
    });
  }

  private async list(): Promise<Pairing<TrackedFile>> {
    this.isListed = true;
    const { puzzles, answers } = this.selection;
    const [pairing] = await Promise.all([
      pairAnswers(puzzles, answers, this.addresses),
      this.sources.solutions.refresh(),
    ]);
    await pause();
    this.watch(this.isDisposed ? [] : [...pairing.puzzles, ...pairing.sets.flatMap(({ files }) => files.flat())]);
    return pairing;
  }

  /** A puzzle is replayed only if one of its files is new or has changed. */
  private async replay(last: Replayed<TrackedFile> | undefined): Promise<Replayed<TrackedFile>> {
    const pairing = last && this.isListed ? last.pairing : await this.list();
    const { outdated } = this;
    this.outdated = new Set();
    const earlier = new Map(last?.pairing.puzzles.map((puzzle, at) => [puzzle, at]));
    const reading = (this.reading = { count: pairing.puzzles.length, done: 0 });
    const replayAt = async (puzzle: TrackedFile, at: number): Promise<ReplayedFile> => {
      const [named, before] = [answersTo(pairing, at), earlier.get(puzzle)];
      const isKept =
        last &&
        before !== undefined &&
        areSame(named, answersTo(last.pairing, before)) &&
        ![puzzle, ...named.flat()].some((file) => outdated.has(file));
      const file = isKept ? last.files[before] : await this.inTurn(() => this.replayFile(puzzle, named));
      reading.done++;
      if (!last) this.changed.fire();
      return file;
    };
    return { pairing, files: await Promise.all(pairing.puzzles.map(replayAt)) };
  }

  private async replayFile(puzzle: TrackedFile, answers: readonly (readonly TrackedFile[])[]): Promise<ReplayedFile> {
    const { workspace, analysis } = this.sources;
    if (this.isDisposed) return brokenFile([], answers);
    try {
      const input = await workspace.readPuzzle(puzzle);
      if ('problem' in input) return brokenFile([input.problem], answers);
      const address = workspace.solutionUriOf(puzzle);
      const saved = address && (await workspace.fileSystem.load(address));
      const load = (file: TrackedFile): ReturnType<typeof workspace.read> => workspace.read(file);
      return await replayFile(analysis.sourceOf(input), answers, load, saved);
    } catch (error) {
      return brokenFile(unreadableStatus(error).problems, answers);
    }
  }

  private watch(files: readonly TrackedFile[]): void {
    const wanted = new Set(files);
    for (const [file, watch] of this.watches) if (!wanted.has(file) && this.watches.delete(file)) watch.dispose();
    for (const file of wanted) {
      const onChange = (): void => {
        this.outdated.add(file);
        this.live.refresh(PAUSE_MILLISECONDS);
      };
      if (!this.watches.has(file)) this.watches.set(file, this.sources.workspace.watch(file, onChange));
    }
  }
}

/** The same folders, with files that are followed through renames. */
export function addressesOf(folders: Folders<Uri>, files: TrackedFiles): Addresses<TrackedFile> {
  return {
    list: async ({ uri }) =>
      (await folders.list(uri)).map((entry) => ({ ...entry, address: files.get(entry.address) })),
    head: ({ uri }) => folders.head(uri),
    verdictOn: async ({ uri }) => folders.verdictOn?.(uri),
    pathOf: ({ uri }) => withLowerDrive(uri.path),
    folderOf: ({ uri }) => files.get(folderOf(uri)),
    below: ({ uri }, path) => files.get(below(uri, path)),
    pause,
  };
}

function areSame(a: readonly (readonly TrackedFile[])[], b: readonly (readonly TrackedFile[])[]): boolean {
  return a.length === b.length && a.every((files, set) => files.length === b[set].length && files[0] === b[set][0]);
}
