import type { DetailedIdentification } from 'sparseye';
import type { Contents } from '../state/contents.ts';
import { type Latest, useLatest } from '../state/use_latest.ts';
import type { Probe } from '../state/use_probe.ts';
import type { Shelf } from '../state/use_shelf.ts';
import type { Method } from '../wording.ts';

/** An identification with the probe and the gallery that it was made from, which may have changed since. */
export interface Answer extends DetailedIdentification {
  probe: Probe;
  contents: Contents;
  /** Whether channels vote by SCI, as in the papers. The robust preset codes one descriptor of the aligned eye. */
  byVote: boolean;
  nameOf: Contents['nameOf'];
}

export function useAnswer(method: Method, probe: Probe, { contents, busy }: Shelf): Latest<Answer> {
  const latest = useLatest(
    (signal) =>
      contents?.gallery
        .identify({ image: probe.photo.file, eyes: probe.eyes }, { method, details: true, signal })
        .then((identification) => ({
          ...identification,
          probe,
          contents,
          byVote: contents.gallery.preset.preset !== 'robust',
          nameOf: contents.nameOf,
        })),
    [method, probe, contents],
  );
  return { ...latest, busy: latest.busy || busy };
}
