// Runs one command, within its limits of time, memory and output.
import type { ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import type { Ending, CutOff, Usage } from '../../core/judge/execution';
import { message } from '../../core/message';
import { systemCauseOf } from '../platform';
import type { Invocation } from './invocation';
import type { Meter } from './meters/meter';
import { endGroup, endTree } from './process-tree';
import { Refusal } from './refusal';
import { start, type StartOptions, type Started } from './start';
import { Watch } from './watch';

export interface Launch extends StartOptions {
  readonly command: Invocation;
  readonly meter: Meter;
  /** Where the answer is written, if not to standard output. */
  readonly answerFile?: string;
  readonly cutOff: CutOff;
}

const MOST_MEBIBYTES = 16;
const FLOOD = { is: 'flooded', mebibytes: MOST_MEBIBYTES } as const;
const WATCH_MILLISECONDS = 50;

/** Rejects if the command cannot start, or once it has been stopped. */
export async function launch(order: Launch, stop: AbortSignal): Promise<Usage & { ending: Ending }> {
  stop.throwIfAborted();
  const { command, meter, streams, answerFile = streams.output } = order;
  const report = `${streams.errors}.usage`;
  const watch = new Watch(order.cutOff);
  const { child, flush } = started(meter.around(command, report), order);

  let cutShort: Ending | undefined;
  let hasExited = false;
  let timer: NodeJS.Timeout | undefined;
  let looking = Promise.resolve();
  const lookLater = (): void => void (timer = setTimeout(() => (looking = look()), WATCH_MILLISECONDS));
  async function look(): Promise<void> {
    const figures = await meter.soFar(child.pid!, report);
    if (hasExited) return;
    cutShort = watch.note(figures) ?? (isOversize(answerFile) ? FLOOD : undefined);
    if (cutShort || stop.aborted) return endTree(child);
    // Noise never fails a case, however much there is.
    for (const noise of [streams.output, streams.errors]) if (noise !== answerFile && isOversize(noise)) empty(noise);
    lookLater();
  }

  lookLater();
  const exited = await exitOf(child, order).finally(() => {
    hasExited = true;
    clearTimeout(timer);
  });
  const seconds = watch.seconds();
  await looking;
  endGroup(child);
  await flush();
  stop.throwIfAborted();
  const figures = cutShort ? watch.seen : watch.settle(meter.inTheEnd(report));
  return { seconds, ...figures, ending: cutShort ?? (isOversize(answerFile) ? FLOOD : exited) };
}

function started(command: Invocation, order: Launch): Started {
  try {
    return start(command, order);
  } catch (error) {
    throw notStarted(order, error);
  }
}

function exitOf(child: ChildProcess, order: Launch): Promise<Ending> {
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(notStarted(order, error)));
    child.on('exit', (exitCode, signal) =>
      resolve({ is: 'exited', exitCode, signal: signal ?? order.meter.signalFor?.(exitCode!) ?? null }),
    );
  });
}

function notStarted({ command }: Launch, error: unknown): Refusal {
  return new Refusal(message('commandNotStarted', { command: path.basename(command.file), ...systemCauseOf(error) }));
}

function isOversize(file: string): boolean {
  try {
    return fs.statSync(file).size > MOST_MEBIBYTES * 2 ** 20;
  } catch {
    return false;
  }
}

function empty(file: string): void {
  fs.truncate(file, () => undefined);
}
