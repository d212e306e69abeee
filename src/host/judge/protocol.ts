import type { JudgeOutcome, JudgeProgress, Rules } from '../../api/judge/request';
import type { Entrant, EntrantNews } from '../../api/marking/entrants';
import type { Problem } from '../../core/formats/problem';
import type { Format } from '../../core/formats/format-names';
import type { Kind } from '../../core/kind';
import type { Message } from '../../core/message';

/** Someone's program, and how it is run. */
export interface ProgramSettings {
  /** Relative paths start here. */
  readonly folder: string;
  /** What `{source}` stands for. Its language gives the commands that are left out. */
  readonly source?: string;
  /** If its first word is a source file, that stands for the usual commands of its language. */
  readonly run?: string;
  readonly build?: string;
  /** They follow the command that runs it. */
  readonly arguments?: string;
  /** Whether it runs in a scratch folder even without fixed names. */
  readonly isIsolated?: boolean;
  /** Whether its files were only guessed. Its standard output then counts if it writes no answer to one. */
  readonly isGuessed?: boolean;
  /** Left out of the paths in what its tools print. */
  readonly unnamedFolder?: string;
  /** The fixed names of the files that it opens. */
  readonly input?: string;
  readonly output?: string;
}

/** One author's files, by their paths from a folder. */
export interface OwnFiles {
  readonly folder: string;
  readonly paths: readonly string[];
}

export interface EnteredProgram extends Entrant {
  /** Absent exactly when it has an `absence`. */
  readonly settings?: ProgramSettings;
  /** With these, it is built and run from a copy. */
  readonly ownFiles?: OwnFiles;
}

/** By file: how the user has chosen to have it read. */
export type ChosenFormats = Readonly<Record<string, Format | undefined>>;

export interface BuiltInCases {
  readonly suite: Kind;
  /** The ids of those to run. By default, all. */
  readonly only?: readonly string[];
  /** Files of the user's own, whose cases come first. */
  readonly files?: readonly string[];
  readonly formats?: ChosenFormats;
}

export interface FileCases {
  readonly files: readonly string[];
  readonly formats?: ChosenFormats;
  /** For all other files. */
  readonly format?: Format;
  /** Puzzles of the other kind are left out. */
  readonly kind?: Kind;
}

export interface JudgeRequest extends Rules {
  readonly programs: readonly EnteredProgram[];
  readonly cases: BuiltInCases | FileCases;
  readonly searchSeconds?: number;
  /** A folder for every program's answers and counterexample. */
  readonly keep?: string;
  /** Where a single program's counterexample goes instead. In a folder that is not ours, no file is replaced. */
  readonly save?: { readonly folder: string; readonly isOurs?: boolean };
}

export interface CaseProblems {
  readonly type: 'problems';
  readonly file: string;
  readonly problems: readonly Problem[];
}

/** What is heard of a single program. */
export type JudgeNews = JudgeProgress | CaseProblems;

/** `entrant` is an index into the request's programs. */
export type RunNews = (EntrantNews & { readonly entrant: number }) | CaseProblems;

export interface RunEnding {
  /** Present if the run as a whole could not go on. It is then the outcome of each program that had none. */
  readonly ofAll?: Exclude<JudgeOutcome, { is: 'judged' }>;
  readonly whyNotKept?: Message;
}

export type ToJudge = { readonly type: 'judge'; readonly request: JudgeRequest } | { readonly type: 'stop' };

export type FromJudge = RunNews | { readonly type: 'ended'; readonly ending: RunEnding };
