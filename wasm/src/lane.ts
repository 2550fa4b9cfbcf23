import { urls } from './addresses.js';
import { compileOnce } from './compile.js';
import type { Arguments, Operation, Result } from './engine.js';
import { abortError, toSparseyeError } from './error.js';
import { createHost, hasWorkers } from './host.js';
import type { Watchable } from './types.js';

export const compileComparisons = () => compileOnce(urls.comparisonsUrl);

/**
 * What an abort does to a call that has already started.
 * - `finish`: nothing. The call changes something, so its caller must learn the outcome.
 * - `abandon`: the call rejects at once, and its answer is dropped.
 * - `restart`: the same, and a worker that stays busy is replaced. Only for a lane that holds no gallery.
 */
export type OnAbort = 'finish' | 'abandon' | 'restart';

/** Work that ends within this time is cheaper to wait for than a new worker. */
const RESTART_AFTER_MILLISECONDS = 500;

/** A worker that holds no gallery is replaced when it has grown past this and then had nothing to do for a while. */
const MOST_IDLE_BYTES = 128 * 2 ** 20;
const IDLE_AFTER_MILLISECONDS = 2000;

type Awaitable<Values> = { [Index in keyof Values]: Values[Index] | Promise<Values[Index]> };

/** Runs calls on one engine, one at a time and in the order in which they were made. */
export class Lane {
  readonly #host = createHost();
  #last: Promise<unknown> = Promise.resolve();
  #idle: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  run<Name extends Operation>(
    name: Name,
    pendingArguments: Awaitable<Arguments<Name>>,
    onAbort: OnAbort,
    { signal, onProgress }: Watchable = {},
  ): Promise<Result<Name>> {
    return new Promise((resolve, reject) => {
      const gathered = Promise.all(pendingArguments as unknown[]);
      gathered.catch(() => undefined); // Reported in its turn.
      let started = false;
      let restart: ReturnType<typeof setTimeout> | undefined;

      const abort = () => {
        if (!signal || (started && onAbort === 'finish')) return;
        reject(abortError(signal));
        if (started && onAbort === 'restart') {
          restart = setTimeout(() => {
            this.#host.restart();
          }, RESTART_AFTER_MILLISECONDS);
        }
      };
      if (signal?.aborted) abort();
      signal?.addEventListener('abort', abort);

      this.#last = this.#last.then(async () => {
        try {
          const args = await gathered;
          const module = await compileOnce(urls.wasmUrl);
          if (signal?.aborted) return;
          started = true;
          const result = await this.#host.perform({ module, name, args }, (progress) => {
            signal?.throwIfAborted();
            onProgress?.(progress);
          });
          resolve(result as Result<Name>);
        } catch (error) {
          reject(toSparseyeError(error));
        } finally {
          clearTimeout(restart);
          if (started && hasWorkers && onAbort === 'restart') this.#shrinkWhenIdle();
          signal?.removeEventListener('abort', abort);
        }
      });
    });
  }

  /** Gives the worker's memory back. Abort the calls that are still waiting first, or they start another. */
  close(): void {
    this.#closed = true;
    this.#host.restart();
  }

  #shrinkWhenIdle(): void {
    const shrink = async () => {
      if (this.#closed) return;
      const request = { module: await compileOnce(urls.wasmUrl), name: 'describe' as const, args: [] };
      const { memoryBytes } = (await this.#host.perform(request, () => undefined)) as Result<'describe'>;
      if (memoryBytes > MOST_IDLE_BYTES) this.#host.restart();
    };
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => {
      this.#last = this.#last.then(shrink).catch(() => undefined);
    }, IDLE_AFTER_MILLISECONDS);
  }
}
