import type { Cause } from './cause';
import type { ReadingMessages } from './formats/messages';
import type { JudgeMessages } from './judge/messages';
import type { PictureMessages } from './pictures/messages';
import type { ExportMessages } from './puzzles/export-messages';
import type { PuzzleMessages } from './puzzles/messages';
import type { OrderMessages } from './puzzles/order-messages';
import type { PaintMessages } from './puzzles/stroke';

/** What can go wrong around a puzzle. */
export interface SystemMessages {
  noSuchFile: object;
  isFolder: object;
  isNotRegularFile: object;
  fileUnreadable: Cause;
  fileInUse: { name: string };
  nameNotUtf8: object;
  systemError: Cause;
  solverFailed: { cause: string };
  threadFailed: Cause;
  processNotStarted: Cause;
  processEnded: { signal: string | null; exitCode: number | null };
  processLimits: { seconds: number; threads: number; megabytes: number };
  processStarted: { id: number };
}

/** What can be wrong with the arguments of the library's functions. */
export interface ArgumentMessages {
  argumentNotAPuzzle: object;
  argumentNotAnAnswer: object;
  argumentOutOfRange: { least: number; most: number };
  argumentUnknown: { choices: readonly string[] };
}

/** For each code, its arguments. The catalogue has a message for each. */
export type Messages = ReadingMessages &
  PuzzleMessages &
  PaintMessages &
  OrderMessages &
  ExportMessages &
  JudgeMessages &
  ArgumentMessages &
  PictureMessages &
  SystemMessages;

/** Something to tell the user, as data. */
export type Message = {
  [Code in keyof Messages]: { readonly code: Code; readonly args: Messages[Code] };
}[keyof Messages];

export function message<Code extends keyof Messages>(code: Code, args: Messages[Code]): Message {
  return { code, args } as Message;
}
