// Calls that need no gallery. They have a worker of their own, so they never wait for one and can be cut short.
import { checkNoSettings, readImage, readMatrix, settingsOf } from './input.js';
import { Lane } from './lane.js';
import type * as Api from './types.js';

/** @internal Its type would ask a Node program for the browser's types. */
export const lane = new Lane();

/** Splits an image into its channels. */
export async function decompose(image: Api.ImageInput, options: Api.DecomposeOptions = {}): Promise<Api.Decomposition> {
  const settings = settingsOf(options);
  return lane.run('decompose', [readImage(image), settings], 'restart', options);
}

/** The image as the core sees it, upright and shrunk to `maxSide`, ready for `new ImageData`. */
export async function preview(image: Api.ImageInput, options: Api.PreviewOptions = {}): Promise<Api.Preview> {
  const settings = settingsOf(options);
  return lane.run('preview', [readImage(image), settings], 'restart', options);
}

/** The eyes of every face in the image. */
export async function findFaces(image: Api.ImageInput, options: Api.Abortable = {}): Promise<Api.Faces> {
  checkNoSettings(options);
  return lane.run('findFaces', [readImage(image)], 'restart', options);
}

/** Codes each column of `signals` over the columns of `dictionary`. Nothing is rescaled. */
export async function solve(
  dictionary: Api.Matrix,
  signals: Api.Matrix,
  options: Api.SolveOptions = {},
): Promise<Api.Solution> {
  const settings = settingsOf(options, 'onProgress');
  const matrices = [readMatrix('dictionary', dictionary), readMatrix('signals', signals)] as const;
  return lane.run('solve', [...matrices, settings], 'restart', options);
}

/** The core's default settings. */
export async function defaults(): Promise<Api.Defaults> {
  const { presets, decompose } = await lane.run('describe', [], 'finish');
  return { presets, decompose };
}

/** The instructions that the core's kernels run on. */
export async function vectorUnit(): Promise<Api.VectorUnit> {
  return (await lane.run('describe', [], 'finish')).vectorUnit;
}
