import { useEffect, useState } from 'preact/hooks';
import { type Preview, preview } from 'sparseye';
import { fetchFile, SAMPLE_EYES, type SampleEye } from './samples.ts';
import { type Latest, useLatest } from './use_latest.ts';

export type ProbeSource = File | SampleEye;

/** The image to be identified. */
export interface Probe {
  source: ProbeSource;
  name: string;
  file: Blob;
  picture: Preview;
}

export interface ProbeChoice extends Latest<Probe> {
  source: ProbeSource | undefined;
  choose: (source: ProbeSource) => void;
}

const OPENING_SAMPLE = '002';

async function open(source: ProbeSource, signal: AbortSignal): Promise<Probe> {
  const [name, file] =
    source instanceof File ? [source.name, source] : [`New photo of ${source.label}`, await fetchFile(source.url)];
  return { source, name, file, picture: await preview(file, { signal }) };
}

/** The probe, however it was chosen: picked, dropped anywhere on the page, or pasted. */
export function useProbe(): ProbeChoice {
  const [source, choose] = useState<ProbeSource | undefined>(SAMPLE_EYES.find(({ label }) => label === OPENING_SAMPLE));

  useEffect(() => {
    const listeners = new AbortController();
    const take = (event: Event, transfer: DataTransfer | null) => {
      const file = transfer?.files[0];
      if (!file) return;
      event.preventDefault();
      choose(file);
    };
    addEventListener('dragover', (event) => event.preventDefault(), listeners);
    addEventListener('drop', (event) => take(event, event.dataTransfer), listeners);
    addEventListener('paste', (event) => take(event, event.clipboardData), listeners);
    return () => listeners.abort();
  }, []);

  return { ...useLatest((signal) => source && open(source, signal), [source]), source, choose };
}
