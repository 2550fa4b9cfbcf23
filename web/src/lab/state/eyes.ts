// The sample eyes, as the lessons use them.
import { type ImageInput, SparseyeError } from 'sparseye';
import { fetchFile, openSampleGallery, SAMPLE_EYES } from '../../state/samples.ts';
import { messageOf } from '../../wording.ts';
import { oneOf } from './settings.ts';

/** Does each piece of work once, unless it fails. */
export function remembered<Key, Value>(work: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const known = new Map<Key, Promise<Value>>();
  return (key) => {
    const value = known.get(key) ?? work(key);
    known.set(key, value);
    value.catch(() => known.delete(key));
    return value;
  };
}

export const bytesAt = remembered(async (url: string) => new Uint8Array(await (await fetchFile(url)).arrayBuffer()));

/** The person in the sample at this path. */
export function labelAt(path: string): string {
  return path.split('/').at(-2) ?? '';
}

const EYES = new Map(SAMPLE_EYES.map((eye) => [eye.title.replace(/\D/g, ''), eye]));

export const EYE = oneOf<string>(
  '007',
  Object.fromEntries([...EYES].map(([label, { title, truth }]) => [label, truth[0] ? title : `${title}, a stranger`])),
);

export function eyeOf(label: string): Promise<Uint8Array> {
  return bytesAt(EYES.get(label)?.url ?? '');
}

export const PRESETS = ['paper', 'robust'] as const;
export type PresetName = (typeof PRESETS)[number];

/** The sample gallery under a preset. */
export const galleryUnder = remembered(async (preset: PresetName) =>
  (await openSampleGallery()).gallery.withPreset({ preset }),
);

/** The answer for a crop of one eye, or why it was turned away. */
export async function identifyCrop(preset: PresetName, image: ImageInput, signal?: AbortSignal) {
  try {
    return await (await galleryUnder(preset)).identify({ image, eyes: [] }, { top: 0, details: true, signal });
  } catch (error) {
    if (error instanceof SparseyeError && error.code === 'unusable-image') return messageOf(error);
    throw error;
  }
}
