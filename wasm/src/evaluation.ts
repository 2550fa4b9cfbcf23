// An evaluation is long, so it has a worker of its own: no other call waits for it, and an abort loses no gallery.
import { checkArgument } from './error.js';
import type * as Api from './evaluation_types.js';
import { isObject, readBatch, readImage, readLabel, settingsOf } from './input.js';
import { compileComparisons, Lane } from './lane.js';
import type { NativeSets, SetName } from './native.js';
import type { Preset } from './types.js';

const lane = new Lane();

const isSparse = ({ recogniser = 'sparse' }: Api.EvaluateOptions) => recogniser === 'sparse';

function run(sets: Promise<NativeSets>, settings: string, options: Api.EvaluateOptions) {
  return lane.run(
    'evaluate',
    [sets, settings, isSparse(options) ? undefined : compileComparisons()],
    'restart',
    options,
  );
}

async function readSet(key: SetName, entries: readonly Api.StrangerImage[] = []) {
  return Promise.all(
    readBatch(entries).map(async ({ name, label, image }, index) => ({
      name: readLabel(name ?? `${key}[${index}]`, 'name'),
      label: readLabel(label ?? ''),
      image: await readImage(image),
    })),
  );
}

async function readSets(sets: Partial<Api.GivenSets & Api.SetsToSplit>): Promise<NativeSets> {
  const keys = ['images', 'gallery', 'probes', 'strangers'] as const;
  checkArgument(
    isObject(sets) && Object.keys(sets).every((key) => keys.some((known) => known === key)),
    'evaluate takes {gallery, probes, strangers} or {images, strangers}',
  );
  const entries = await Promise.all(keys.map(async (key) => [key, await readSet(key, sets[key])]));
  return Object.fromEntries(entries) as NativeSets;
}

/** Measures accuracy with a given gallery and probes, or by splitting `images` into folds. */
export function evaluate(sets: Api.GivenSets, options?: Api.EvaluateOptions): Promise<Api.Evaluation>;
export function evaluate(
  sets: Api.SetsToSplit,
  options?: Api.EvaluateOptions & Api.SplitOptions,
): Promise<Api.Evaluation>;
export async function evaluate(
  sets: Api.GivenSets | Api.SetsToSplit,
  options: Api.EvaluateOptions = {},
): Promise<Api.Evaluation> {
  const settings = settingsOf(options, 'onProgress');
  return run(readSets(sets), settings, options);
}

export async function evaluateStored(
  save: () => Promise<Uint8Array>,
  ownPreset: Preset,
  options: Api.GalleryEvaluateOptions,
): Promise<Api.Evaluation> {
  checkArgument(isObject(options), 'the options must be an object');
  const settings = settingsOf(
    { ...options, preset: options.preset ?? (isSparse(options) ? ownPreset : undefined) } as Api.EvaluateOptions,
    'onProgress',
    'strangers',
  );
  const sets = Promise.all([readSets({ strangers: options.strangers }), save()]).then(([given, stored]) => ({
    ...given,
    stored,
  }));
  return run(sets, settings, options);
}
