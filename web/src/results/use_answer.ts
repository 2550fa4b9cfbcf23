import type { DetailedIdentification, GalleryRecord } from 'sparseye';
import { type Latest, useLatest } from '../state/use_latest.ts';
import type { Probe } from '../state/use_probe.ts';
import type { Contents, Shelf } from '../state/use_shelf.ts';
import type { Method } from '../wording.ts';

/** An identification with the probe and the gallery that it was made from, which may have changed since. */
export interface Answer extends DetailedIdentification {
  probe: Probe;
  contents: Contents;
  /** Whether channels vote by SCI, as in the papers. The robust preset codes one descriptor of the aligned eye. */
  byVote: boolean;
  nameOf: Shelf['nameOf'];
  recordOf: (id: number) => GalleryRecord | undefined;
}

export function useAnswer(method: Method, probe: Probe, { contents, nameOf, busy }: Shelf): Latest<Answer> {
  const latest = useLatest(
    (signal) =>
      contents?.gallery.identify(probe.file, { method, details: true, signal }).then((identification) => ({
        ...identification,
        probe,
        contents,
        byVote: contents.gallery.preset.preset !== 'robust',
        nameOf,
        recordOf: (id: number) => contents.records.find((record) => record.id === id),
      })),
    [method, probe, contents],
  );
  return { ...latest, busy: latest.busy || busy };
}
