// The user's gallery. A change is made in memory first, and then merged with whatever the browser holds by then.
import { signal } from '@preact/signals';
import { Gallery } from 'sparseye';
import { type Contents, contentsOf } from '../state/contents.ts';
import { messageOf } from '../wording.ts';
import { DATABASE, eraseStored, type GalleryFile, readStored, type Stored, writeStored } from './database.ts';
import { type Change, replay } from './replay.ts';

const UNDO_DEPTH = 20;

function reasonFor(error: unknown): string {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  return full ? 'There is no room left on this device.' : messageOf(error);
}

class OwnGallery {
  readonly contents = signal<Contents>();
  /** Nothing is written until the user has chosen `device`. */
  readonly keeping = signal<'undecided' | 'visit' | 'device'>('undecided');
  /** Why the gallery could not be opened, or why what is stored lags behind it. */
  readonly failure = signal<string>();
  readonly waiting = signal(0);
  readonly history = signal<(Change & { title: string })[]>([]);

  readonly #tabs = new BroadcastChannel(DATABASE);
  #last: Promise<unknown> = Promise.resolve();
  #empty: GalleryFile = new Uint8Array();
  #file = this.#empty;
  #stored: Stored | undefined;
  #exported: GalleryFile | undefined;
  #changing = false;
  #erased = false;

  constructor() {
    this.#tabs.onmessage = ({ data }) => {
      if (data === 'erased') this.#forget();
      else if (this.contents.peek()) this.save();
    };
    addEventListener('beforeunload', (event) => {
      const worthKeeping = this.keeping.peek() === 'device' || Boolean(this.contents.peek()?.people.length);
      const safe = !worthKeeping || this.#file === this.#stored?.file || this.#file === this.#exported;
      if (!this.#erased && (this.#changing || !safe)) event.preventDefault();
    });
  }

  open(): void {
    if (!this.contents.peek()) this.save();
  }

  /** Brings this tab and the browser's storage into step. */
  save(): void {
    this.#inTurn(() => Promise.resolve()).catch((error: unknown) => (this.failure.value = messageOf(error)));
  }

  keep(): void {
    this.keeping.value = 'device';
    this.save();
  }

  /** `edit` works on a copy, so if it throws, nothing changes. It says what it did, or nothing if it did nothing. */
  change(edit: (gallery: Gallery) => Promise<string | undefined>): Promise<void> {
    return this.#inTurn(async () => {
      const before = this.#file;
      const copy = await Gallery.load(before);
      this.#changing = true;
      try {
        const title = await edit(copy);
        if (title === undefined) return;
        await this.#show(await copy.save());
        this.history.value = [...this.history.peek(), { title, before, after: this.#file }].slice(-UNDO_DEPTH);
      } finally {
        this.#changing = false;
        copy.dispose();
      }
    });
  }

  undo(): Promise<void> {
    return this.#inTurn(async () => {
      const last = this.history.peek().at(-1);
      if (!last) return;
      await this.#show(await replay({ before: last.after, after: last.before }, this.#file));
      this.history.value = this.history.peek().slice(0, -1);
    });
  }

  export(): Promise<GalleryFile> {
    return this.#inTurn(() => Promise.resolve((this.#exported = this.#file)));
  }

  async erase(): Promise<void> {
    await this.#last;
    await eraseStored();
    this.#tabs.postMessage('erased');
    this.#forget();
  }

  /** Only a reload is sure to clear every picture from the page and from its workers. */
  #forget(): void {
    this.#erased = true;
    location.reload();
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    this.waiting.value += 1;
    const result = this.#last.then(async () => {
      if (!this.contents.peek()) await this.#begin();
      const value = await work();
      await this.#synchronise();
      return value;
    });
    this.#last = result.catch(() => undefined).finally(() => (this.waiting.value -= 1));
    return result;
  }

  async #begin(): Promise<void> {
    const gallery = await Gallery.create();
    this.#file = this.#empty = await gallery.save();
    await this.#synchronise();
    if (this.contents.peek()) gallery.dispose();
    else this.contents.value = await contentsOf(gallery);
  }

  async #show(file: GalleryFile): Promise<void> {
    const old = this.contents.peek();
    this.contents.value = await contentsOf(await Gallery.load(file));
    this.#file = file;
    old?.gallery.dispose();
  }

  async #synchronise(): Promise<void> {
    try {
      while (this.keeping.peek() !== 'visit' && !this.#erased) {
        await this.#catchUp();
        if (this.keeping.peek() !== 'device' || this.#file === this.#stored?.file) break;
        const written = await writeStored(this.#file, this.#stored);
        if (!written) continue;
        this.#stored = written;
        this.#tabs.postMessage('changed');
      }
      this.failure.value = undefined;
    } catch (error) {
      this.failure.value = reasonFor(error);
    }
  }

  /** Takes in what other tabs wrote. A stored file that cannot be read throws here, so it is never overwritten. */
  async #catchUp(): Promise<void> {
    const stored = await readStored(this.#stored);
    if (stored === this.#stored) return;
    if (stored)
      await this.#show(await replay({ before: this.#stored?.file ?? this.#empty, after: this.#file }, stored.file));
    this.#stored = stored;
    // Where the browser's storage has been cleared, the user is asked again.
    this.keeping.value = stored ? 'device' : 'undecided';
  }
}

export const own = new OwnGallery();
