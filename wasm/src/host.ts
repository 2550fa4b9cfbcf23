// Where the engine runs: in a worker if there are workers, and otherwise in-process.
import type { Report, Request } from './engine.js';
import { outOfMemory, SparseyeError } from './error.js';
import { buffersAmong } from './transfer.js';
import type { Reply } from './worker.js';

export interface Host {
  /** Call one at a time. An exception from `report` is meant to stop the work, where it can. */
  perform(request: Request, report: Report): Promise<unknown>;
  /** Ends the running call, and forgets everything that the engine held. */
  restart(): void;
}

const inProcess: Host = {
  perform: async (request, report) => (await import('./engine.js')).perform(request, report),
  restart: () => undefined,
};

class WorkerHost implements Host {
  #worker: Worker | undefined;
  #reject: ((error: SparseyeError) => void) | undefined;

  perform(request: Request, report: Report): Promise<unknown> {
    const worker = (this.#worker ??= new Worker(new URL('./worker.js', import.meta.url), { type: 'module' }));
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ('progress' in data) {
          try {
            report(data.progress);
          } catch (error) {
            reject(error instanceof Error ? error : new Error(String(error)));
            this.restart();
          }
        } else if ('code' in data) reject(new SparseyeError(data.code, data.message));
        else resolve(data.value);
      };
      // The worker catches its own errors, so this one means that its script never ran.
      worker.onerror = () => {
        reject(new SparseyeError('load-failed', `could not start the worker script that ${import.meta.url} names`));
        this.restart();
      };
      worker.onmessageerror = () => reject(outOfMemory());
      worker.postMessage(request, buffersAmong(request.args));
    });
  }

  restart(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#reject?.(new SparseyeError('aborted', 'the worker was stopped'));
  }
}

export const hasWorkers = typeof Worker !== 'undefined';

export function createHost(): Host {
  return hasWorkers ? new WorkerHost() : inProcess;
}
