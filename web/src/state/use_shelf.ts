import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Preset } from 'sparseye';
import { own } from '../storage/own_gallery.ts';
import type { Contents } from './contents.ts';
import { openSampleGallery } from './samples.ts';
import { useLatest } from './use_latest.ts';

/** The gallery that the demo, the batch and the evaluation work with. The two are never scored together. */
export const which = signal<'sample' | 'own'>();

/** The chosen gallery under the chosen preset. */
export interface Shelf {
  contents: Contents | undefined;
  error: string | undefined;
  busy: boolean;
  /** A choice shows here at once, although the contents take a moment to follow it. */
  preset: Preset | undefined;
  choosePreset: (preset: Preset | undefined) => void;
}

export function useOwnContents(): Contents | undefined {
  useEffect(() => own.open(), []);
  return own.contents.value;
}

/** Under another preset the shelf holds a copy, so trying one never changes what the user keeps. */
export function useShelf(): Shelf {
  const isSample = which.value !== 'own';
  const ownContents = useOwnContents();
  const [chosen, choosePreset] = useState<Preset>();

  const { value, error, busy } = useLatest(
    async (signal) => {
      const source = isSample ? await openSampleGallery() : ownContents;
      if (!source) return undefined;
      if (!chosen || JSON.stringify(chosen) === JSON.stringify(source.gallery.preset)) return { contents: source };
      const copy = await source.gallery.withPreset({ ...chosen, signal });
      if (signal.aborted) copy.dispose();
      return { contents: { ...source, gallery: copy }, copy };
    },
    [isSample || ownContents, chosen],
  );
  useEffect(() => () => value?.copy?.dispose(), [value]);

  const contents = value?.contents.isSample === isSample ? value.contents : undefined;
  return { contents, error, busy, preset: chosen ?? value?.contents.gallery.preset, choosePreset };
}
