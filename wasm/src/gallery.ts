import { BATCH_OPTIONS, runBatch } from './batch.js';
import { checkArgument, type SparseyeError } from './error.js';
import { evaluateStored } from './evaluation.js';
import type { Evaluation, GalleryEvaluateOptions } from './evaluation_types.js';
import { hasWorkers } from './host.js';
import { checkNoSettings, readBatch, readFile, readId, readImages, readLabel, settingsOf } from './input.js';
import { galleryLane as lane, read } from './readers.js';
import type * as Api from './types.js';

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
    const contents = hasWorkers && file instanceof Blob ? file : readFile(file);
    return new Gallery(await lane.run('load', [contents], 'finish', options));
  }

  /** A new gallery of the same images under another preset. */
  async withPreset(options: Api.PresetOptions & Api.Abortable): Promise<Gallery> {
    return new Gallery(await lane.run('withPreset', [this.#handle, settingsOf(options)], 'finish', options));
  }

  /** What `enroll` would store of the image, or why it would turn it away. It compares the image with nobody. */
  async inspect(image: Api.PersonImage, options: Api.Abortable = {}): Promise<Api.Inspection> {
    checkNoSettings(options);
    return lane.run('inspect', [this.#handle, read('prepare', this.preset, image, options)], 'abandon', options);
  }

  /** Takes both eyes of a face, or a crop of one eye. Among several faces, one must be marked. */
  async enroll(label: string, image: Api.PersonImage, options: Api.Abortable = {}): Promise<Api.Enrolment> {
    checkNoSettings(options);
    return lane.run(
      'enroll',
      [this.#handle, readLabel(label), read('prepare', this.preset, image, options)],
      'finish',
      options,
    );
  }

  /** Gives each image's enrolment, or the error that turned it away. An abort keeps those enrolled so far. */
  async enrollAll(
    images: readonly Api.LabelledImage[],
    options: Api.BatchOptions<Api.Enrolment> = {},
  ): Promise<(Api.Enrolment | SparseyeError)[]> {
    checkNoSettings(options, ...BATCH_OPTIONS);
    return runBatch(readBatch(images), options, {
      read: (image, signal, reader) => read('prepare', this.preset, image, { signal }, reader),
      finish: (sample, { label }) => lane.run('enroll', [this.#handle, readLabel(label), sample], 'finish', options),
      fatal: [],
    });
  }

  /** Adds the other gallery's photos. A label that both have is one person. */
  async merge(other: Gallery): Promise<Api.Merger> {
    checkArgument(other instanceof Gallery, 'merge takes a Gallery');
    return lane.run('merge', [this.#handle, other.#handle], 'finish');
  }

  /** Puts back a part that `save({ photos })` wrote, under new ids. Unlike `merge`, it does not look for repeats. */
  async join(part: Gallery): Promise<void> {
    checkArgument(part instanceof Gallery, 'join takes a Gallery');
    return lane.run('join', [this.#handle, part.#handle], 'finish');
  }

  /** One image gets an answer for each face. Several images must show one person, and fuse into one decision. */
  identify(
    images: Api.OneOrMoreImages,
    options: Api.IdentifyOptions & { details: true },
  ): Promise<Api.DetailedIdentification>;
  identify(images: Api.OneOrMoreImages, options?: Api.IdentifyOptions): Promise<Api.Identification>;
  async identify(images: Api.OneOrMoreImages, options: Api.IdentifyOptions = {}): Promise<Api.Identification> {
    const settings = settingsOf(options);
    const all = [images].flat();
    if (all.length !== 1)
      return lane.run('identifyTogether', [this.#handle, readImages(all), settings], 'abandon', options);
    const faces = read('describeEach', this.preset, all[0] as Api.PersonImage, options);
    return lane.run('identifyEach', [this.#handle, faces, settings], 'abandon', options);
  }

  /** Gives for each image what `identify` would, or the error that turned it away. */
  async identifyAll(
    images: readonly Api.PersonImage[],
    options: Api.IdentifyOptions & Api.BatchOptions<Api.Identification> = {},
  ): Promise<(Api.Identification | SparseyeError)[]> {
    const settings = settingsOf(options, ...BATCH_OPTIONS);
    checkArgument(Array.isArray(images), 'identifyAll takes an array of images');
    return runBatch(
      images.map((image: Api.PersonImage) => ({ image })),
      options,
      {
        read: (image, signal, reader) => read('describeEach', this.preset, image, { signal }, reader),
        finish: (faces) => lane.run('identifyEach', [this.#handle, faces, settings], 'abandon', options),
        fatal: ['invalid-argument', 'empty-gallery'],
      },
    );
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
  records(options?: Api.RecordsOptions & { crops?: true | undefined }): Promise<Api.GalleryRecord[]>;
  records(options: Api.RecordsOptions): Promise<Api.BareRecord[]>;
  async records(options: Api.RecordsOptions = {}): Promise<Api.BareRecord[]> {
    checkNoSettings(options as Api.Abortable, 'after', 'crops');
    const { after = 0, crops = true } = options;
    checkArgument(typeof crops === 'boolean', 'crops must be true or false');
    return lane.run('records', [this.#handle, readId(after), crops], 'finish');
  }

  /** One record's stored image, as a JPEG or PNG file. */
  async crop(id: number): Promise<Uint8Array<ArrayBuffer>> {
    return lane.run('crop', [this.#handle, readId(id)], 'finish');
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

  async save(options: Api.SaveOptions = {}): Promise<Uint8Array<ArrayBuffer>> {
    checkNoSettings(options as Api.Abortable, 'photos');
    const { photos } = options;
    if (photos === undefined) return lane.run('save', [this.#handle], 'finish');
    checkArgument(Array.isArray(photos), 'photos must be an array of ids');
    return lane.run('savePart', [this.#handle, photos.map(readId)], 'finish');
  }

  /** The same file as `save` gives. It is written in pieces, so a large gallery needs far less memory for it. */
  async saveAsBlob(): Promise<Blob> {
    return lane.run('saveAsBlob', [this.#handle], 'finish');
  }

  /** Frees the gallery's memory once earlier calls have ended. Later calls reject. */
  dispose(): void {
    forgotten.unregister(this);
    release(this.#handle);
  }
}
