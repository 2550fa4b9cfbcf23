import { type Faces, findFaces, Gallery, type Inspection, type PersonImage, type Preview, preview } from 'sparseye';

/** A file as the core sees it. Its size is the upright original's, which eye boxes are measured in. */
export interface Photo extends Faces {
  name: string;
  file: Blob;
  /** Shrunk. */
  pixels: Preview;
  /** The same pixels as a file that the browser can show, which the original may not be. */
  picture: Blob;
}

const SHOWN_SIDE = 1024;

export async function openPhoto(name: string, file: Blob, signal: AbortSignal): Promise<Photo> {
  const pixels = await preview(file, { maxSide: SHOWN_SIDE, signal });
  const canvas = new OffscreenCanvas(pixels.width, pixels.height);
  canvas.getContext('2d')?.putImageData(new ImageData(pixels.data, pixels.width, pixels.height), 0, 0);
  const [picture, faces] = await Promise.all([
    canvas.convertToBlob({ type: 'image/jpeg', quality: 0.95 }),
    findFaces(file, { signal }),
  ]);
  return { ...faces, name, file, pixels, picture };
}

let inspector: Gallery | undefined;

/** The eyes as they would be enrolled, or the reason why they would not be. */
export async function inspect(image: PersonImage, signal: AbortSignal): Promise<Inspection> {
  inspector ??= await Gallery.create();
  return inspector.inspect(image, { signal });
}
