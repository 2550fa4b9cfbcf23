// The WebAssembly module, as wasm/bindings defines it. Options cross as JSON text.
import { type ErrorCode, SparseyeError } from './error.js';
import type { Evaluation, GivenSets, SetsToSplit } from './evaluation_types.js';
import type * as Api from './types.js';

export type Outcome<T> = { value: T } | { code: ErrorCode; message: string };

export function unwrap<T>(outcome: Outcome<T>): T {
  if ('code' in outcome) throw new SparseyeError(outcome.code, outcome.message);
  return outcome.value;
}

export type Source = { data: Uint8Array } | Api.Pixels;

/** `eyes` is JSON text. */
export type MarkedSource = Source & { eyes?: string };

export type SetName = keyof GivenSets | keyof SetsToSplit;
/** `stored` is a gallery file, whose photos are split along with `images`. */
export type NativeSets = Record<SetName, { name: string; label: string; image: Source }[]> & { stored?: Uint8Array };

/** One person in one image, ready for any gallery of the same preset to enrol. */
export interface Sample {
  eyes: { crop: Uint8Array<ArrayBuffer>; side: number; box: number; features: Uint8Array }[];
  notices: string[];
}

/** One face, ready for any gallery of the same preset to identify. `subject` is JSON text. */
export interface Probe {
  eyes: Uint8Array[];
  subject: string;
  milliseconds: number;
  fault: string;
}

export interface NativeGallery {
  withPreset(preset: string): Outcome<NativeGallery>;
  preset(): Api.Preset;
  records(after: number, withCrops: boolean): Outcome<Api.BareRecord[]>;
  crop(id: number): Outcome<Uint8Array<ArrayBuffer>>;
  prepare(image: MarkedSource): Outcome<Sample>;
  describeEach(image: MarkedSource): Outcome<Probe[]>;
  enroll(label: string, sample: Sample): Outcome<Api.Enrolment>;
  merge(other: NativeGallery): Outcome<Api.Merger>;
  join(part: NativeGallery): Outcome<undefined>;
  identifyEach(faces: Probe[], options: string): Outcome<Api.Identification>;
  identifyTogether(images: MarkedSource[], options: string): Outcome<Api.Identification>;
  verify(label: string, images: MarkedSource[], options: string): Outcome<Api.Verification>;
  calibrate(strangers: MarkedSource[], options: string): Outcome<Api.CalibrationResult>;
  calibration(): Api.Calibration | null;
  forgetCalibration(): void;
  remove(label: string): Outcome<number>;
  removeRecord(id: number): Outcome<undefined>;
  removePhoto(photo: number): Outcome<undefined>;
  rename(label: string, newLabel: string): Outcome<undefined>;
  save(): Outcome<Uint8Array<ArrayBuffer>>;
  saveAsBlob(): Outcome<Blob>;
  savePart(photos: number[]): Outcome<Uint8Array<ArrayBuffer>>;
  delete(): void;
}

interface NativeProblem {
  solve(column: number): Outcome<Api.Summary>;
  codes(): Float64Array;
  delete(): void;
}

/** The second module. Only the first one calls it. */
export interface NativeComparer {
  start(name: string): Outcome<undefined>;
  add(picture: Float32Array): Outcome<number>;
  compare(probe: number, enrolled: Uint32Array): Outcome<Float64Array>;
}

export type ModuleFactory<Exports> = (settings: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
}) => Promise<Exports>;

export interface Native {
  describe(): Api.Defaults & { vectorUnit: Api.VectorUnit; heapBytes: number; memoryBytes: number };
  preview(image: Source, options: string): Outcome<Api.Preview>;
  findFaces(image: Source): Outcome<Api.Faces>;
  decompose(image: Source, options: string): Outcome<Api.Decomposition>;
  createProblem(dictionary: Api.Matrix, signals: Api.Matrix, options: string): Outcome<NativeProblem>;
  analyse(
    what: string,
    dictionary: Api.Matrix,
    signal: Float64Array,
    truth: Float64Array,
    options: string,
  ): Outcome<unknown>;
  /** `carryOn` must not throw. The value is null when it returns false. */
  evaluate(
    sets: NativeSets,
    options: string,
    carryOn: (done: number, total: number) => boolean,
    comparer: NativeComparer | undefined,
  ): Outcome<Evaluation | null>;
  createGallery(preset: string): Outcome<NativeGallery>;
  /** `pieceAt` must not throw. An empty piece ends the file. */
  loadGallery(size: number, pieceAt: (offset: number) => Uint8Array): Outcome<NativeGallery>;
}
