// Evaluations, spelt as in sparseye/evaluation/json.hpp. Every rate is a fraction of 1.
import type { ErrorCode } from './error.js';
import type { ImageInput, MethodOptions, Optional, Preset, PresetOptions, Solver, Watchable } from './types.js';

export interface StrangerImage {
  image: ImageInput;
  /** Groups one person's images. */
  label?: string | undefined;
  /** How results refer to the image. */
  name?: string | undefined;
}

export interface EvaluationImage extends StrangerImage {
  label: string;
}

interface WithStrangers {
  strangers?: readonly StrangerImage[] | undefined;
}

export interface GivenSets extends WithStrangers {
  gallery: readonly EvaluationImage[];
  /** Those whose label is not in the gallery count as strangers. */
  probes: readonly EvaluationImage[];
}

export interface SetsToSplit extends WithStrangers {
  images: readonly EvaluationImage[];
}

/** All but `sparse`, the default, are the REN paper's comparisons. They take no preset, method or solver setting. */
export type Recogniser =
  'sparse' | `park-${'lbp' | 'hog' | 'sift' | 'fusion'}` | `bharadwaj-${'gist' | 'ulbp' | 'fusion'}`;

export type EvaluateOptions = MethodOptions &
  Watchable & {
    recogniser?: Recogniser | undefined;
    preset?: Preset['preset'] | PresetOptions | undefined;
    seed?: number | undefined;
  };
/** Without `trainPerClass`, fold k holds out every person's k-th image. */
export type SplitOptions = Optional<{ trainPerClass: number; repeats: number }>;
export type GalleryEvaluateOptions = EvaluateOptions & SplitOptions & WithStrangers;

/** A figure with its 95 % confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface Reading extends Estimate {
  threshold: number;
}

/** Entry i is what accepting the scores above `threshold[i]` gives. */
export interface Curve {
  threshold: number[];
  falseAccepts: number[];
  trueAccepts: number[];
}

export interface Refusal {
  image: string;
  label: string;
  code: ErrorCode;
  reason: string;
}

export interface Confusion {
  image: string;
  label: string;
  stranger: boolean;
  bestImage: string;
  bestLabel: string;
  score: number;
  /** Whether the wrong name was given, and not "unknown". */
  named: boolean;
}

/** A part is null when the images cannot measure it. */
export interface Evaluation {
  recogniser: Recogniser;
  /** These three are null for a comparison recogniser. */
  preset: Preset | null;
  method: Solver | null;
  /** Those that were given, and those that the preset supplied. */
  settings: Omit<MethodOptions, 'method'> | null;
  protocol: 'given' | 'leave-one-out' | 'random-splits';
  trainPerClass: number | null;
  repeats: number;
  seed: number;
  folds: number;
  /** Probes of enrolled people, over all folds. */
  probes: number;
  strangers: number;
  /** Among the probes and the strangers. */
  refused: number;
  identification: { rank1: Estimate; identified: Estimate; misidentified: Estimate; cmc: number[] } | null;
  openSet: { falseAccepts: Estimate; atOnePercent: Reading | null; curve: Curve } | null;
  verification: { genuine: number; impostor: number; eer: Reading; atOnePercent: Reading; roc: Curve } | null;
  /** The REN paper's ROC, of right against wrong answers. It says nothing of strangers. */
  sciRoc: { auc: Estimate; eer: Reading; sensitivity: Reading; roc: Curve } | null;
  notices: string[];
  refusals: Refusal[];
  confusions: Confusion[];
  plots: { title: string; svg: string }[];
  /** The report, as one self-contained page. */
  html: string;
  /** One row for each probe of each fold. */
  csv: string;
}
