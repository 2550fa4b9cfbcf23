// Spreads many images over workers. These only read images, so none of them holds a copy of the gallery. The gallery's
// own worker takes what they made in the order of the images, so their number changes no result.
import { checkArgument, type ErrorCode, SparseyeError } from './error.js';
import { hasWorkers } from './host.js';
import { Lane } from './lane.js';
import { fileBytes, LARGE_FILE_BYTES } from './readers.js';
import type { BatchOptions, PersonImage } from './types.js';

export const BATCH_OPTIONS = ['onProgress', 'onResult', 'workers'];

/** These stop a batch, because they are no fault of one image. */
const FATAL: readonly ErrorCode[] = ['aborted', 'disposed', 'load-failed', 'internal'];

const MOST_WORKERS = 4;
/** Starting a worker costs about as much as reading this many images. */
const IMAGES_PER_WORKER = 8;
const FILE_BYTES_AT_ONCE = MOST_WORKERS * LARGE_FILE_BYTES;

interface Steps<Entry, Reading, Result> {
  read(image: PersonImage, signal: AbortSignal, reader: Lane | undefined): Promise<Reading>;
  finish(reading: Reading, entry: Entry): Promise<Result>;
  /** What else stops the batch, when `finish` meets it. */
  fatal: readonly ErrorCode[];
}

function countReaders(images: PersonImage[], asked: number | undefined): number {
  checkArgument(
    asked === undefined || (Number.isInteger(asked) && asked >= 1),
    'workers must be a whole number from 1',
  );
  if (!hasWorkers) return 1;
  if (asked !== undefined) return Math.min(asked, images.length);
  const largest = images.reduce((most, image) => Math.max(most, fileBytes(image)), 1);
  const limits = [
    MOST_WORKERS,
    navigator.hardwareConcurrency,
    images.length / IMAGES_PER_WORKER,
    FILE_BYTES_AT_ONCE / largest,
  ];
  return Math.floor(Math.min(...limits));
}

function refusal(error: unknown, fatal: readonly ErrorCode[]): SparseyeError {
  if (!(error instanceof SparseyeError) || fatal.includes(error.code)) throw error;
  return error;
}

export async function runBatch<Entry extends { image: PersonImage }, Reading, Result>(
  entries: Entry[],
  { signal, onProgress, onResult, workers }: BatchOptions<Result>,
  steps: Steps<Entry, Reading, Result>,
): Promise<(Result | SparseyeError)[]> {
  checkArgument(onResult === undefined || typeof onResult === 'function', 'onResult must be a function');
  const count = countReaders(
    entries.map(({ image }) => image),
    workers,
  );
  const readers = count > 1 ? Array.from({ length: count }, () => new Lane()) : [];
  const lookAhead = 2 * readers.length;
  const stop = new AbortController();
  const abort = () => stop.abort(signal?.reason);
  if (signal?.aborted) abort();
  signal?.addEventListener('abort', abort);

  const readings = new Map<number, Promise<Reading>>();
  function read({ image }: Entry, index: number): Promise<Reading> {
    const reading = readings.get(index) ?? steps.read(image, stop.signal, readers[index % readers.length]);
    reading.catch(() => undefined); // Reported in its turn.
    readings.set(index, reading);
    return reading;
  }

  const outcomes: (Result | SparseyeError)[] = [];
  try {
    for (const [index, entry] of entries.entries()) {
      const reading = read(entry, index);
      entries.slice(index, index + lookAhead).forEach((next, offset) => void read(next, index + offset));
      readings.delete(index);
      const finish = async (value: Reading) => steps.finish(value, entry);
      const outcome = await reading.then(
        (value) => finish(value).catch((error: unknown) => refusal(error, [...FATAL, ...steps.fatal])),
        (error: unknown) => refusal(error, FATAL),
      );
      outcomes.push(outcome);
      onResult?.(outcome, index);
      onProgress?.({ done: outcomes.length, total: entries.length });
    }
    return outcomes;
  } finally {
    signal?.removeEventListener('abort', abort);
    stop.abort();
    for (const reader of readers) reader.close();
  }
}
