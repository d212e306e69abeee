import type { Analyst } from '../../api/analyst';
import type { Solver } from '../../api/engine/solver';
import { Version1, type Version1Stores } from '../../api/migrations/version-1';
import type { Addresses } from '../../api/scoring/files';
import { FileChoices } from '../../api/store/file-choices';
import { folderStorage, type StorageFolder } from '../../api/store/shared-map';
import { WrittenFiles } from '../../api/store/written-files';
import { Analysis } from './analysis';
import { CheckedAnswer } from './answers';
import { engineFiles } from './engine-files';
import type { FileSystem } from './file-system';
import { FolderRun } from './folder-run';
import { Jobs } from './jobs';
import { Pairs } from './pairs';
import { Puzzles } from './puzzles';
import { SolutionSaver } from './saver';
import { Scoreboard, type Selection } from './scoreboard';
import { Solutions } from './solutions';
import { Solving } from './solving';
import type { TrackedFile } from './tracked-files';
import type { Uri } from './uris';
import { Views } from './views';
import { Workspace } from './workspace';

export interface Surroundings extends Pick<Version1Stores, 'stateOf'> {
  readonly fileSystem: FileSystem;
  readonly solver: Solver;
  readonly analyst: Analyst;
  /** What all windows remember. */
  readonly storage: StorageFolder;
  storageFailed(error: Error): void;
  startOf(uri: Uri): string | undefined;
}

/** Puts the parts together. Each feature is handed those that it needs. Nothing is read or started until it is asked for. */
export class Model {
  readonly analysis: Analysis;
  readonly workspace: Workspace;
  readonly solutions: Solutions;
  readonly puzzles: Puzzles;
  readonly saver: SolutionSaver;
  readonly jobs: Jobs;
  readonly solving: Solving;
  readonly views: Views;
  readonly pairs: Pairs;

  private readonly choices: FileChoices;
  private readonly writtenFiles: WrittenFiles;

  constructor({ fileSystem, solver, analyst, storage: folder, storageFailed, startOf, stateOf }: Surroundings) {
    const storage = folderStorage(folder, storageFailed);
    const version1 = new Version1({ loadStored: (name) => folder.load(name), stateOf });
    this.analysis = new Analysis(analyst);
    this.choices = new FileChoices(storage);
    this.workspace = new Workspace(fileSystem, this.analysis, this.choices, startOf);
    this.solutions = new Solutions(storage);
    this.writtenFiles = new WrittenFiles(storage, version1);
    const ports = {
      files: engineFiles(this.workspace, this.analysis, this.solutions, version1),
      store: { solutions: this.solutions, writtenFiles: this.writtenFiles },
    };
    this.puzzles = new Puzzles(ports, this.analysis, this.solutions);
    this.saver = new SolutionSaver(ports, this.workspace, this.puzzles);
    this.jobs = new Jobs(solver);
    this.solving = new Solving(ports, this.workspace, this.puzzles, this.saver, this.jobs);
    this.views = new Views(this);
    this.pairs = new Pairs(this.workspace, this.puzzles);
  }

  readonly checkAnswer = (answer: TrackedFile, puzzle: TrackedFile): CheckedAnswer =>
    new CheckedAnswer(answer, puzzle, this);

  readonly followFolder = (files: readonly TrackedFile[]): FolderRun => new FolderRun(files, this);

  readonly followScores = (selection: Selection, addresses: Addresses<TrackedFile>): Scoreboard =>
    new Scoreboard(selection, addresses, this);

  /** Resolves once all that is known would survive a crash. */
  readonly stored = async (): Promise<void> => {
    await Promise.all([this.solutions.stored(), this.writtenFiles.stored(), this.choices.stored()]);
  };

  /** A running solver needs no stopping: it ends with the extension host. */
  dispose(): void {
    this.analysis.analyst.dispose();
  }
}
