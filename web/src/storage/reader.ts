// The browser deletes a stored Blob's file only when no script holds it any more, which on a page waits for garbage
// collection. So the packs are read in a worker, whose end lets go of them all.
import { DATABASE, type Stored, type StoredPack } from './database.ts';

export type Listing = Stored<Omit<StoredPack, 'file'>>;
/** A database's name gets its listing, and then a pack's number gets its bytes. */
export type Question = string | number;
export type Answer = { value: Listing | undefined | ArrayBuffer } | { error: Error };

export class Reader {
  readonly #worker = new Worker(new URL('./reader_worker.ts', import.meta.url), { type: 'module' });

  list(): Promise<Listing | undefined> {
    return this.#ask(DATABASE) as Promise<Listing | undefined>;
  }

  /** As it was when it was listed. */
  file(pack: number): Promise<ArrayBuffer> {
    return this.#ask(pack) as Promise<ArrayBuffer>;
  }

  close(): void {
    this.#worker.terminate();
  }

  #ask(question: Question): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#worker.onmessage = ({ data }: MessageEvent<Answer>) =>
        'error' in data ? reject(data.error) : resolve(data.value);
      this.#worker.onerror = () => reject(new Error('part of the page did not load; check the connection'));
      this.#worker.postMessage(question);
    });
  }
}
