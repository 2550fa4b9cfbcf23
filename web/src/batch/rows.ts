import { type Gallery, SparseyeError } from 'sparseye';
import { pathOf } from '../gallery/folder.ts';
import { type Method, sentence } from '../wording.ts';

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

export async function rowsFor(file: File, gallery: Gallery, method: Method, signal: AbortSignal): Promise<Row[]> {
  const path = pathOf(file);
  try {
    const answer = await gallery.identify(file, { method, top: 1, signal });
    return (answer.faces ?? [answer]).map(({ label, candidates: [best], threshold, reason }, index) => {
      const row = { path, face: answer.faces && index + 1, reason };
      if (!best) return { ...row, outcome: 'refused' };
      const outcome = label === null ? 'unknown' : 'named';
      return { ...row, outcome, label: label ?? undefined, best: best.label, score: best.score, threshold };
    });
  } catch (error) {
    if (signal.aborted || !(error instanceof SparseyeError)) throw error;
    return [{ path, outcome: 'refused', reason: sentence(error.message) }];
  }
}
