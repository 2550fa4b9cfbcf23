import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../wording.ts';

const REFUSALS: Record<string, string> = {
  NotAllowedError: 'The camera is blocked for this page. Allow it in the browser’s site settings, and try again.',
  NotFoundError: 'No camera was found on this device.',
  NotReadableError: 'The camera would not start. Another program may be using it.',
};
const INSECURE = 'Browsers offer the camera only to pages served over HTTPS, or from localhost.';

async function openStream(): Promise<MediaStream> {
  const refusal = (reason: string) => new Error(`${reason} You can still use photos.`);
  if (!isSecureContext) throw refusal(INSECURE);
  return navigator.mediaDevices
    .getUserMedia({ video: { facingMode: 'user', width: 1280, height: 720 } })
    .catch((error: unknown) => {
      throw refusal((error instanceof Error ? REFUSALS[error.name] : undefined) ?? messageOf(error));
    });
}

function close(stream: MediaStream | undefined): void {
  for (const track of stream?.getTracks() ?? []) track.stop();
}

export interface Camera {
  video: RefObject<HTMLVideoElement | null>;
  isOn: boolean;
  /** Gives the playing video, or rejects with an explanation. */
  start: (signal: AbortSignal) => Promise<HTMLVideoElement>;
  stop: () => void;
}

export function useCamera(): Camera {
  const video = useRef<HTMLVideoElement>(null);
  const [stream, setStream] = useState<MediaStream>();
  useEffect(() => () => close(stream), [stream]);

  async function start(signal: AbortSignal) {
    const live = stream?.active ? stream : await openStream();
    const element = video.current;
    // The user may have left while the browser was asking.
    if (signal.aborted || !element) {
      close(live);
      throw new Error('The camera was not needed after all.');
    }
    if (live !== stream) element.srcObject = live;
    setStream(live);
    await element.play();
    return element;
  }

  function stop() {
    close(stream);
    setStream(undefined);
  }

  return { video, isOn: stream !== undefined, start, stop };
}
