import { EYE } from '../../state/eyes.ts';
import { range, SEED, someOf } from '../../state/settings.ts';
import { CELLS } from '../../ui/painter.tsx';

export const SETTINGS = {
  eye: EYE,
  atoms: range(4, 1, 8),
  noise: range(0, 0, 0.3, 0.02),
  blur: range(0, 0, 6, 0.5),
  shift: range(0, -24, 24, 2),
  cast: range(0, -1, 1, 0.1),
  covered: someOf([], CELLS),
  seed: SEED,
};
