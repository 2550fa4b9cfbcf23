import { type Identification, SparseyeError } from 'sparseye';
import { sentence } from '../wording.ts';

/** One face, one crop of an eye, or one file that could not be used. */
export interface Row {
  path: string;
  /** From 1, largest first, where the file shows several. */
  face?: number | undefined;
  outcome: 'named' | 'unknown' | 'refused';
  label?: string | undefined;
  best?: string | undefined;
  score?: number | undefined;
  threshold?: number | undefined;
  reason?: string | undefined;
}

export const COLUMNS: (keyof Row)[] = ['path', 'face', 'outcome', 'label', 'best', 'score', 'threshold', 'reason'];

export function rowsFor(path: string, answer: Identification | SparseyeError): Row[] {
  if (answer instanceof SparseyeError) return [{ path, outcome: 'refused', reason: sentence(answer.message) }];
  return (answer.faces ?? [answer]).map(({ label, candidates: [best], threshold, reason }, index) => {
    const row = { path, face: answer.faces && index + 1, reason };
    if (!best) return { ...row, outcome: 'refused' };
    const outcome = label === null ? 'unknown' : 'named';
    return { ...row, outcome, label: label ?? undefined, best: best.label, score: best.score, threshold };
  });
}
