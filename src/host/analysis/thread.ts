// The entry point of the analysis thread, which does for the editor whatever takes time in proportion to a file.
import { parentPort } from 'node:worker_threads';
import type { Answer } from '../../api/queries';
import { requests, type Reply, type Request } from './requests';

function reply({ id, name, parameters }: Request): Reply {
  try {
    return { id, answer: Reflect.apply(requests[name], requests, parameters) };
  } catch (error) {
    return { id, error };
  }
}

/** A review's columns can take over 100 MB and are of no more use here, so they are handed over and not copied. */
function buffersToHandOver({ name, parameters }: Request, sent: Reply): ArrayBuffer[] {
  if (name !== 'query' || parameters[0] !== 'review' || 'error' in sent) return [];
  const moves = (sent.answer as { answer: Answer<'review'> } | undefined)?.answer?.moves ?? {};
  return Object.values(moves).flatMap((column) => (ArrayBuffer.isView(column) ? (column.buffer as ArrayBuffer) : []));
}

parentPort?.on('message', (request: Request) => {
  const sent = reply(request);
  parentPort?.postMessage(sent, buffersToHandOver(request, sent));
});
