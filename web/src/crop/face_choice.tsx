import { useId } from 'preact/hooks';
import type { EyeBox } from 'sparseye';
import type { Photo } from '../state/photo.ts';
import { Choice } from '../ui/controls.tsx';
import { Marks } from './marked_photo.tsx';

interface FaceChoiceProps {
  photo: Photo;
  chosen: EyeBox[] | undefined;
  onChoose: (eyes: EyeBox[]) => void;
}

/** Numbers the faces on a photo that has several. */
export function OtherFaces({ photo: { faces }, chosen, onChoose }: FaceChoiceProps) {
  if (faces.length < 2) return null;
  return faces.map(
    ({ eyes }, index) =>
      eyes !== chosen && <Marks key={index} eyes={eyes} tag={String(index + 1)} faint onClick={() => onChoose(eyes)} />,
  );
}

export function FaceChoice({ photo: { faces }, chosen, onChoose }: FaceChoiceProps) {
  const group = useId();
  if (faces.length < 2) return null;
  return (
    <fieldset class="field">
      <legend>This photo shows {faces.length} faces</legend>
      <div class="switch">
        {faces.map(({ eyes }, index) => (
          <Choice key={index} group={group} checked={eyes === chosen} onChoose={() => onChoose(eyes)}>
            Face {index + 1}
          </Choice>
        ))}
      </div>
    </fieldset>
  );
}
