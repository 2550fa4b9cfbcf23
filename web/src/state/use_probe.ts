import { signal } from '@preact/signals';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { EyeBox } from 'sparseye';
import { openPhoto, type Photo } from './photo.ts';
import { fetchFile, type Sample, SAMPLE_EYES } from './samples.ts';
import { type Latest, useLatest } from './use_latest.ts';

const OPENING_SAMPLE = '002';

/** What the demo identifies. */
export const probeSource = signal<File | Sample | undefined>(
  SAMPLE_EYES.find(({ truth }) => truth[0] === OPENING_SAMPLE),
);

/** One person in the image to be identified. */
export interface Probe {
  photo: Photo;
  eyes: EyeBox[];
  /** The right answer, where that is known. It is compared with the answer given, and reaches nothing else. */
  truth: string | null | undefined;
}

export interface ProbeChoice extends Latest<Probe> {
  mark: (eyes: EyeBox[]) => void;
}

async function open(source: File | Sample, signal: AbortSignal) {
  if (source instanceof File) return { photo: await openPhoto(source.name, source, signal), truth: [] };
  return { photo: await openPhoto(source.title, await fetchFile(source.url), signal), truth: source.truth };
}

/** Takes a file that is dropped anywhere on the page, or pasted. */
function useDroppedFile(onFile: (file: File) => void): void {
  useEffect(() => {
    const listeners = new AbortController();
    const take = (event: Event, transfer: DataTransfer | null) => {
      const file = transfer?.files[0];
      if (!file) return;
      event.preventDefault();
      onFile(file);
    };
    addEventListener('dragover', (event) => event.preventDefault(), listeners);
    addEventListener('drop', (event) => take(event, event.dataTransfer), listeners);
    addEventListener('paste', (event) => take(event, event.clipboardData), listeners);
    return () => listeners.abort();
  }, []);
}

export function useProbe(): ProbeChoice {
  const source = probeSource.value;
  const opened = useLatest((signal) => source && open(source, signal), [source]);
  const [marked, setMarked] = useState<{ photo: Photo | undefined; eyes: EyeBox[] }>();
  useDroppedFile((file) => (probeSource.value = file));

  const value = useMemo(() => {
    if (!opened.value) return undefined;
    const { photo, truth } = opened.value;
    if (marked?.photo !== photo) return { photo, eyes: photo.faces[0]?.eyes ?? [], truth: truth[0] };
    return { photo, eyes: marked.eyes, truth: truth[photo.faces.findIndex(({ eyes }) => eyes === marked.eyes)] };
  }, [opened.value, marked]);

  return { ...opened, value, mark: (eyes) => setMarked({ photo: value?.photo, eyes }) };
}
