// Keeps an album and the browser's storage in step. It remembers what the storage held when it last looked, so a
// photo that only one side has was either added there or removed on the other.
import type { Gallery, Merger } from 'sparseye';
import { type Album, type Key, photoIds, withLoaded } from './album.ts';
import { readRevision, type StoredPack, writeStored } from './database.ts';
import { type Listing, Reader } from './reader.ts';

/** A change rewrites only the packs that it touches. This many photos make 1 to 3 MB. */
const PHOTOS_PER_PACK = 64;

/** What is remembered of each pack. Like a key, its number is its place plus a random fraction. */
type Known = Map<number, { keys: Key[]; edition: StoredPack['edition'] }>;

const keysIn = (packs: Known) => new Set([...packs.values()].flatMap(({ keys }) => keys));

export class Mirror {
  readonly #album: Album;
  readonly #edition: string;
  #known: Known = new Map();
  #revision: number | undefined;

  constructor(album: Album, edition: string) {
    this.#album = album;
    this.#edition = edition;
  }

  get isStored(): boolean {
    return this.#revision !== undefined;
  }

  get isBehind(): boolean {
    const stored = keysIn(this.#known);
    const keys = this.#album.keys();
    return !this.isStored || keys.length !== stored.size || !keys.every((key) => stored.has(key));
  }

  /**
   * Takes in what other tabs wrote. Where they enrolled the same photo first, this tab's goes to `onSkipped`.
   * A pack that cannot be read throws, after the rest are in, so it is never overwritten.
   */
  async catchUp(onSkipped: (skipped: Merger['skipped']) => void): Promise<void> {
    if ((await readRevision()) === this.#revision) return;
    const album = this.#album;
    const had = keysIn(this.#known);
    const unsaved = await album.pack(album.keys().filter((key) => !had.has(key)));
    const reader = new Reader();
    try {
      const stored = await reader.list();
      if (stored) {
        await album.remove(unsaved.keys);
        await this.#follow(stored, reader, had).finally(async () => onSkipped(await album.merge(unsaved)));
      } else {
        this.#known.clear();
      }
      this.#revision = stored?.revision;
    } finally {
      reader.close();
    }
  }

  /** False if another tab wrote first. Catch up then, and try again. */
  async write(): Promise<boolean> {
    const { dropped, groups } = this.#plan();
    const packs = new Map<number, Required<StoredPack>>();
    for (const [place, group] of groups) {
      const { keys, file } = await this.#album.pack(group);
      packs.set(place + Math.random(), { keys, file: new Blob([file]), edition: this.#edition });
    }
    const revision = await writeStored(this.#revision, dropped, packs);
    if (revision === undefined) return false;
    this.#revision = revision;
    for (const name of dropped) this.#known.delete(name);
    for (const [name, { keys, edition }] of packs) this.#known.set(name, { keys, edition });
    return true;
  }

  async #follow({ packs }: Listing, reader: Reader, had: Set<Key>): Promise<void> {
    const isNew = (key: Key) => !had.has(key) && !this.#album.has(key);
    const failures: unknown[] = [];
    for (const [name, { keys: storedKeys, edition }] of packs) {
      if (this.#known.has(name)) continue;
      const take = async (part: Gallery) => {
        const keys = storedKeys ?? (await photoIds(part)).map((_, index) => index + 1);
        await this.#album.join(part, keys, isNew);
        return keys;
      };
      try {
        const keys =
          storedKeys && !storedKeys.some(isNew) ? storedKeys : await withLoaded(await reader.file(name), take);
        this.#known.set(name, { keys, edition });
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length > 0) throw failures[0];

    this.#known = new Map([...this.#known].filter(([name]) => packs.has(name)));
    const has = keysIn(this.#known);
    await this.#album.remove([...had].filter((key) => !has.has(key)));
  }

  /** The packs to drop, and the keys of those to write, by place. */
  #plan(): { dropped: number[]; groups: Map<number, Key[]> } {
    const album = this.#album;
    const packs = [...this.#known].sort(([one], [other]) => one - other);
    // The vectors of an older pipeline are made again at each opening, until they are replaced.
    const kept = packs.every(([, { edition }]) => edition === this.#edition) ? packs : [];
    const stored = keysIn(new Map(kept));
    const unsaved = album.find(album.keys().filter((key) => !stored.has(key))).map(({ key }) => key);

    const groups = new Map<number, Key[]>();
    const intact = new Set<number>();
    for (const [name, { keys }] of kept) {
      const group = keys.filter((key) => album.has(key));
      const complete = group.length === keys.length;
      if (name === kept.at(-1)?.[0]) group.push(...unsaved.splice(0, PHOTOS_PER_PACK - group.length));
      if (complete && group.length === keys.length) intact.add(name);
      else if (group.length > 0) groups.set(Math.floor(name), group);
    }
    for (let place = Math.floor(packs.at(-1)?.[0] ?? 0) + 1; unsaved.length > 0; place++) {
      groups.set(place, unsaved.splice(0, PHOTOS_PER_PACK));
    }
    return { dropped: packs.map(([name]) => name).filter((name) => !intact.has(name)), groups };
  }
}
