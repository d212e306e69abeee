import { causeOf } from '../../api/failures';
import type { PuzzleSummary } from '../../api/parts';
import type { ExistingFile } from '../../api/save';
import { refusal, type Problem } from '../../core/formats/problem';
import type { Format } from '../../core/formats/format-names';
import { message } from '../../core/message';
import type { Uri } from './uris';

/** Which puzzle of a collection this is, from 0, and its row in the solution file. */
export interface PartStatus {
  readonly index: number;
  readonly count: number;
  readonly line: number;
  readonly row: string;
}

/** A puzzle and its solution file at one moment. It is small, so a table can hold thousands. */
export interface PuzzleStatus {
  /** Absent exactly when `problems` holds an error. */
  readonly puzzle?: PuzzleSummary;
  readonly part?: PartStatus;
  readonly problems: readonly Problem[];
  /** How the file was read or, where the user has yet to choose, how it could be. */
  readonly format?: Format;
  readonly readings?: readonly Format[];
  readonly isFormatChosen?: boolean;
  readonly isMissing?: boolean;
  readonly solutionUri?: Uri;
  /** What is there, if anything. */
  readonly existing?: ExistingFile;
}

/** For when the analysis itself breaks down, as when memory runs out. */
export function unreadableStatus(error: unknown): PuzzleStatus {
  return { problems: [refusal(message('fileUnreadable', causeOf(error)))] };
}
