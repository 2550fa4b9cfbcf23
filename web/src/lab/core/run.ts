import type { Outcome } from '../../../../wasm/lessons/dist/lessons.mjs';
import type { Experiments } from './experiments.ts';

let worker: Worker | undefined;
let last: Promise<unknown> = Promise.resolve();

/** The worker's next message. The core cannot be interrupted, so an abort or a crash costs the worker. */
function reply(from: Worker, signal?: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const fail = (message: string) => {
      signal?.removeEventListener('abort', abort);
      from.terminate();
      worker = undefined;
      reject(new Error(message));
    };
    const abort = () => fail('the work was cancelled');
    signal?.addEventListener('abort', abort);
    from.onerror = () => fail('the lessons’ worker failed. Check the connection, and reload the page');
    from.onmessage = ({ data }: MessageEvent<Outcome>) => {
      signal?.removeEventListener('abort', abort);
      if ('value' in data) resolve(data.value);
      else fail(data.message);
    };
  });
}

async function readyWorker(): Promise<Worker> {
  if (worker) return worker;
  const fresh = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  await reply(fresh);
  return (worker = fresh);
}

/** Runs an experiment in the C++ core. Calls take turns, and `files` are images. */
export function run<Name extends keyof Experiments>(
  name: Name,
  settings: Parameters<Experiments[Name]>[0],
  signal?: AbortSignal,
  files: Uint8Array[] = [],
): Promise<ReturnType<Experiments[Name]>> {
  const answer = last.then(async () => {
    const ready = await readyWorker();
    signal?.throwIfAborted();
    ready.postMessage([name, JSON.stringify(settings), files]);
    return (await reply(ready, signal)) as ReturnType<Experiments[Name]>;
  });
  last = answer.catch(() => undefined);
  return answer;
}
