// The entry point of the solver process. Its main thread only passes messages on, so it always hears a stop.
import type { Round, RoundLimits } from '../../api/engine/solver';
import { threadSolver } from './pool';
import type { FromProcess, ToProcess } from './protocol';

let round: Round | undefined;

const unsent: FromProcess[] = [];

/** The ends of tiny searches come many at once, and go on as one message. */
function send(news: FromProcess): void {
  if (unsent.push(news) > 1) return;
  queueMicrotask(() => {
    const all = unsent.splice(0);
    process.send?.(all, () => all.at(-1)?.type === 'done' && process.exit(0));
  });
}

function start(limits: RoundLimits): void {
  round = threadSolver(__dirname).start(limits, {
    improved: (index, solution) => send({ type: 'improved', index, solution }),
    finished: (index, outcome, isCrowded) => send({ type: 'finished', index, outcome, isCrowded }),
  });
  void round.done.then((breakdown) => send({ type: 'done', breakdown }));
}

// The channel closes however the parent ends, even when it is killed. `exit` would wait for the threads.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));

process.on('message', (order: ToProcess) => {
  if (order.type === 'start') start(order.limits);
  else if (order.type === 'add') round?.add(order.requests);
  else if (order.type === 'allow') round?.allow(order.megabytes);
  else round?.[order.type]();
});
