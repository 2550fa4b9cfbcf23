import { nextShot, type Shot, type Sitting } from './shots.ts';

export const FRAMES_PER_ATTEMPT = 3;

function followsOn({ eyes: [now] }: Shot, before: Shot | undefined): boolean {
  const then = before?.eyes[0];
  return !now || !then || Math.hypot(now.x - then.x, now.y - then.y) < then.width / 2;
}

/**
 * The frames of one attempt: a fixed number in a row, of one face that stays in place. They are scored once, together.
 * Scoring frame after frame until one passed would give a stranger as many chances as there are frames.
 */
export async function attemptShots(sitting: Sitting): Promise<Shot[]> {
  let shots: Shot[] = [];
  sitting.guide({ prompt: 'Look at the camera', taken: 0, wanted: FRAMES_PER_ATTEMPT });
  while (shots.length < FRAMES_PER_ATTEMPT) {
    const shot = await nextShot(sitting, () => (shots = []));
    shots = followsOn(shot, shots.at(-1)) ? [...shots, shot] : [shot];
    sitting.guide({ hint: undefined, taken: shots.length });
  }
  return shots;
}
