// The entry point of a solver thread.
import fs from 'node:fs';
import path from 'node:path';
import { parentPort } from 'node:worker_threads';
import { Beam } from '../flood/beam';
import { assist } from '../flood/crew';
import { runJob } from './job';
import type { FromThread, SharedBatch, ToThread } from './thread-protocol';

/** A search that has run this long is likely to outlast the start of another thread. */
const RECRUIT_AFTER_MS = 20;

let compiled: WebAssembly.Module | undefined;

function kernel(): WebAssembly.Module {
  return (compiled ??= new WebAssembly.Module(fs.readFileSync(path.join(__dirname, 'kernel.wasm'))));
}

function send(message: FromThread): void {
  parentPort?.postMessage(message);
}

function lead({ jobs, limits, nextJob, stopped }: SharedBatch): void {
  const isStopped = (): boolean => Atomics.load(stopped, 0) === 1;
  let beam: Beam | undefined;
  let isAlone = limits.threads > 1;

  for (let job: number; (job = Atomics.add(nextJob, 0, 1)) < jobs.length;) {
    const started = performance.now();
    const shouldStop = (): boolean => {
      const elapsed = performance.now() - started;
      if (beam && isAlone && elapsed > RECRUIT_AFTER_MS) {
        isAlone = false;
        send({ type: 'recruiting', memory: beam.memory });
      }
      return elapsed >= limits.seconds * 1000 || isStopped();
    };
    const outcome = isStopped()
      ? ({ is: 'skipped' } as const)
      : runJob(jobs[job], {
          beam: () => (beam ??= new Beam(kernel(), limits.threads)),
          memoryBytes: limits.megabytes * 2 ** 20,
          shouldStop,
          report: (solution) => send({ type: 'improved', job, solution }),
        });
    send({ type: 'finished', job, outcome });
  }
  // Idle comes first, so that the pool withdraws this thread's offer before its assistants come back for more.
  send({ type: 'idle' });
  beam?.dismiss();
}

parentPort?.on('message', (message: ToThread) => {
  if (message.type === 'lead') return lead(message.batch);
  assist(kernel(), message.memory);
  send({ type: 'idle' });
});
