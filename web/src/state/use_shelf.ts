import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Gallery, GalleryRecord, Person } from 'sparseye';
import { messageOf } from '../wording.ts';

/** A gallery as it stood after one change. */
export interface Contents {
  gallery: Gallery;
  people: Person[];
  /** Grouped by person. */
  records: GalleryRecord[];
}

/** Holds one gallery, and makes changes to it one at a time. */
export interface Shelf {
  contents: Contents | undefined;
  error: string | undefined;
  busy: boolean;
  nameOf: (label: string) => string;
  edit: (change: (gallery: Gallery) => Promise<unknown>) => void;
  replace: (next: (gallery: Gallery) => Promise<Gallery>) => void;
}

export function useShelf(open: () => Promise<Gallery>, nameOf: Shelf['nameOf']): Shelf {
  const [contents, setContents] = useState<Contents>();
  const [error, setError] = useState<string>();
  const [waiting, setWaiting] = useState(0);
  const queue = useMemo((): { last: Promise<void>; gallery?: Gallery } => ({ last: Promise.resolve() }), []);

  function replace(next: (gallery: Gallery) => Promise<Gallery>) {
    setError(undefined);
    setWaiting((number) => number + 1);
    queue.last = queue.last
      .then(async () => {
        const before = (queue.gallery ??= await open());
        const gallery = (queue.gallery = await next(before));
        const people = await gallery.list();
        setContents({ gallery, people, records: people.flatMap((person) => person.records) });
        if (gallery !== before) before.dispose();
      })
      .catch((failure: unknown) => setError(messageOf(failure)))
      .finally(() => setWaiting((number) => number - 1));
  }

  useEffect(() => replace((gallery) => Promise.resolve(gallery)), []);

  const edit: Shelf['edit'] = (change) => replace((gallery) => change(gallery).then(() => gallery));
  return { contents, error, busy: waiting > 0, nameOf, edit, replace };
}
