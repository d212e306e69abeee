import { fork, type ForkOptions } from 'node:child_process';
import path from 'node:path';
import type { JudgeOutcome } from '../../api/judge/request';
import { message, type Message } from '../../core/message';
import { IS_WINDOWS, systemCauseOf } from '../platform';
import type { FromJudge, JudgeNews, JudgeRequest, ProgramSettings, RunEnding, RunNews, ToJudge } from './protocol';

type Hear = (news: RunNews) => void;

/** Judges a class of one. */
export async function judgeInProcess(
  dist: string,
  { program, ...request }: Omit<JudgeRequest, 'programs'> & { readonly program: ProgramSettings },
  hear: (news: JudgeNews) => void,
  stop: AbortSignal,
): Promise<JudgeOutcome> {
  let outcome: JudgeOutcome = { is: 'stopped' };
  const hearOne: Hear = (news) => {
    if (news.type === 'concluded') outcome = news.outcome;
    else if (news.type !== 'blamed') hear(news);
  };
  await judgeAllInProcess(dist, { ...request, programs: [{ name: '', label: '', settings: program }] }, hearOne, stop);
  return outcome;
}

/**
 * Judges in a process of its own, which is there to end the programs even if this one is killed. `dist` holds the
 * bundles. Each program is `concluded` once, whatever happens. Resolves once the programs and their scratch folders are
 * gone, and never rejects.
 */
export async function judgeAllInProcess(
  dist: string,
  request: JudgeRequest,
  hear: Hear,
  stop: AbortSignal,
): Promise<RunEnding> {
  const open = new Set(request.programs.keys());
  const hearAll: Hear = (news) => {
    if (news.type !== 'concluded' || open.delete(news.entrant)) hear(news);
  };
  const ending = stop.aborted ? {} : await inProcess(dist, request, hearAll, stop);
  for (const entrant of open) hearAll({ type: 'concluded', entrant, outcome: ending.ofAll ?? { is: 'stopped' } });
  return ending;
}

function inProcess(dist: string, request: JudgeRequest, hear: Hear, stop: AbortSignal): Promise<RunEnding> {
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
    const breakDown = (reason: Message): void => resolve({ ofAll: { is: 'refused', reason } });
    child.on('message', (news: FromJudge) => (news.type === 'ended' ? resolve(news.ending) : hear(news)));
    child.on('error', (error) => breakDown(message('judgeFailed', systemCauseOf(error))));
    // It exits with 0 only once it has sent its ending, which may be heard later.
    child.on('exit', (exitCode, signal) => exitCode === 0 || breakDown(message('judgeEnded', { signal, exitCode })));
  });
}
