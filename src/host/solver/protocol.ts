// A round's methods and its listener's, as messages between processes.
import type { RoundLimits } from '../../api/engine/solver';
import type { Outcome, SolveRequest } from '../../api/request';
import type { Message } from '../../core/message';
import type { Solution } from '../../core/puzzles/solution';

export type ToProcess =
  | { readonly type: 'start'; readonly limits: RoundLimits }
  | { readonly type: 'add'; readonly requests: readonly SolveRequest[] }
  | { readonly type: 'allow'; readonly megabytes: number }
  | { readonly type: 'close' | 'stop' };

export type SearchNews =
  | { readonly type: 'improved'; readonly index: number; readonly solution: Solution }
  | { readonly type: 'finished'; readonly index: number; readonly outcome: Outcome; readonly isCrowded: boolean };

/** The process sends a list of these. */
export type FromProcess = SearchNews | { readonly type: 'done'; readonly breakdown?: Message };
