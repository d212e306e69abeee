import type { Content, Standing } from '../puzzles/puzzle';

/** What the analysis thread can be asked. To add a request, declare it here and answer it in answers.ts. */
export interface Requests {
  /** A hash of the text. It is the same for a document and for the file that saving it makes. */
  fingerprint(content: Content): string;
  /** How the content of a solution file stands against a puzzle. Nothing solves what is not a puzzle. */
  judge(puzzle: Content, solution: Content): Standing;
}

export type RequestName = keyof Requests;

export interface Request {
  readonly id: number;
  readonly name: RequestName;
  readonly parameters: readonly unknown[];
}

export type Reply =
  { readonly id: number; readonly answer: unknown } | { readonly id: number; readonly error: unknown };
