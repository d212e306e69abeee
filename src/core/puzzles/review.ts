import { HEAD_LENGTH, isPlainlyPuzzle } from '../formats/likeness';
import { refusal, type Problem } from '../formats/problem';
import type { MoveList } from '../formats/answers/moves';
import type { WrittenMoves } from '../formats/answers/written-moves';
import { message, type Message } from '../message';
import { isOneLineOfNumbers } from './resemblance';

/** What replaying anyone's solution shows. It takes no search, and is plain data. */
export interface Review {
  /** `unreadable`: the file is no solution of this kind of puzzle, and `problems` says where that shows. */
  readonly is: 'valid' | 'wrong' | 'unreadable';
  readonly verdict: Message;
  /** With ranges in the solution file. Wasted moves are warnings. */
  readonly problems: readonly Problem[];
  /** The fields that `check --json` prints beside `valid`. */
  readonly figures: {
    readonly length?: number;
    readonly cellsLeft?: number;
    readonly moveLimit?: number;
    readonly withinLimit?: boolean;
    readonly days?: number;
    readonly claimedDays?: number;
  };
  /** Whether a search could find something shorter. */
  readonly mayBeBeaten: boolean;
  /** A grid's moves. */
  readonly moves?: ReviewedMoves;
}

/** Each array has an entry for each move, in the order of the file. */
export interface ReviewedMoves extends WrittenMoves {
  /** The index of the label among `gridLabels`, or -1. */
  readonly colours: Int32Array;
  readonly gridLabels: readonly number[];
  readonly looks?: readonly string[];
  /** The cells flooded after each step, from step 0, so one entry longer. */
  readonly flooded: Int32Array;
  readonly cellCount: number;
}

export function unreadable(problem: Problem): Review {
  const verdict = message('notASolution', {});
  return { is: 'unreadable', verdict, problems: [problem], figures: {}, mayBeBeaten: false };
}

/** For a text that does not read as an answer: a better reason than its first bad line, if it is a puzzle. */
export function whyNoAnswer(answer: string | MoveList): Problem | undefined {
  if (typeof answer !== 'string') return undefined;
  const head = answer.slice(0, HEAD_LENGTH);
  const isPuzzle = !isOneLineOfNumbers(head) && isPlainlyPuzzle(head);
  return isPuzzle ? refusal(message('answerIsPuzzle', {})) : undefined;
}
