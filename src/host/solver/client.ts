import { fork, type ChildProcess } from 'node:child_process';
import path from 'node:path';
import type { Round, RoundListener, Solver } from '../../api/engine/solver';
import { message, type Message } from '../../core/message';
import { systemCauseOf } from '../platform';
import type { FromProcess, ToProcess } from './protocol';

/** A string is what the process wrote to its standard error. */
type Log = (line: Message | string) => void;

/** Gives each round a process of its own, which ends with the round or with its parent. `dist` holds the bundles. */
export function processSolver(dist: string, log: Log): Solver {
  return {
    start(limits, listener): Round {
      let child: ChildProcess | undefined;
      // A message that cannot be sent means that the child is gone, which 'close' reports.
      const send = (order: ToProcess): void => void child?.send?.(order, () => undefined);
      const run = async (): Promise<Message | undefined> => {
        log(message('processLimits', limits));
        child = fork(path.join(dist, 'solver.js'), [], {
          execArgv: [], // or it would inherit the debugger's port
          serialization: 'advanced',
          stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
        });
        send({ type: 'start', limits });
        return follow(child, listener, log);
      };
      return {
        done: run().catch((error) => message('processNotStarted', systemCauseOf(error))),
        add: (requests) => send({ type: 'add', requests }),
        allow: (megabytes) => send({ type: 'allow', megabytes }),
        close: () => send({ type: 'close' }),
        stop: () => send({ type: 'stop' }),
      };
    },
  };
}

/** Resolves once the process is gone, with the reason if its round did not end well. */
function follow(child: ChildProcess, listener: RoundListener, log: Log): Promise<Message | undefined> {
  let ending: { readonly breakdown?: Message } | undefined;
  child.on('spawn', () => log(message('processStarted', { id: child.pid! })));
  child.stderr?.on('data', (chunk) => log(String(chunk).trimEnd()));
  const hear = (news: FromProcess): void => {
    if (news.type === 'improved') listener.improved(news.index, news.solution);
    else if (news.type === 'finished') listener.finished(news.index, news.outcome, news.isCrowded);
    else ending = news;
  };
  child.on('message', (all: FromProcess[]) => all.forEach(hear));
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (exitCode, signal) =>
      resolve(ending ? ending.breakdown : message('processEnded', { signal, exitCode })),
    );
  });
}
