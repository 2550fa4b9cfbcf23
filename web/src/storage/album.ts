// The user's gallery in this tab, and a key for each of its photos. Every step costs as much as the photos it touches.
import { type BareRecord, type FileInput, Gallery, type Merger } from 'sparseye';
import { type Contents, contentsOf, groupBy } from '../state/contents.ts';

/**
 * Names a photo under one label in every tab, which its id cannot. The whole part is its place in the list, and the
 * fraction is random.
 */
export type Key = number;

/** Some photos, as a gallery file. */
export interface Pack {
  /** In the file's order. */
  keys: Key[];
  file: Uint8Array<ArrayBuffer>;
}

type Photo = [BareRecord, ...BareRecord[]];

const keyAt = (place: number): Key => Math.floor(place) + Math.random();

export async function withLoaded<Value>(file: FileInput, work: (part: Gallery) => Promise<Value>): Promise<Value> {
  const part = await Gallery.load(file);
  return work(part).finally(() => part.dispose());
}

export async function photoIds(gallery: Gallery): Promise<number[]> {
  return [...new Set((await gallery.records({ crops: false })).map(({ photo }) => photo))];
}

export class Album {
  readonly gallery: Gallery;
  readonly #photos = new Map<Key, Photo>();
  #lastId = 0;
  #lastKey: Key = 0;
  #contents: Contents | undefined;

  constructor(emptyGallery: Gallery) {
    this.gallery = emptyGallery;
  }

  /** The same object until something changes. */
  get contents(): Contents {
    const inPlace = () => [...this.#photos].sort(([one], [other]) => one - other).flatMap(([, photo]) => photo);
    return (this.#contents ??= contentsOf(this.gallery, inPlace()));
  }

  has(key: Key): boolean {
    return this.#photos.has(key);
  }

  keys(wanted: (record: BareRecord) => boolean = () => true): Key[] {
    return [...this.#photos].filter(([, [record]]) => wanted(record)).map(([key]) => key);
  }

  /** Those that are still here, each with its first record, in the gallery's order. */
  find(keys: Key[]): (BareRecord & { key: Key })[] {
    const found = keys.flatMap(
      (key) =>
        this.#photos
          .get(key)
          ?.slice(0, 1)
          .map((record) => ({ ...record, key })) ?? [],
    );
    return found.sort((one, other) => one.id - other.id);
  }

  async pack(keys: Key[]): Promise<Pack> {
    const found = this.find(keys);
    const file = await this.gallery.save({ photos: found.map(({ photo }) => photo) });
    return { keys: found.map(({ key }) => key), file };
  }

  /** Takes note of the photos that the gallery has gained. Those without one of `keys` get new ones. */
  async adopt(keys: (Key | undefined)[] = []): Promise<Key[]> {
    const records = await this.gallery.records({ after: this.#lastId, crops: false });
    return [...groupBy(records, ({ photo }) => photo).values()].map((photo, index) =>
      this.#set(keys[index] ?? keyAt(this.#lastKey + 1), photo),
    );
  }

  async remove(keys: Key[]): Promise<void> {
    for (const { key, photo } of this.find(keys).reverse()) {
      await this.gallery.removePhoto(photo);
      this.#photos.delete(key);
      this.#contents = undefined;
    }
  }

  /** Returns the person's new keys. To other tabs, their photos have gone and others have come. */
  async rename(label: string, newLabel: string): Promise<Key[]> {
    const found = this.find(this.keys((record) => record.label === label));
    await this.gallery.rename(label, newLabel);
    // The core tidies labels, so the new one is read back.
    const records = await this.gallery.records({ after: (found[0]?.id ?? 1) - 1, crops: false });
    const photos = groupBy(records, ({ photo }) => photo);
    return found.flatMap(({ key, photo }) => {
      const renamed = photos.get(photo);
      this.#photos.delete(key);
      return renamed ? this.#set(keyAt(key), renamed) : [];
    });
  }

  /** Takes in the wanted photos of a stored pack. They were compared with the others when they were enrolled. */
  async join(part: Gallery, keys: Key[], wanted: (key: Key) => boolean): Promise<void> {
    const ids = keys.every(wanted) ? [] : await photoIds(part);
    for (const [index, id] of ids.entries()) if (!wanted(keys[index] ?? 0)) await part.removePhoto(id);
    await this.gallery.join(part);
    await this.adopt(keys.filter(wanted));
  }

  /** Enrols a pack's photos again, and returns those that somebody else has been enrolled with meanwhile. */
  merge({ keys, file }: Pack): Promise<Merger['skipped']> {
    return withLoaded(file, async (part) => {
      const keyOf = new Map((await photoIds(part)).map((id, index) => [id, keys[index]]));
      const { photos, skipped } = await this.gallery.merge(part);
      await this.adopt(photos.map((id) => keyOf.get(id)));
      return skipped;
    });
  }

  #set(key: Key, photo: Photo): Key {
    this.#photos.set(key, photo);
    this.#lastId = Math.max(this.#lastId, ...photo.map(({ id }) => id));
    this.#lastKey = Math.max(this.#lastKey, key);
    this.#contents = undefined;
    return key;
  }
}
