// Runs one command, within its limits of time and output.
import type { ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import spawn from 'cross-spawn';
import which from 'which';
import type { Execution } from '../../core/judge/verdict';
import { message } from '../../core/message';
import { causeOf } from '../files';
import { IS_WINDOWS } from '../platform';
import type { Invocation } from './command-line';
import { endGroup, endTree } from './process-tree';
import { Refusal } from './refusal';

export interface Launch extends Invocation {
  readonly folder: string;
  readonly environment: NodeJS.ProcessEnv;
  /**
   * Files, not pipes. Node's pipes are sockets, through which Linux cannot open `/dev/stdin`. Files also never block,
   * whether a program reads nothing or leaves a child that holds its output open.
   */
  readonly streams: { readonly input: string; readonly output: string; readonly errors: string };
  /** Where the answer is written, if not to standard output. */
  readonly answerFile?: string;
  readonly seconds: number;
}

const MOST_MEBIBYTES = 16;
const WATCH_MILLISECONDS = 20;

/** Rejects if the command cannot start, or once it has been stopped. */
export async function launch(command: Launch, stop: AbortSignal): Promise<Pick<Execution, 'seconds' | 'ending'>> {
  stop.throwIfAborted();
  const { streams, answerFile = streams.output, seconds: limit } = command;
  const flood = { is: 'flooded', mebibytes: MOST_MEBIBYTES } as const;
  const started = performance.now();
  const elapsed = (): number => (performance.now() - started) / 1000;
  const child = start(command);

  let cutShort: Execution['ending'] | undefined;
  let treeEnded: Promise<void> | undefined;
  const end = (why?: Execution['ending']): void => {
    cutShort ??= why;
    treeEnded ??= endTree(child);
  };
  const watch = setInterval(() => {
    if (stop.aborted) end();
    else if (elapsed() > limit) end({ is: 'timedOut', limit });
    else if (isOversize(answerFile)) end(flood);
    // Noise never fails a case, however much there is.
    for (const noise of [streams.output, streams.errors]) if (noise !== answerFile && isOversize(noise)) empty(noise);
  }, WATCH_MILLISECONDS);

  try {
    const exited = await exitOf(child, command);
    const seconds = elapsed();
    await treeEnded;
    endGroup(child);
    stop.throwIfAborted();
    const tooMuch = seconds > limit ? ({ is: 'timedOut', limit } as const) : isOversize(answerFile) && flood;
    return { seconds, ending: cutShort ?? (tooMuch || exited) };
  } finally {
    clearInterval(watch);
  }
}

function start({ file, parameters, needsShell, folder, environment, streams }: Launch): ChildProcess {
  // Appending lets a file be emptied under the program. Some runtimes on Windows cannot write to such a handle.
  const flags = IS_WINDOWS ? 'w' : 'a';
  const stdio = [
    fs.openSync(streams.input, 'r'),
    fs.openSync(streams.output, flags),
    fs.openSync(streams.errors, flags),
  ];
  try {
    // Detached, it leads a process group that its children join.
    const options = { cwd: folder, env: environment, stdio, shell: needsShell, detached: !IS_WINDOWS };
    return spawn(file, parameters, options);
  } catch (error) {
    throw notStarted(file, error);
  } finally {
    stdio.forEach((descriptor) => fs.closeSync(descriptor));
  }
}

function exitOf(child: ChildProcess, { file }: Launch): Promise<Execution['ending']> {
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(notStarted(file, error)));
    child.on('exit', (exitCode, signal) => resolve({ is: 'exited', exitCode, signal }));
  });
}

function notStarted(file: string, error: unknown): Refusal {
  const command = path.basename(file);
  const { code } = error as NodeJS.ErrnoException;
  // A folder on the PATH that this user may not open turns "not found" into "permission denied".
  const isMissing =
    code === 'ENOENT' || (code === 'EACCES' && command === file && !which.sync(file, { nothrow: true }));
  return new Refusal(
    isMissing
      ? message('commandNotFound', { command })
      : message('commandNotStarted', { command, cause: causeOf(error) }),
  );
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
