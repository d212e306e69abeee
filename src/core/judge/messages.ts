import type { Cause } from '../cause';

/** What can be said of a program that is judged. */
export interface JudgeMessages {
  programTimedOut: { seconds: number };
  programWaits: { seconds: number };
  programTooSlow: { seconds: number; limit: number };
  programTooLarge: { megabytes: number; limit: number };
  programRanAway: { limit: number };
  programPrintsMore: object;
  programShouldUseErrors: object;
  programShouldPrintDay: object;
  programThrew: { exception: string; line?: number };
  programFlooded: { mebibytes: number };
  programCrashed: { exitCode: number | null; signal: string | null };
  programSilent: { missingFile?: string };
  programGaveNoAnswer: object;
  programMayWriteFile: object;
  programMayPrintNumber: { number: number };

  commandEmpty: object;
  commandUnclosedQuote: object;
  commandNotFound: { command: string };
  commandNotStarted: Cause & { command: string };
  programNotStarted: object;
  languageUnknown: { name: string };
  buildFailed: { command: string };
  syntaxRefused: { exception: string; line?: number };
  fixedNameOutside: { name: string };
  authorHasNoProgram: { files: readonly string[] };
  authorHasSeveralPrograms: { files: readonly string[] };
  casesOfBothKinds: object;
  noCasesOfKind: { kind: 'lake' | 'grid' };
  noCasesInFormat: { format: string };
  caseNotInFormat: { format: string; rows: number; columns: number };
  setupNeedsLimit: object;
  setupNeedsText: object;
  judgeFailed: Cause;
  judgeEnded: { signal: string | null; exitCode: number | null };
}
