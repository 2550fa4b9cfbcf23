// Questions about a sparse coding problem, as sparseye/analysis.hpp answers them.
import { lane } from './functions.js';
import { readMatrix, settingsOf } from './input.js';
import type { Abortable, ElasticNetSolver, Matrix, Optional, SolverSettings, Summary } from './types.js';

export type Vector = Matrix['data'];

export interface Coherence {
  /** The largest |cosine| between two atoms. */
  coherence: number;
  /** OMP and basis pursuit recover every code of at most this many atoms. */
  guaranteedSparsity: number;
  /** The least coherence that a dictionary of this shape can have. */
  leastCoherence: number;
  /** The TSSR paper's bound on K, which goes by the shape alone. */
  sparsityBound: number;
}

export type PathOptions = Pick<SolverSettings, 'l1' | 'l2' | 'nonNegative' | 'tolerance' | 'maxIterations'> & Abortable;

export interface LassoPath {
  /** By falling `l1`, from the zero code. The code is linear in `l1` between them. */
  knots: { l1: number; atoms: number[]; weights: number[] }[];
  summary: Summary;
}

export type SignRecoveryOptions = Optional<{ solver: ElasticNetSolver }> & SolverSettings & Abortable;

/** A margin is null when the true atoms are not independent, or when it has no atom to range over. */
export interface SignRecovery {
  holds: boolean;
  independent: boolean;
  signMargin: number | null;
  exclusionMargin: number | null;
}

function analyse(what: string, dictionary: Matrix, signal: Vector, truth: Vector, options: Abortable) {
  const settings = settingsOf(options);
  const problem = [readMatrix('dictionary', dictionary), Float64Array.from(signal), Float64Array.from(truth)] as const;
  return lane.run('analyse', [what, ...problem, settings], 'restart', options);
}

/** How alike the dictionary's columns are, and how sparse that asks a code to be. */
export async function coherence(dictionary: Matrix, options: Abortable = {}): Promise<Coherence> {
  return (await analyse('coherence', dictionary, [], [], options)) as Coherence;
}

/** The lasso's code of `signal` for every l1 down to `options.l1`. */
export async function lassoPath(dictionary: Matrix, signal: Vector, options: PathOptions = {}): Promise<LassoPath> {
  return (await analyse('path', dictionary, signal, [], options)) as LassoPath;
}

/** Whether the solver's code of `signal` has exactly the signs of `truth`, and by what margins. */
export async function signRecovery(
  dictionary: Matrix,
  signal: Vector,
  truth: Vector,
  options: SignRecoveryOptions = {},
): Promise<SignRecovery> {
  return (await analyse('sign-recovery', dictionary, signal, truth, options)) as SignRecovery;
}
