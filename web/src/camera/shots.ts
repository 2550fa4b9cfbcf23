// Takes usable shots from the camera. Nothing here compares a face with the gallery.
import { type EyeBox, type Faces, findFaces, SparseyeError } from 'sparseye';
import { inspect } from '../state/photo.ts';
import { pause } from '../state/use_task.ts';
import { sentence } from '../wording.ts';

export interface Shot {
  image: ImageData;
  eyes: EyeBox[];
}

/** What the viewfinder shows. */
export interface Guidance {
  prompt?: string;
  hint?: string | undefined;
  seen?: Faces;
  taken?: number;
  wanted?: number;
}

export interface Sitting {
  video: HTMLVideoElement;
  signal: AbortSignal;
  guide: (changes: Guidance) => void;
}

const FRAME_GAP_MILLISECONDS = 120;
const GIVE_UP_MILLISECONDS = 30_000;

function currentFrame(video: HTMLVideoElement): ImageData {
  const { videoWidth: width, videoHeight: height, srcObject } = video;
  const playing = srcObject instanceof MediaStream && srcObject.active;
  const context = playing && new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('The camera has stopped.');
  context.drawImage(video, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/** A shot, or what is wrong with this frame. */
async function look({ video, signal, guide }: Sitting): Promise<Shot | string> {
  const image = currentFrame(video);
  const seen = await findFaces(image, { signal });
  guide({ seen });
  const [face, another] = seen.faces;
  if (!face) return 'No face in view. Face the camera, a little closer and in good light.';
  if (another) return 'Several faces are in view. One at a time, please.';
  try {
    await inspect({ image, ...face }, signal);
    return { image, ...face };
  } catch (error) {
    if (error instanceof SparseyeError && error.code === 'unusable-image') return sentence(error.message);
    throw error;
  }
}

/** Waits for a frame that shows one usable face. `onMiss` hears of each frame that does not. */
export async function nextShot(sitting: Sitting, onMiss?: () => void): Promise<Shot> {
  const deadline = performance.now() + GIVE_UP_MILLISECONDS;
  for (;;) {
    await pause(FRAME_GAP_MILLISECONDS, sitting.signal);
    const shot = await look(sitting);
    if (typeof shot !== 'string') return shot;
    if (performance.now() > deadline) throw new Error(`Stopped waiting. ${shot}`);
    sitting.guide({ hint: shot });
    onMiss?.();
  }
}
