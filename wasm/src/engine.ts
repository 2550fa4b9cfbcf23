// Owns one instance of the module and every Embind object in it. Only plain data goes in and out, so the same code
// runs in a worker and in-process.
import { loadAdaptersFor } from './adapters.js';
import type { Compiled } from './compile.js';
import { SparseyeError } from './error.js';
import { instantiate, instantiateComparer } from './load.js';
import {
  type MarkedSource,
  type Native,
  type NativeGallery,
  type NativeSets,
  type Probe,
  type Sample,
  type Source,
  unwrap,
} from './native.js';
import { loadInPieces } from './pieces.js';
import type { Identification, Matrix, Progress, Solution } from './types.js';

type Operations = ReturnType<typeof operationsOn>;
export type Operation = keyof Operations;
export type Arguments<Name extends Operation> = Parameters<Operations[Name]>;
export type Result<Name extends Operation> = Awaited<ReturnType<Operations[Name]>>;

export interface Request {
  module: Compiled;
  name: Operation;
  args: unknown[];
}
export type Report = (progress: Progress) => void;

/** The small pictures in a result arrive as JSON arrays. */
function withTypedArrays(identification: Identification): Identification {
  for (const { details } of identification.channels) {
    for (const channel of details ? [details.probe, details.reconstruction] : []) {
      channel.values = Float32Array.from(channel.values);
    }
  }
  identification.faces?.forEach(withTypedArrays);
  return identification;
}

const galleries = new Map<number, NativeGallery>();
let lastHandle = 0;

function keep(gallery: NativeGallery) {
  galleries.set(++lastHandle, gallery);
  return { handle: lastHandle, preset: gallery.preset() };
}

function find(handle: number): NativeGallery {
  const gallery = galleries.get(handle);
  if (!gallery) throw new SparseyeError('disposed', 'this gallery has been disposed of');
  return gallery;
}

function operationsOn(native: Native, report: Report) {
  function withEmptyGallery<Value>(preset: string, work: (gallery: NativeGallery) => Value): Value {
    const gallery = unwrap(native.createGallery(preset));
    try {
      return work(gallery);
    } finally {
      gallery.delete();
    }
  }

  return {
    describe: () => native.describe(),
    preview: (image: Source, options: string) => unwrap(native.preview(image, options)),
    findFaces: (image: Source) => unwrap(native.findFaces(image)),
    decompose: (image: Source, options: string) => unwrap(native.decompose(image, options)),
    solve: (dictionary: Matrix, signals: Matrix, options: string): Solution => {
      const problem = unwrap(native.createProblem(dictionary, signals, options));
      try {
        const summaries = Array.from({ length: signals.columns }, (_, column) => {
          const summary = unwrap(problem.solve(column));
          report({ done: column + 1, total: signals.columns });
          return summary;
        });
        return { codes: { rows: dictionary.columns, columns: signals.columns, data: problem.codes() }, summaries };
      } finally {
        problem.delete();
      }
    },
    analyse: (...args: Parameters<Native['analyse']>) => unwrap(native.analyse(...args)),
    evaluate: async (sets: NativeSets, options: string, comparisons: Compiled | undefined) => {
      const comparer = comparisons && (await instantiateComparer(comparisons));
      // An exception must not unwind through the module, so it waits here until the core has stopped.
      let interruption: unknown;
      const carryOn = (done: number, total: number) => {
        try {
          report({ done, total });
          return true;
        } catch (error) {
          interruption = error;
          return false;
        }
      };
      const evaluation = unwrap(native.evaluate(sets, options, carryOn, comparer));
      if (!evaluation) throw interruption;
      return evaluation;
    },

    // The slow halves of enrolling and identifying. They need no records, so any engine can do them.
    prepare: (preset: string, image: MarkedSource) => withEmptyGallery(preset, (empty) => unwrap(empty.prepare(image))),
    describeEach: (preset: string, image: MarkedSource) =>
      withEmptyGallery(preset, (empty) => unwrap(empty.describeEach(image))),

    create: (preset: string) => keep(unwrap(native.createGallery(preset))),
    load: (file: Uint8Array | Blob) => keep(loadInPieces(native, file)),
    withPreset: (handle: number, preset: string) => keep(unwrap(find(handle).withPreset(preset))),
    records: (handle: number, after: number, withCrops: boolean) => unwrap(find(handle).records(after, withCrops)),
    crop: (handle: number, id: number) => unwrap(find(handle).crop(id)),
    inspect: (handle: number, { eyes, notices }: Sample) => {
      find(handle);
      return { crops: eyes.map(({ crop }) => crop), notices };
    },
    enroll: (handle: number, label: string, sample: Sample) => unwrap(find(handle).enroll(label, sample)),
    merge: (handle: number, other: number) => unwrap(find(handle).merge(find(other))),
    join: (handle: number, part: number) => {
      unwrap(find(handle).join(find(part)));
    },
    identifyEach: (handle: number, faces: Probe[], options: string) =>
      withTypedArrays(unwrap(find(handle).identifyEach(faces, options))),
    identifyTogether: (handle: number, images: MarkedSource[], options: string) =>
      withTypedArrays(unwrap(find(handle).identifyTogether(images, options))),
    verify: (handle: number, label: string, images: MarkedSource[], options: string) =>
      unwrap(find(handle).verify(label, images, options)),
    calibrate: (handle: number, strangers: MarkedSource[], options: string) =>
      unwrap(find(handle).calibrate(strangers, options)),
    calibration: (handle: number) => find(handle).calibration(),
    forgetCalibration: (handle: number) => {
      find(handle).forgetCalibration();
    },
    remove: (handle: number, label: string) => unwrap(find(handle).remove(label)),
    removeRecord: (handle: number, id: number) => {
      unwrap(find(handle).removeRecord(id));
    },
    removePhoto: (handle: number, photo: number) => {
      unwrap(find(handle).removePhoto(photo));
    },
    rename: (handle: number, label: string, newLabel: string) => {
      unwrap(find(handle).rename(label, newLabel));
    },
    save: (handle: number) => unwrap(find(handle).save()),
    saveAsBlob: (handle: number) => unwrap(find(handle).saveAsBlob()),
    savePart: (handle: number, photos: number[]) => unwrap(find(handle).savePart(photos)),
    dispose: (handle: number) => {
      galleries.get(handle)?.delete();
      galleries.delete(handle);
    },
  };
}

/** Embind copies text into the module without checking that there was room. This much always fits the reserve. */
const MAX_TEXT_LENGTH = 100_000;

/** In Node every lane shares it, and two of them may ask at once. */
let instance: Promise<Native> | undefined;

/** Call one at a time. A module that failed to load is tried again on the next call. */
export async function perform({ module, name, args }: Request, report: Report): Promise<unknown> {
  if (args.some((value) => typeof value === 'string' && value.length > MAX_TEXT_LENGTH)) {
    throw new SparseyeError('too-large', `a label or an option is longer than ${MAX_TEXT_LENGTH} characters`);
  }
  await loadAdaptersFor(args);
  const native = await (instance ??= instantiate(module).catch((error: unknown) => {
    instance = undefined;
    throw error;
  }));
  const operation = operationsOn(native, report)[name] as (...args: unknown[]) => unknown;
  return operation(...args);
}
