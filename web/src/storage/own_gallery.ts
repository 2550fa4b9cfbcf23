// The user's gallery. A change is made in memory first, and then merged with whatever the browser holds by then.
import { signal } from '@preact/signals';
import { type BareRecord, Gallery, type Merger } from 'sparseye';
import type { Contents } from '../state/contents.ts';
import { messageOf } from '../wording.ts';
import { Album, type Key, type Pack } from './album.ts';
import { DATABASE, eraseStored } from './database.ts';
import { Mirror } from './mirror.ts';

const UNDO_DEPTH = 20;

interface Change {
  title: string;
  added: Key[];
  removed?: Pack;
}

function reasonFor(error: unknown): string {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  return full ? 'There is no room left on this device.' : messageOf(error);
}

class OwnGallery {
  /** Its gallery is always the same object, and changes in place. */
  readonly contents = signal<Contents>();
  /** Nothing is written until the user has chosen `device`. */
  readonly keeping = signal<'undecided' | 'visit' | 'device'>('undecided');
  /** Why the gallery could not be opened, or why what is stored lags behind it. */
  readonly failure = signal<string>();
  /** Photos that were dropped, or not brought back, because somebody else had been enrolled with them meanwhile. */
  readonly leftOut = signal<Merger['skipped']>([]);
  readonly waiting = signal(0);
  readonly history = signal<Change[]>([]);

  readonly #tabs = new BroadcastChannel(DATABASE);
  #last: Promise<unknown> = Promise.resolve();
  #opened: { album: Album; mirror: Mirror } | undefined;
  #exported: Contents | undefined;
  #changing = false;
  #erased = false;

  constructor() {
    this.#tabs.onmessage = ({ data }) => {
      if (data === 'erased') this.#forget();
      else if (this.#opened) this.save();
    };
    addEventListener('beforeunload', (event) => {
      const contents = this.contents.peek();
      const worthKeeping = this.keeping.peek() === 'device' || Boolean(contents?.people.length);
      const safe = !worthKeeping || !this.#opened?.mirror.isBehind || contents === this.#exported;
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

  /** Whatever `enrol` adds is kept as one step, even if it then throws. `titleOf` gets a record of each new photo. */
  add<Value>(enrol: (gallery: Gallery) => Promise<Value>, titleOf: (photos: BareRecord[]) => string): Promise<Value> {
    return this.#change(async (album) => {
      try {
        return await enrol(album.gallery);
      } finally {
        const added = await album.adopt();
        if (added.length > 0) this.#remember({ title: titleOf(album.find(added)), added });
      }
    });
  }

  remove(title: string, unwanted: (record: BareRecord) => boolean): Promise<void> {
    return this.#change(async (album) => {
      const removed = await album.pack(album.keys(unwanted));
      if (removed.keys.length > 0) this.#remember({ title, added: [], removed });
      await album.remove(removed.keys);
    });
  }

  rename(label: string, newLabel: string): Promise<void> {
    return this.#change(async (album) => {
      const removed = await album.pack(album.keys((record) => record.label === label));
      const added = await album.rename(label, newLabel);
      this.#remember({ title: `Renamed ${label} to ${newLabel}.`, added, removed });
    });
  }

  undo(): Promise<void> {
    return this.#change(async (album) => {
      const last = this.history.peek().at(-1);
      if (!last) return;
      await album.remove(last.added);
      if (last.removed) this.#report(await album.merge(last.removed));
      this.history.value = this.history.peek().slice(0, -1);
    });
  }

  /** Other tabs' changes wait until `work` has ended. */
  holdStill<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.#inTurn(work);
  }

  export(): Promise<Blob> {
    return this.#inTurn(async ({ gallery, contents }) => {
      const file = await gallery.saveAsBlob();
      this.#exported = contents;
      return file;
    });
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

  #remember(change: Change): void {
    this.history.value = [...this.history.peek(), change].slice(-UNDO_DEPTH);
  }

  #report(skipped: Merger['skipped']): void {
    if (skipped.length > 0) this.leftOut.value = [...this.leftOut.peek(), ...skipped];
  }

  #change<Value>(work: (album: Album) => Promise<Value>): Promise<Value> {
    return this.#inTurn((album) => {
      this.#changing = true;
      return work(album).finally(() => (this.#changing = false));
    });
  }

  #inTurn<Value>(work: (album: Album) => Promise<Value>): Promise<Value> {
    this.waiting.value += 1;
    const result = this.#last.then(async () => {
      const { album, mirror } = this.#opened ?? (await this.#begin());
      try {
        return await work(album);
      } finally {
        this.contents.value = album.contents;
        await this.#synchronise(album, mirror);
      }
    });
    this.#last = result.catch(() => undefined).finally(() => (this.waiting.value -= 1));
    return result;
  }

  async #begin() {
    const album = new Album(await Gallery.create());
    // The file of an empty gallery names the format and the pipeline, and nothing else.
    const mirror = new Mirror(album, (await album.gallery.save()).join());
    this.#opened = { album, mirror };
    await this.#synchronise(album, mirror);
    return this.#opened;
  }

  async #synchronise(album: Album, mirror: Mirror): Promise<void> {
    try {
      while (this.keeping.peek() !== 'visit' && !this.#erased) {
        const wasStored = mirror.isStored;
        await mirror.catchUp((skipped) => this.#report(skipped));
        // Where the browser's storage has been cleared, the user is asked again.
        if (mirror.isStored !== wasStored) this.keeping.value = mirror.isStored ? 'device' : 'undecided';
        if (this.keeping.peek() !== 'device' || !mirror.isBehind) break;
        if (await mirror.write()) this.#tabs.postMessage('changed');
      }
      this.failure.value = undefined;
    } catch (error) {
      this.failure.value = reasonFor(error);
    }
    this.contents.value = album.contents;
  }
}

export const own = new OwnGallery();
