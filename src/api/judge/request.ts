// What goes into judging a program, and what comes out. All of it is plain data.
import type { CaseLabel } from '../../core/judge/case';
import type { MistakeName } from '../../core/judge/classic-mistakes';
import type { ProgramLimits } from '../../core/judge/execution';
import type { GivenFormat } from '../../core/judge/given';
import type { Growth } from '../../core/judge/growth';
import type { Verdict } from '../../core/judge/verdict';
import type { Kind } from '../../core/kind';
import type { Message } from '../../core/message';
import type { FileUse } from './guess';
import type { LanguageId } from './languages';
import type { Terms, Trial } from './trials';

/** Fixed, so that two versions of a program get the same cases. */
export const DEFAULT_SEED = 1;
/** For our own search of each grid. It proves most grids of up to 19×19. */
export const DEFAULT_SEARCH_SECONDS = 2;
export const SHRINKING_SECONDS = 30;

export const PUZZLE_EXTENSIONS: Record<Kind, string> = { lake: 'txt', grid: 'csv' };

/** "failing-lake.txt", and where that is taken, "failing-lake-2.txt" */
export function failingCaseName(kind: Kind, number = 1): string {
  return `failing-${kind}${number === 1 ? '' : `-${number}`}.${PUZZLE_EXTENSIONS[kind]}`;
}

export interface Rules extends Omit<Terms, 'limits'> {
  /** The program's seconds and megabytes for one case, in place of the usual ones. */
  readonly limit?: number;
  readonly memory?: number;
  readonly seed?: number;
  /** For part marks: a suite goes on after a failure. A case over a limit still ends its shape, or else its group. */
  readonly everyGroup?: boolean;
}

/** Cases are known by their index in `planned`. One that is never `judged` was skipped. */
export type JudgeProgress =
  | { readonly type: 'planned'; readonly cases: readonly CaseLabel[]; readonly limits: ProgramLimits }
  | { readonly type: 'started'; readonly index: number }
  | { readonly type: 'judged'; readonly index: number; readonly trial: Trial }
  | JudgeStage;

export type JudgeStage =
  | { readonly type: 'building'; readonly command: string }
  | { readonly type: 'shrinking'; readonly rows: number; readonly columns: number }
  | { readonly type: 'explaining' };

export interface Summary {
  readonly kind: Kind;
  /** How many were judged, and how many were not. */
  readonly cases: number;
  readonly skipped: number;
  readonly verdicts: Record<Verdict, number>;
  readonly failed: number;
  /** The contest's total, over the grids that have a valid answer, and ours over the same grids. */
  readonly moves?: number;
  readonly best?: number;
  /** Of those grids, how many we have not proven, and the least that any program could have in total. */
  readonly unproven?: number;
  readonly lowerBound?: number;
  /** The most that any case has used. Left out where the system cannot tell. */
  readonly cpuSeconds?: number;
  readonly megabytes?: number;
  /** The limits on both. */
  readonly limit: number;
  readonly memoryLimit: number;
  readonly language?: LanguageId;
  readonly seed: number;
}

export interface Counterexample {
  /** The case that it was shrunk from. */
  readonly index: number;
  readonly rows: number;
  readonly columns: number;
  /** In the problem's own format. */
  readonly puzzle: string;
  /** As the program got it. */
  readonly input: string;
  /** Whether it comes from a file of the user's that is written in another way. */
  readonly isRewritten: boolean;
  readonly trial: Trial;
  /** Our answer, as the program should print it. */
  readonly expected: string;
  /** Whether nothing more can be taken from it. A case over a limit is not shrunk. */
  readonly isMinimal: boolean;
}

/** What trying the program on other boards, or in other ways, has shown of a failure. */
export interface Causes {
  /** The one that the counterexample shows, and another that the program makes as well. */
  readonly mistake?: MistakeName;
  readonly secondMistake?: MistakeName;
  /** After a time-out. */
  readonly growth?: Growth;
  /** After a Python program's time-out: its trial of that case under PyPy, if that is installed. */
  readonly pypy?: Trial | 'missing';
  /** The program has solved nothing, and may want these files. */
  readonly unmetFiles?: FileUse;
  /** The program has solved no grid. `works` is a format in which it does solve one. */
  readonly otherFormat?: { readonly works?: GivenFormat };
}

export interface SavedFiles {
  readonly puzzle: string;
  readonly expected: string;
  readonly got: string;
}

export interface Findings extends Causes {
  readonly summary: Summary;
  readonly isStopped: boolean;
  /** Whether it has answered every case that was run, and validly, even if over a limit. */
  readonly isAlwaysValid: boolean;
  readonly counterexample?: Counterexample;
  /** Where the counterexample is, or why it could not be put there. */
  readonly saved?: SavedFiles;
  readonly whyNotSaved?: Message;
}

export type JudgeOutcome =
  /** `broken` counts the user's cases that could not be read, or written in the program's format. */
  | ({ readonly is: 'judged'; readonly broken: number } & Findings)
  /** `output` is the compiler's or the shell's. Without a `reason`, the `problems` of a file have told it. */
  | { readonly is: 'refused'; readonly reason?: Message; readonly output?: string }
  /** Before the first case. */
  | { readonly is: 'stopped' };
