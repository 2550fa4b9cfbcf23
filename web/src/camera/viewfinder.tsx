import type { ComponentChildren } from 'preact';
import { Marks } from '../crop/marked_photo.tsx';
import type { Guidance } from './shots.ts';
import type { Camera } from './use_camera.ts';

interface ViewfinderProps {
  camera: Camera;
  guidance: Guidance | undefined;
  /** Shown while the camera is off. */
  children: ComponentChildren;
}

export function Viewfinder({ camera, guidance = {}, children }: ViewfinderProps) {
  const { prompt, hint, seen, taken = 0, wanted = 0 } = guidance;
  return (
    <div class="viewfinder">
      <div class="mirror" hidden={!camera.isOn}>
        <video ref={camera.video} muted playsInline aria-label="The camera’s view" />
        {seen && (
          <svg viewBox={`0 0 ${seen.width} ${seen.height}`} aria-hidden="true">
            {seen.faces.map(({ eyes }, index) => (
              <Marks key={index} eyes={eyes} />
            ))}
          </svg>
        )}
      </div>
      {!camera.isOn && children}
      <div class="guidance" role="status">
        {prompt && <strong>{prompt}</strong>}
        {hint && <p>{hint}</p>}
        {wanted > 0 && <progress value={taken} max={wanted} aria-label="Shots taken" />}
      </div>
    </div>
  );
}
