// The browser keeps one value: the gallery file. A write is one transaction, so it happens whole or not at all.
import { type DBSchema, deleteDB, type IDBPDatabase, openDB } from 'idb';

export type GalleryFile = Uint8Array<ArrayBuffer>;

export interface Stored {
  /** Different after every write. */
  revision: number;
  file: GalleryFile;
}

interface Schema extends DBSchema {
  gallery: { key: 'revision' | 'file'; value: number | GalleryFile };
}

// Copies of the site at different paths of one host keep their own galleries.
export const DATABASE = `sparseye ${new URL('.', location.href).pathname}`;

/** Holds no connection open, so that no tab ever blocks another's erasing. */
async function using<Value>(work: (database: IDBPDatabase<Schema>) => Promise<Value>): Promise<Value> {
  const database = await openDB<Schema>(DATABASE, 1, { upgrade: (fresh) => void fresh.createObjectStore('gallery') });
  return work(database).finally(() => database.close());
}

/** Gives `known` itself when nothing has been written since. */
export function readStored(known: Stored | undefined): Promise<Stored | undefined> {
  return using(async (database) => {
    const { store } = database.transaction('gallery');
    const revision = (await store.get('revision')) as number | undefined;
    if (revision === undefined) return undefined;
    return revision === known?.revision ? known : { revision, file: (await store.get('file')) as GalleryFile };
  });
}

/** Writes nothing, and gives undefined, if another tab has written since `known` was read. */
export function writeStored(file: GalleryFile, known: Stored | undefined): Promise<Stored | undefined> {
  return using(async (database) => {
    const { store, done } = database.transaction('gallery', 'readwrite', { durability: 'strict' });
    if ((await store.get('revision')) !== known?.revision) return undefined;
    const revision = Math.random();
    await Promise.all([done, store.put(file, 'file'), store.put(revision, 'revision')]);
    return { revision, file };
  });
}

export function eraseStored(): Promise<void> {
  return deleteDB(DATABASE);
}
