// Turns what callers pass into plain data for the engine, and checks the types that JavaScript does not.
import { checkArgument, messageOf, SparseyeError } from './error.js';
import type { MarkedSource, Source } from './native.js';
import type {
  Abortable,
  Drawable,
  FileInput,
  ImageInput,
  Matrix,
  OneOrMoreImages,
  PersonImage,
  Pixels,
  Watchable,
} from './types.js';

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function isCount(value: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < 2 ** 31;
}

function isFile(input: unknown): input is FileInput {
  return input instanceof Uint8Array || input instanceof ArrayBuffer || input instanceof Blob;
}

/** Copies, because the caller may reuse the buffer before the call's turn comes. */
export async function readFile(file: FileInput): Promise<Uint8Array> {
  checkArgument(isFile(file), 'a file must be a Uint8Array, an ArrayBuffer or a Blob');
  if (file instanceof Uint8Array) return new Uint8Array(file);
  try {
    return new Uint8Array(file instanceof Blob ? await file.arrayBuffer() : file.slice(0));
  } catch (cause) {
    throw new SparseyeError('invalid-argument', `the file could not be read: ${messageOf(cause)}`, { cause });
  }
}

function copyPixels({ data, width, height }: Pixels): Pixels {
  checkArgument(
    (data instanceof Uint8ClampedArray || data instanceof Uint8Array) &&
      isCount(width) &&
      isCount(height) &&
      data.length === width * height * 4,
    'pixels need a width, a height and four bytes of data for each pixel',
  );
  return { data: new Uint8Array(data), width, height };
}

async function draw(element: Drawable): Promise<Pixels> {
  try {
    if ('decode' in element) await element.decode();
    const bitmap = await createImageBitmap(element);
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('the browser gave no canvas');
    context.drawImage(bitmap, 0, 0);
    bitmap.close();
    return { data: context.getImageData(0, 0, width, height).data, width, height };
  } catch (cause) {
    throw new SparseyeError('unreadable-image', `the picture could not be read: ${messageOf(cause)}`, { cause });
  }
}

/** Files go to the core's decoder untouched, so that every front end sees the same pixels. */
export async function readImage(image: ImageInput): Promise<Source> {
  if (isFile(image)) return { data: await readFile(image) };
  if (isObject(image) && 'data' in image) return copyPixels(image);
  checkArgument(
    isObject(image) && 'width' in image && typeof createImageBitmap === 'function',
    "an image must be a file's bytes, a Blob, ImageData or, in a browser, an img, canvas or video element",
  );
  return draw(image);
}

export async function readPersonImage(input: PersonImage): Promise<MarkedSource> {
  if (!isObject(input) || !('image' in input)) return readImage(input);
  checkArgument(Array.isArray(input.eyes), 'a marked image must be {image, eyes}, with an array of boxes in eyes');
  const eyes = JSON.stringify(input.eyes);
  return { ...(await readImage(input.image)), eyes };
}

export function readImages(images: OneOrMoreImages): Promise<MarkedSource[]> {
  return Promise.all([images].flat().map(readPersonImage));
}

export function readMatrix(name: string, matrix: Matrix): Matrix {
  checkArgument(
    isObject(matrix) &&
      isCount(matrix.rows) &&
      isCount(matrix.columns) &&
      isObject(matrix.data) &&
      matrix.data.length === matrix.rows * matrix.columns,
    `the ${name} must be {rows, columns, data}, with rows × columns numbers in data`,
  );
  return { rows: matrix.rows, columns: matrix.columns, data: Float64Array.from(matrix.data) };
}

export function readLabel(label: string, kind = 'label'): string {
  checkArgument(typeof label === 'string' && !/\p{Surrogate}/u.test(label), `a ${kind} must be a well-formed string`);
  return label;
}

export function readBatch<Entry>(images: readonly Entry[]): Entry[] {
  checkArgument(Array.isArray(images) && images.every(isObject), 'the images must be an array of {label, image}');
  return [...(images as Entry[])];
}

export function readId(id: number): number {
  checkArgument(isCount(id), 'an id must be a whole number');
  return id;
}

function checkOptions(options: Watchable): void {
  checkArgument(isObject(options), 'the options must be an object');
  const { signal, onProgress } = options;
  checkArgument(onProgress === undefined || typeof onProgress === 'function', 'onProgress must be a function');
  checkArgument(signal === undefined || signal instanceof AbortSignal, 'signal must be an AbortSignal');
}

/** The options that are meant for the core, which checks their names and values. */
export function settingsOf(options: Abortable, ...ours: string[]): string {
  checkOptions(options);
  const settings = Object.entries(options).filter(([key]) => key !== 'signal' && !ours.includes(key));
  // JSON.stringify would drop a function silently, and the core would never see its mistyped key.
  return JSON.stringify(Object.fromEntries(settings), (_, value: unknown) =>
    ['function', 'bigint', 'symbol'].includes(typeof value) ? null : value,
  );
}

/** For calls that have no options in the core. */
export function checkNoSettings(options: Abortable, ...ours: string[]): void {
  const [unknown] = Object.keys(JSON.parse(settingsOf(options, ...ours)) as object);
  checkArgument(unknown === undefined, `there is no option "${unknown ?? ''}"`);
}
