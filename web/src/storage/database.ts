// The browser keeps the gallery as numbered packs. A write is one transaction, so it happens whole or not at all.
import { type DBSchema, deleteDB, type IDBPDatabase, openDB } from 'idb';
import type { Key } from './album.ts';

type PackFile = Blob | Uint8Array<ArrayBuffer>;

export interface StoredPack {
  /** Version 1 of the database held the whole gallery as one file, and no keys. */
  keys?: Key[];
  /** The browser gives a Blob a file of its own and deletes that with it, whereas small values linger in its log. */
  file: PackFile;
  /** Tells which pipeline made the file's vectors. */
  edition?: string;
}

export interface Stored<Pack = StoredPack> {
  /** Different after every write. */
  revision: number;
  /** In order. */
  packs: Map<number, Pack>;
}

/** The number that stands for version 1's file. */
const WHOLE_FILE = 0;

interface Schema extends DBSchema {
  gallery: { key: 'revision' | 'file' | number; value: number | PackFile | StoredPack };
}

// Copies of the site at different paths of one host keep their own galleries.
export const DATABASE = `sparseye ${new URL('.', location.href).pathname}`;

/** Holds no connection open, so that no tab ever blocks another's erasing. */
async function using<Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>, name = DATABASE): Promise<Value> {
  const database = await openDB<Schema>(name, 2, {
    upgrade(opened, oldVersion) {
      if (oldVersion === 0) opened.createObjectStore('gallery');
    },
  });
  return work(database).finally(() => database.close());
}

/** Undefined when nothing is stored. */
export function readRevision(): Promise<number | undefined> {
  return using(async (database) => (await database.get('gallery', 'revision')) as number | undefined);
}

/** For reader.ts, whose worker has another address than the page, and so is told the name. */
export function readStored(databaseName: string): Promise<Stored | undefined> {
  return using(async (database) => {
    const { store } = database.transaction('gallery');
    const revision = (await store.get('revision')) as number | undefined;
    if (revision === undefined) return undefined;
    const [names, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const packs = new Map<number, StoredPack>();
    for (const [index, name] of names.entries()) {
      if (name === 'file') packs.set(WHOLE_FILE, { file: values[index] as PackFile });
      else if (name !== 'revision') packs.set(name, values[index] as StoredPack);
    }
    return { revision, packs };
  }, databaseName);
}

/** Gives the new revision. Writes nothing, and gives undefined, if another tab has written since `knownRevision`. */
export function writeStored(
  knownRevision: number | undefined,
  dropped: number[],
  packs: Map<number, StoredPack>,
): Promise<number | undefined> {
  return using(async (database) => {
    const transaction = database.transaction('gallery', 'readwrite', { durability: 'strict' });
    const { store, done } = transaction;
    if ((await store.get('revision')) !== knownRevision) return undefined;
    const revision = Math.random();
    const requests: Promise<unknown>[] = [done];
    try {
      for (const [name, pack] of packs) requests.push(store.put(pack, name));
      for (const name of dropped) requests.push(store.delete(name === WHOLE_FILE ? 'file' : name));
      requests.push(store.put(revision, 'revision'));
    } catch (error) {
      // A request that throws does not end the transaction, which would then commit the ones before it.
      transaction.abort();
      await Promise.allSettled(requests);
      throw error;
    }
    await Promise.all(requests).catch((error: unknown) => {
      throw transaction.error ?? error;
    });
    return revision;
  });
}

export function eraseStored(): Promise<void> {
  return deleteDB(DATABASE);
}
