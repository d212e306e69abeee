import v8 from 'node:v8';
import type { RoundLimits } from '../../api/engine/solver';
import type { SolveRequest } from '../../api/request';
import type { SearchNews } from './protocol';

/** Every leading thread gets each batch, and takes the next request without waiting to be handed it. */
export interface Batch {
  readonly requests: readonly SentRequest[];
  /** The number of requests in the batches before this one. */
  readonly offset: number;
  /** One shared number: the index of the first request that no thread has taken. */
  readonly nextIndex: Int32Array;
}

export interface Leading {
  /** Which of the round's leaders the thread is, from 0. */
  readonly leader: number;
  readonly limits: RoundLimits;
  /** The numbers of a `RoundState`. */
  readonly state: Int32Array;
}

export type ToThread =
  | { readonly type: 'lead'; readonly batch: Batch; readonly leading: Leading }
  /** No more batches will come. */
  | { readonly type: 'close' }
  | { readonly type: 'assist'; readonly memory: WebAssembly.Memory };

/** A thread sends a list of these. */
export type FromThread =
  | SearchNews
  /** The thread has a search long enough to share. The offer stands until the thread is idle. */
  | { readonly type: 'recruiting'; readonly memory: WebAssembly.Memory }
  | { readonly type: 'idle' };

type SentRequest = SolveRequest | SharedArrayBuffer;

/** A longer puzzle travels in shared memory, so that no thread copies it but the one that takes it. */
const MOST_COPIED_LENGTH = 2 ** 16;

export function isLarge({ puzzle }: SolveRequest): boolean {
  return puzzle.content.length > MOST_COPIED_LENGTH;
}

export function forThreads(request: SolveRequest): SentRequest {
  const { puzzle } = request;
  if (!isLarge(request)) return request;
  if (typeof puzzle.content === 'string') return shared(v8.serialize(request)).buffer;
  return { ...request, puzzle: { ...puzzle, content: shared(puzzle.content) } };
}

function shared(bytes: Uint8Array): Uint8Array<SharedArrayBuffer> {
  const copy = new Uint8Array(new SharedArrayBuffer(bytes.length));
  copy.set(bytes);
  return copy;
}

export function taken(sent: SentRequest): SolveRequest {
  return sent instanceof SharedArrayBuffer ? (v8.deserialize(new Uint8Array(sent).slice()) as SolveRequest) : sent;
}
