// Which worker reads an image. A module never gives back the memory that it once took, and a photo takes some 25 times
// its file's size, so large files are kept away from the galleries' worker, which cannot be replaced.
import type { Result } from './engine.js';
import { hasWorkers } from './host.js';
import { isObject, readPersonImage } from './input.js';
import { Lane } from './lane.js';
import type { Abortable, PersonImage, Preset } from './types.js';

export const galleryLane = new Lane();
const largeFileLane = new Lane();

export const LARGE_FILE_BYTES = 3 * 2 ** 20;

export function fileBytes(image: PersonImage): number {
  if (!isObject(image)) return 0;
  if ('image' in image) return fileBytes(image.image);
  return image instanceof Blob ? image.size : 'byteLength' in image ? image.byteLength : 0;
}

type Reading = 'prepare' | 'describeEach';

/** The slow half of enrolling or of identifying, which needs no records. */
export function read<Name extends Reading>(
  name: Name,
  preset: Preset,
  image: PersonImage,
  { signal }: Abortable,
  lane = hasWorkers && fileBytes(image) > LARGE_FILE_BYTES ? largeFileLane : galleryLane,
) {
  const onAbort = lane === galleryLane ? 'abandon' : 'restart';
  return lane.run<Reading>(name, [JSON.stringify(preset), readPersonImage(image)], onAbort, { signal }) as Promise<
    Result<Name>
  >;
}
