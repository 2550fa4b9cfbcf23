// The settings and the answer of each experiment in core/src/lessons.
import type { Preview, Size, Solver, SolverSettings, Summary, TvSettings } from 'sparseye';

export type Point = [x: number, y: number];
type Numbers<Key extends string> = Record<Key, number>;

export type PenaltyName = 'ridge' | 'lasso' | 'elastic-net' | 'ren';
export type SpikeModel = 'least-squares' | 'lasso' | 'adaptive-net' | 'doubly-adaptive-net' | 'ren' | 'oracle';

export interface Recovery extends Numbers<'error' | 'nonZeros' | 'found'> {
  code: number[];
  refitted?: number;
}

export interface Round extends Numbers<'nonZeros' | 'error'> {
  weights: number[];
  code: number[];
  signsHold: boolean;
}

export interface Path {
  knots: { l1: number; code: number[] }[];
  /** At the chosen `l1`. */
  code: number[];
}

/** The lists have an entry for each iteration. */
export interface Run extends Numbers<'objective'> {
  excess: number[];
  error: number[];
  /** Empty unless the run was timed. */
  milliseconds: number[];
  summary: Summary;
}

export type Tv = Omit<TvSettings, 'theta'>;

export interface Disturbance extends Numbers<'noise' | 'blur' | 'shift' | 'cast' | 'seed'> {
  /** Cells of a grid, numbered row after row. */
  covered?: Numbers<'columns' | 'rows'> & { cells: number[] };
}

export interface TwoStages extends Numbers<
  'meanDiagonal' | 'difference' | 'coherence' | 'guaranteedSparsity' | 'leastCoherence' | 'sparsityBound'
> {
  basis: [row: number, column: number, value: number][];
  z: number[];
  x: number[];
  milliseconds: Numbers<'setUp' | 'first' | 'second'>;
}

export interface BestScore {
  person: string;
  enrolled: boolean;
  /** Null for an image that was turned away. */
  best: string | null;
  score: number;
}

export interface OpenSet extends Numbers<'closedSet' | 'identified' | 'falseAccepts' | 'atTheDoor'> {
  bins: Numbers<'from' | 'to' | 'right' | 'wrong' | 'strangers'>[];
  curve: Numbers<'threshold' | 'falseAccepts' | 'identified'>[];
}

export interface Experiments {
  penaltyShapes(
    settings: Numbers<'x1' | 'x2' | 'lambda' | 'correlation'>,
  ): Record<PenaltyName, { code: Point; penalty: Point[]; fit: Point[] }>;
  sparseZones(settings: Numbers<'lambda' | 'correlation'>): Record<PenaltyName, { points: Point[]; share: number }>;
  spikes(settings: Numbers<'length' | 'measurements' | 'sparsity' | 'noise' | 'seed'>): {
    truth: number[];
    models: Record<SpikeModel, Recovery>;
    limit: number;
  };
  phaseColumn(settings: Numbers<'cells' | 'column' | 'trial' | 'seed'> & { solver: Solver }): boolean[];
  phaseBoundary(settings: object): Point[];
  reweighting(settings: Numbers<'l1' | 'l2' | 'correlation' | 'rounds' | 'seed'>): {
    truth: number[];
    twins: [number, number];
    rounds: Round[];
    lasso: Path;
    elasticNet: Path;
  };
  race(
    settings: Numbers<'l1' | 'sparsity' | 'correlation' | 'seed'> & {
      method: SolverSettings & { solver: Solver };
      timed: boolean;
    },
  ): Run;
  cartoon(
    settings: Tv,
  ): Record<'photo' | 'cartoon' | 'texture' | 'edges', Preview> & Numbers<'leastEdgeWeight' | 'textured'>;
  cartoonEnergy(settings: Tv): number[];
  relight(settings: Numbers<'brightness' | 'shadow' | 'cast'>): {
    photo: Preview;
    channels: Record<string, { picture: Preview; change: number }>;
  };
  disturb(settings: Disturbance): Preview;
  greyVectors(settings: Size): number[][];
  twoStages(settings: Numbers<'iterations' | 'sparsity'> & { vectors: number[][]; precondition: boolean }): TwoStages;
  openSet(settings: Numbers<'threshold' | 'top' | 'strangerShare'> & { answers: BestScore[] }): OpenSet;
}
