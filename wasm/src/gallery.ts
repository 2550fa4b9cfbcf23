import { checkArgument, type ErrorCode, SparseyeError } from './error.js';
import { evaluateStored } from './evaluation.js';
import type { Evaluation, GalleryEvaluateOptions } from './evaluation_types.js';
import {
  checkNoSettings,
  readBatch,
  readFile,
  readId,
  readImages,
  readLabel,
  readPersonImage,
  settingsOf,
} from './input.js';
import { Lane } from './lane.js';
import type * as Api from './types.js';

export interface LabelledImage {
  label: string;
  image: Api.PersonImage;
}

/** These stop a batch, because they are no fault of one image. */
const FATAL: readonly ErrorCode[] = ['aborted', 'disposed', 'load-failed', 'internal'];

const lane = new Lane();

function release(handle: number): void {
  lane.run('dispose', [handle], 'finish').catch(() => undefined);
}
const forgotten = new FinalizationRegistry(release);

/** Labelled images to recognise people by. A call that rejects leaves the gallery as it was. */
export class Gallery {
  /** The preset, with every setting filled in. */
  readonly preset: Api.Preset;
  readonly #handle: number;

  private constructor({ handle, preset }: { handle: number; preset: Api.Preset }) {
    this.#handle = handle;
    this.preset = preset;
    forgotten.register(this, handle, this);
  }

  static async create(options: Api.PresetOptions & Api.Abortable = {}): Promise<Gallery> {
    return new Gallery(await lane.run('create', [settingsOf(options)], 'finish', options));
  }

  /** Opens what `save` or the `sparseye` command wrote. */
  static async load(file: Api.FileInput, options: Api.Abortable = {}): Promise<Gallery> {
    checkNoSettings(options);
    return new Gallery(await lane.run('load', [readFile(file)], 'finish', options));
  }

  /** A new gallery of the same images under another preset. */
  async withPreset(options: Api.PresetOptions & Api.Abortable): Promise<Gallery> {
    return new Gallery(await lane.run('withPreset', [this.#handle, settingsOf(options)], 'finish', options));
  }

  /** What `enroll` would store of the image, or why it would turn it away. It compares the image with nobody. */
  async inspect(image: Api.PersonImage, options: Api.Abortable = {}): Promise<Api.Inspection> {
    checkNoSettings(options);
    return lane.run('inspect', [this.#handle, readPersonImage(image)], 'abandon', options);
  }

  /** Takes both eyes of a face, or a crop of one eye. Among several faces, one must be marked. */
  async enroll(label: string, image: Api.PersonImage, options: Api.Abortable = {}): Promise<Api.Enrolment> {
    checkNoSettings(options);
    return lane.run('enroll', [this.#handle, readLabel(label), readPersonImage(image)], 'finish', options);
  }

  /** Gives each image's enrolment, or the error that turned it away. An abort keeps those enrolled so far. */
  async enrollAll(
    images: readonly LabelledImage[],
    options: Api.Watchable = {},
  ): Promise<(Api.Enrolment | SparseyeError)[]> {
    checkNoSettings(options, 'onProgress');
    const { signal, onProgress } = options;
    const outcomes: (Api.Enrolment | SparseyeError)[] = [];
    const batch = readBatch(images);
    for (const { label, image } of batch) {
      try {
        outcomes.push(await this.enroll(label, image, { signal }));
      } catch (error) {
        if (!(error instanceof SparseyeError) || FATAL.includes(error.code)) throw error;
        outcomes.push(error);
      }
      onProgress?.({ done: outcomes.length, total: batch.length });
    }
    return outcomes;
  }

  /** Adds the other gallery's photos. A label that both have is one person. */
  async merge(other: Gallery): Promise<Api.Merger> {
    checkArgument(other instanceof Gallery, 'merge takes a Gallery');
    return lane.run('merge', [this.#handle, other.#handle], 'finish');
  }

  /** One image gets an answer for each face. Several images must show one person, and fuse into one decision. */
  identify(
    images: Api.OneOrMoreImages,
    options: Api.IdentifyOptions & { details: true },
  ): Promise<Api.DetailedIdentification>;
  identify(images: Api.OneOrMoreImages, options?: Api.IdentifyOptions): Promise<Api.Identification>;
  async identify(images: Api.OneOrMoreImages, options: Api.IdentifyOptions = {}): Promise<Api.Identification> {
    const settings = settingsOf(options);
    return lane.run('identify', [this.#handle, readImages(images), settings], 'abandon', options);
  }

  /** Whether the images show the person who is enrolled under `label`. */
  async verify(label: string, images: Api.OneOrMoreImages, options: Api.MethodOptions = {}): Promise<Api.Verification> {
    const settings = settingsOf(options);
    return lane.run('verify', [this.#handle, readLabel(label), readImages(images), settings], 'abandon', options);
  }

  /** Sets the thresholds of REN and TSSR from images of people who are not enrolled. */
  async calibrate(
    strangers: readonly Api.PersonImage[],
    options: Api.CalibrateOptions = {},
  ): Promise<Api.CalibrationResult> {
    const settings = settingsOf(options);
    return lane.run('calibrate', [this.#handle, readImages(strangers), settings], 'finish', options);
  }

  async calibration(): Promise<Api.Calibration | null> {
    return lane.run('calibration', [this.#handle], 'finish');
  }

  /** Goes back to the preset's own thresholds. */
  async forgetCalibration(): Promise<void> {
    return lane.run('forgetCalibration', [this.#handle], 'finish');
  }

  /** Evaluates on the stored photos, by leave-one-out unless `trainPerClass` is given. */
  async evaluate(options: GalleryEvaluateOptions = {}): Promise<Evaluation> {
    return evaluateStored(() => this.save(), this.preset, options);
  }

  /** Every image, in the order of enrolment. */
  async records(): Promise<Api.GalleryRecord[]> {
    return lane.run('records', [this.#handle], 'finish');
  }

  /** Every person with their images, in the order of enrolment. */
  async list(): Promise<Api.Person[]> {
    const people = new Map<string, Api.Person>();
    for (const record of await this.records()) {
      const person = people.get(record.label) ?? { label: record.label, records: [] };
      person.records.push(record);
      people.set(record.label, person);
    }
    return [...people.values()];
  }

  /** Returns how many images the person had. */
  async remove(label: string): Promise<number> {
    return lane.run('remove', [this.#handle, readLabel(label)], 'finish');
  }

  async removeRecord(id: number): Promise<void> {
    return lane.run('removeRecord', [this.#handle, readId(id)], 'finish');
  }

  /** Removes every record with this `photo`. */
  async removePhoto(photo: number): Promise<void> {
    return lane.run('removePhoto', [this.#handle, readId(photo)], 'finish');
  }

  /** The new label must not be in use. */
  async rename(label: string, newLabel: string): Promise<void> {
    return lane.run('rename', [this.#handle, readLabel(label), readLabel(newLabel)], 'finish');
  }

  async save(): Promise<Uint8Array<ArrayBuffer>> {
    return lane.run('save', [this.#handle], 'finish');
  }

  /** Frees the gallery's memory once earlier calls have ended. Later calls reject. */
  dispose(): void {
    forgotten.unregister(this);
    release(this.#handle);
  }
}
