import { Gallery } from 'sparseye';
import galleryUrl from 'virtual:sample-gallery';

export interface SampleEye {
  label: string;
  url: string;
  enrolled: boolean;
}

const urls = import.meta.glob<string>('../../../samples/{probes,strangers}/*/left-smiling-front.jpg', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** One image of each sample person. None of these images is in the gallery. */
export const SAMPLE_EYES: SampleEye[] = Object.entries(urls).map(([path, url]) => {
  const [folder, label = ''] = path.split('/').slice(-3);
  return { label, url, enrolled: folder === 'probes' };
});

export function sampleName(label: string): string {
  return `Person ${label}`;
}

export async function fetchFile(url: string): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url}: the server answered ${response.status}.`);
  return response.blob();
}

export async function openSampleGallery(): Promise<Gallery> {
  return Gallery.load(await fetchFile(galleryUrl));
}
