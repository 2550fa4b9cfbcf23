import { Gallery } from 'sparseye';
import galleryUrl from 'virtual:sample-gallery';
import knownFace from '../../../samples/faces/001/smiling-front.jpg';
import pair from '../../samples/pair.jpg';
import { type Contents, contentsOf, sampleName } from './contents.ts';

/** An image to try. None of them is in the gallery. */
export interface Sample {
  title: string;
  url: string;
  /** The right answer for each face, largest first, or for the one eye. */
  truth: (string | null)[];
}

const eyeUrls = import.meta.glob<string>('../../../samples/{probes,strangers}/*/left-smiling-front.jpg', {
  query: '?url',
  import: 'default',
  eager: true,
});

export const SAMPLE_EYES: Sample[] = Object.entries(eyeUrls).map(([path, url]) => {
  const [folder, label = ''] = path.split('/').slice(-3);
  return { title: sampleName(label), url, truth: [folder === 'probes' ? label : null] };
});

export const SAMPLE_FACES: Sample[] = [
  { title: 'The face of 001', url: knownFace, truth: ['001'] },
  { title: '004 and a stranger', url: pair, truth: ['004', null] },
];

export async function fetchFile(url: string): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url}: the server answered ${response.status}.`);
  return response.blob();
}

let opened: Contents | undefined;

export async function openSampleGallery(): Promise<Contents> {
  if (opened) return opened;
  const gallery = await Gallery.load(await fetchFile(galleryUrl));
  return (opened = contentsOf(gallery, await gallery.records({ crops: false }), true));
}
