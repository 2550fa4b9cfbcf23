import { Gallery } from 'sparseye';
import { pause } from '../state/use_task.ts';
import { nextShot, type Shot, type Sitting } from './shots.ts';

const POSES = ['Look at the camera', 'Turn your head slightly to one side', 'Now slightly to the other', 'And smile'];
const POSING_MILLISECONDS = 1000;
/** A shot that adds little does no harm, so nobody is kept waiting for a better one. */
const PATIENCE_MILLISECONDS = 2000;

/** Tries each shot on a scratch gallery, whose notices say when it repeats an earlier one or lacks an eye. */
async function shotWorthHaving(sitting: Sitting, scratch: Gallery, label: string): Promise<Shot> {
  let deadline: number | undefined;
  for (;;) {
    const shot = await nextShot(sitting);
    deadline ??= performance.now() + PATIENCE_MILLISECONDS;
    const { record, added, notices } = await scratch.enroll(label, shot);
    if (notices.length === 0 || performance.now() > deadline) return shot;
    if (added) await scratch.removePhoto(record);
    sitting.guide({ hint: notices.join(' ') });
  }
}

/** Leads one person through a few poses, to enrol them. */
export async function guidedShots(sitting: Sitting, label: string): Promise<Shot[]> {
  const scratch = await Gallery.create();
  const shots: Shot[] = [];
  try {
    for (const prompt of POSES) {
      sitting.guide({ prompt, hint: undefined, seen: undefined, taken: shots.length, wanted: POSES.length });
      await pause(POSING_MILLISECONDS, sitting.signal);
      shots.push(await shotWorthHaving(sitting, scratch, label));
    }
    return shots;
  } finally {
    scratch.dispose();
  }
}
