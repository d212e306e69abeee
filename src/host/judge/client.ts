import { fork, type ForkOptions } from 'node:child_process';
import path from 'node:path';
import { message } from '../../core/message';
import { causeOf } from '../files';
import { IS_WINDOWS } from '../platform';
import type { FromJudge, JudgeNews, JudgeOutcome, JudgeRequest, ToJudge } from './protocol';

/**
 * Judges in a process of its own, which is there to end the program even if this one is killed. `dist` holds the
 * bundles. Resolves once the program and its scratch folder are gone, and never rejects.
 */
export function judgeInProcess(
  dist: string,
  request: JudgeRequest,
  hear: (news: JudgeNews) => void,
  stop: AbortSignal,
): Promise<JudgeOutcome> {
  if (stop.aborted) return Promise.resolve({ is: 'stopped' });
  const child = fork(path.join(dist, 'judge.js'), [], {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    // Out of the reach of Ctrl-C, by a session of its own, or on Windows by a hidden console that the program shares.
    detached: !IS_WINDOWS,
    windowsHide: true,
  } as ForkOptions);
  const send = (order: ToJudge): void => void child.send?.(order, () => undefined);
  send({ type: 'judge', request });
  stop.addEventListener('abort', () => send({ type: 'stop' }));

  return new Promise((resolve) => {
    const breakDown = (cause: string): void => resolve({ is: 'refused', reason: message('judgeFailed', { cause }) });
    child.on('message', (news: FromJudge) => (news.type === 'ended' ? resolve(news.outcome) : hear(news)));
    child.on('error', (error) => breakDown(causeOf(error)));
    // It exits with 0 only once it has sent its outcome, which may be heard later.
    child.on('exit', (exitCode, signal) => exitCode === 0 || breakDown(signal ?? `exit code ${exitCode}`));
  });
}
