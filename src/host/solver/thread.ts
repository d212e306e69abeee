// The entry point of a solver thread.
import { parentPort } from 'node:worker_threads';
import { cutShort, type Outcome, type SolveRequest } from '../../api/request';
import { assist } from '../../core/flood/beam/beam';
import { RoundState } from '../../threads/search/round-state';
import { Searcher } from '../../threads/search/searcher';
import { kernel } from '../kernels';
import { isLarge, taken, type Batch, type FromThread, type Leading, type ToThread } from './thread-protocol';

const SKIPPED = { outcome: { is: 'skipped' }, isCrowded: false } as const;

const searcher = new Searcher(kernel);
let hasRecruited = false;

/** A message costs as much as a tiny puzzle's search, so their ends wait for one another, for about this long. */
const MOST_HELD_MILLISECONDS = 10;
const held: FromThread[] = [];
let sentAt = 0;

/** What has been held back goes first. */
function send(...news: FromThread[]): void {
  if (held.length + news.length === 0) return;
  parentPort?.postMessage([...held.splice(0), ...news]);
  sentAt = performance.now();
}

function lead({ requests, offset, nextIndex }: Batch, leading: Leading): void {
  const state = new RoundState(leading.state);
  for (let at: number; (at = Atomics.add(nextIndex, 0, 1)) < requests.length;) {
    const index = offset + at;
    const request = taken(requests[at]);
    // A large puzzle is slow to read, and if it kills the thread, no other must get the blame.
    if (isLarge(request) || performance.now() - sentAt > MOST_HELD_MILLISECONDS) send();
    // A row that is carried over is done already, and a stop must not make it unfinished.
    const isSkipped = !request.isCarriedOver && (state.isStopped || state.isCrowded);
    const { outcome, isCrowded } = isSkipped ? SKIPPED : search(index, request, leading, state);
    held.push({ type: 'finished', index, outcome, isCrowded });
  }
  send();
}

function search(
  index: number,
  request: SolveRequest,
  { leader, limits }: Leading,
  state: RoundState,
): { outcome: Outcome; isCrowded: boolean } {
  const memoryBytes = state.plan(leader, limits);
  let isCrowded = false;
  const outcome = searcher.search(
    request,
    { seconds: limits.seconds, threads: limits.threads, memoryBytes },
    {
      improved: ({ solution }) => send({ type: 'improved', index, solution }),
      mustStop(heldBytes) {
        send();
        if (limits.threads > 1) recruit();
        return state.isStopped || (isCrowded ||= !state.claim(leader, heldBytes));
      },
    },
  );
  return { outcome: state.isStopped || isCrowded ? cutShort(outcome) : outcome, isCrowded };
}

function recruit(): void {
  if (hasRecruited || !searcher.beam) return;
  hasRecruited = true;
  send({ type: 'recruiting', memory: searcher.beam.memory });
}

function close(): void {
  // Idle comes first, so that the pool withdraws this thread's offer before its assistants come back for more.
  send({ type: 'idle' });
  searcher.beam?.dismiss();
}

parentPort?.on('message', (message: ToThread) => {
  if (message.type === 'lead') return lead(message.batch, message.leading);
  if (message.type === 'close') return close();
  assist(kernel('flood'), message.memory);
  send({ type: 'idle' });
});
