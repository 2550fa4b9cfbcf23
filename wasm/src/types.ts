// Options and results, spelt as in sparseye/json.hpp. The C++ headers describe each field and hold its default.
import type { ErrorCode, SparseyeError } from './error.js';

/** Every field optional, at any depth. */
export type Optional<T> = { [Key in keyof T]?: (T[Key] extends object ? Optional<T[Key]> : T[Key]) | undefined };

export interface Size {
  width: number;
  height: number;
}

/** Red, green, blue and alpha bytes, row after row. An `ImageData` is one. */
export interface Pixels extends Size {
  data: Uint8ClampedArray | Uint8Array;
}

export interface Preview extends Size {
  data: Uint8ClampedArray<ArrayBuffer>;
}

/** The instance type of a browser class, or `never` in a program that has no DOM types. */
type InBrowser<Name extends string> = typeof globalThis extends Record<Name, { prototype: infer T }> ? T : never;

export type FileInput = Uint8Array | ArrayBuffer | Blob;
export type Drawable =
  | InBrowser<'HTMLImageElement'>
  | InBrowser<'HTMLCanvasElement'>
  | InBrowser<'HTMLVideoElement'>
  | InBrowser<'OffscreenCanvas'>
  | InBrowser<'ImageBitmap'>;
export type ImageInput = FileInput | Pixels | Drawable;

/** What is read for one eye: a 5:4 box centred on the pupil, in pixels of the upright picture. */
export interface EyeBox {
  x: number;
  y: number;
  width: number;
  /** Clockwise, in degrees. */
  angle: number;
}

export interface Face {
  /** The picture's left one first. */
  eyes: EyeBox[];
}

/** The upright picture's size, and its faces, largest first. A crop of one eye has none. */
export interface Faces extends Size {
  faces: Face[];
}

/** An image with the boxes to read: two for a face, one for an eye, or none to take it whole as a crop of an eye. */
export interface MarkedImage {
  image: ImageInput;
  eyes: readonly EyeBox[];
}

export type PersonImage = ImageInput | MarkedImage;
export interface LabelledImage {
  label: string;
  image: PersonImage;
}
export type OneOrMoreImages = PersonImage | readonly PersonImage[];

export interface Abortable {
  signal?: AbortSignal | undefined;
}

export interface Progress {
  done: number;
  total: number;
}

export interface Watchable extends Abortable {
  onProgress?: ((progress: Progress) => void) | undefined;
}

export interface BatchOptions<Result> extends Watchable {
  /** Gets each image's outcome as it comes, in the order of the images. */
  onResult?: ((outcome: Result | SparseyeError, index: number) => void) | undefined;
  /** In a browser, the most workers that read images at once. */
  workers?: number | undefined;
}

export interface Summary {
  stop: 'converged' | 'iteration-limit' | 'stalled' | 'cancelled';
  iterations: number;
  objective: number;
  gap: number;
}

export interface TvSettings {
  lambda: number;
  theta: number;
  edgeWeight: number;
  iterations: number;
}

export interface DecomposeSettings {
  maxSide: number;
  tv: TvSettings;
}
export type DecomposeOptions = Optional<DecomposeSettings> & Abortable;
export type PreviewOptions = Omit<DecomposeOptions, 'tv'>;

export interface Channel extends Size {
  name: string;
  /** The value to draw as black. */
  low: number;
  /** The value to draw as white. */
  high: number;
  /** Row after row. */
  values: Float32Array;
}

export interface Decomposition {
  channels: Channel[];
  tv: Summary;
}

export type Space = 'gray' | 'texture' | 'ct' | 'rgb' | 'cb' | 'hsv' | 'all';

export interface RobustPreset {
  preset: 'robust';
}

/** For teaching and research. */
export interface PaperPreset {
  preset: 'paper';
  space: Space;
  size: Size;
  tv: TvSettings;
  centre: boolean;
  minSci: number;
  /** Each channel is cut into this grid, and every sector is shrunk to `size` and votes on its own. */
  sectors: Size;
}

/** For teaching and research. */
export interface PixelsPreset {
  preset: 'pixels';
  size: Size;
  components: number;
  minSci: number;
}

export type Preset = RobustPreset | PaperPreset | PixelsPreset;
/** Any preset but the default has to be named. */
export type PresetOptions =
  | Optional<RobustPreset>
  | (Optional<PaperPreset> & { preset: 'paper' })
  | (Optional<PixelsPreset> & { preset: 'pixels' });

export interface Defaults {
  /** Every preset with its default settings. The first is the default preset. */
  presets: [Preset, ...Preset[]];
  decompose: DecomposeSettings;
}

export type VectorUnit = 'simd128' | 'scalar';

export type LassoAlgorithm = 'homotopy' | 'ista' | 'fista' | 'interior-point';
export type ElasticNetSolver =
  'ren' | 'lasso' | 'elastic-net' | 'adaptive-net' | 'doubly-adaptive-net' | LassoAlgorithm;
export type OneStageSolver =
  ElasticNetSolver | 'omp' | 'cosamp' | 'iht' | 'gisa' | 'bregman' | 'alb' | 'ridge' | 'nearest';
export type Solver = OneStageSolver | 'tssr' | 'fsr' | 'fsrm';

/** Setting what the chosen solver does not use is an error. */
export type SolverSettings = Optional<{
  l1: number;
  l2: number;
  gamma: number;
  rounds: number;
  nonNegative: boolean;
  algorithm: 'active-set' | 'gradient-projection' | LassoAlgorithm;
  sparsity: number;
  alpha: number;
  power: number;
  prototypes: number;
  firstStage: OneStageSolver;
  secondStage: OneStageSolver;
  basis: OneStageSolver;
  tolerance: number;
  maxIterations: number;
  refit: boolean;
  screen: number;
  errorTerm: boolean;
}>;

export type SolveOptions = Optional<{ solver: Solver }> & SolverSettings & Watchable;

/** `data` runs row after row. */
export interface Matrix<Data = Float64Array | Float32Array | readonly number[]> {
  rows: number;
  columns: number;
  data: Data;
}

export interface Solution {
  /** One column for each signal. */
  codes: Matrix<Float64Array>;
  summaries: Summary[];
}

export interface BareRecord {
  /** Stable, and never used again after a removal. */
  id: number;
  label: string;
  /** Shared by the eyes of one photo. */
  photo: number;
}

export interface GalleryRecord extends BareRecord {
  /** The stored image, as a JPEG or PNG file. */
  crop: Uint8Array<ArrayBuffer>;
}

/** `after` keeps to the records with a higher id, which are those enrolled since that one. */
export type RecordsOptions = Optional<{ after: number; crops: boolean }>;

export interface SaveOptions {
  /** Only these photos, and no calibration. */
  photos?: readonly number[] | undefined;
}

export interface Person {
  label: string;
  records: GalleryRecord[];
}

export interface Enrolment {
  record: number;
  /** False when this person already had this image; `record` is then the old one. */
  added: boolean;
  notices: string[];
}

export interface Inspection {
  /** Each usable eye as it would be stored, as a JPEG or PNG file. */
  crops: Uint8Array<ArrayBuffer>[];
  notices: string[];
}

export interface Merger {
  /** How many photos were new. */
  added: number;
  /** Which they were, by their `photo` in the other gallery, in the order in which they were added. */
  photos: number[];
  skipped: { label: string; code: ErrorCode; reason: string }[];
}

export type MethodOptions = Optional<{ method: Solver }> & SolverSettings & Abortable;
export type IdentifyOptions = MethodOptions & Optional<{ top: number; details: boolean }>;

export interface Candidate {
  label: string;
  /** Higher is better, and scores compare across probes. Not a probability. */
  score: number;
  residual: number;
  /** This person's image that is most like the probe. */
  record: number;
}

export interface Coefficient {
  record: number;
  label: string;
  weight: number;
}

export interface TwoStage {
  firstStage: Coefficient[];
  basisNonZeros: number;
  basisMeanDiagonal: number;
}

export interface ChannelDetails {
  /** The code's non-zero entries, largest first. */
  coefficients: Coefficient[];
  /** One for each of `Identification.people`. */
  residuals: number[];
  probe: Channel;
  reconstruction: Channel;
  twoStage?: TwoStage;
}

export interface ChannelVote {
  channel: string;
  label: string | null;
  sci: number | null;
  retained: boolean;
  summary: Summary;
  details?: ChannelDetails;
}

export interface Milliseconds {
  setUp: number;
  features: number;
  coding: number;
  stageTwo: number;
  total: number;
}

export interface Identification {
  /** Null when the answer is "unknown". */
  label: string | null;
  /** Why it is unknown. */
  reason?: string;
  threshold: number;
  /** Best first. A face among several that cannot be used has none. */
  candidates: Candidate[];
  channels: ChannelVote[];
  /** Where the eyes were in the last image, unless that was a crop. */
  eyes?: EyeBox[];
  /** Where one image shows several faces, the answer for each, largest first. */
  faces?: Identification[];
  people?: string[];
  milliseconds?: Milliseconds;
}

export type DetailedIdentification = Identification & Required<Pick<Identification, 'people' | 'milliseconds'>>;

export interface Verification {
  /** Exactly when `identify` would name this person. */
  accepted: boolean;
  score: number;
  threshold: number;
  /** Why it is not accepted. */
  reason?: string;
}

export type CalibrateOptions = Optional<{ falseAcceptRate: number }> & Abortable;

export interface Calibration {
  falseAcceptRate: number;
  /** How many images it rests on. */
  strangers: number;
  /** With too few to show the rate, the thresholds are only ever raised. */
  enoughStrangers: boolean;
  thresholds: Record<'ren' | 'tssr', number>;
}

export interface CalibrationResult extends Calibration {
  /** The images that could not be used. */
  skipped: { index: number; code: ErrorCode; reason: string }[];
}
