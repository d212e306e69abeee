import source from 'embedded:worker.js';
import type { Thread, ThreadListener } from '../threads/thread';

let address: string | undefined;

export function startWorker<Order, News>({ hear, failed }: ThreadListener<News>): Thread<Order> {
  const worker = new Worker((address ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }))));
  worker.onmessage = ({ data }) => hear(data);
  // A browser that refuses to start a worker gives no reason.
  worker.onerror = ({ message }) =>
    failed(Object.assign(new Error(message), { code: message ? undefined : 'WorkerRefused' }));
  return {
    post: (order) => worker.postMessage(order),
    end() {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    },
  };
}
