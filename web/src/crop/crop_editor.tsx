import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { EyeBox } from 'sparseye';
import { inspect, type Photo } from '../state/photo.ts';
import { useLatest } from '../state/use_latest.ts';
import { pause } from '../state/use_task.ts';
import { Problem } from '../ui/layout.tsx';
import { Crop } from '../ui/pictures.tsx';
import { FaceChoice, OtherFaces } from './face_choice.tsx';
import { MarkedPhoto, viewAround, wholeOf } from './marked_photo.tsx';
import { MovableBox } from './movable_box.tsx';

/** A drag is left to settle before the core reads the whole photo again. */
const SETTLE_MILLISECONDS = 150;

function withAnotherBox(eyes: EyeBox[], { width, height }: Photo): EyeBox[] {
  const [first] = eyes;
  if (!first) return [{ x: width / 2, y: height / 2, width: width / 4, angle: 0 }];
  const x = first.x + first.width;
  return x <= width ? [first, { ...first, x }] : [{ ...first, x: Math.max(first.x - first.width, 0) }, first];
}

/** The core takes the picture's left eye first, wherever the boxes were dragged. */
function inOrder(eyes: EyeBox[]): EyeBox[] {
  const [first, second] = eyes;
  return first && second && first.x > second.x ? [second, first] : eyes;
}

interface CropEditorProps {
  photo: Photo;
  /** Undefined while a face has still to be chosen. */
  initial: EyeBox[] | undefined;
  action: string;
  onDone: (eyes: EyeBox[]) => void;
  onClose: () => void;
}

export function CropEditor({ photo, initial, action, onDone, onClose }: CropEditorProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [face, setFace] = useState(initial);
  const [eyes, setEyes] = useState(initial);
  const [zoomed, setZoomed] = useState(true);
  const view = zoomed && face ? viewAround(face, photo) : wholeOf(photo);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  const read = useLatest(
    (signal) =>
      eyes &&
      pause(SETTLE_MILLISECONDS, signal).then(() => inspect({ image: photo.file, eyes: inOrder(eyes) }, signal)),
    [eyes],
  );

  function choose(next: EyeBox[]) {
    setFace(next);
    setEyes(next);
  }

  function finish() {
    if (eyes) onDone(inOrder(eyes));
    dialog.current?.close();
  }

  return (
    <dialog ref={dialog} class="editor card" aria-labelledby="editor-title" onClose={onClose}>
      <header>
        <h2 id="editor-title">{eyes ? 'Check the crop' : 'Choose a face'}</h2>
        <p class="note name">{photo.name}</p>
      </header>
      <MarkedPhoto photo={photo} label="The photo" view={view} role="group">
        <OtherFaces photo={photo} chosen={face} onChoose={choose} />
        {eyes?.map((eye, index) => (
          <MovableBox
            key={index}
            eye={eye}
            label={`Eye box ${index + 1}`}
            picture={photo}
            handleRadius={Math.max(view.width, view.height) / 36}
            side={index < eyes.length - 1 ? -1 : 1}
            onChange={(moved) => setEyes((all) => all?.with(index, moved))}
          />
        ))}
      </MarkedPhoto>
      <div class="stack">
        <FaceChoice photo={photo} chosen={face} onChoose={choose} />
        {eyes && (
          <>
            <p class="note" id="crop-keys">
              {eyes.length === 0
                ? 'The whole image is taken as one eye. If it shows more than that, add a box.'
                : 'Drag each cross on to a pupil; the handle scales and turns. By keyboard: the arrows move, + and − scale, and comma and full stop turn.'}
            </p>
            <div class="crops" aria-busy={read.busy}>
              {read.value?.crops.map((crop, index) => (
                <Crop key={index} file={crop} label={`Eye ${index + 1} as it is read`} />
              ))}
            </div>
            <p class="note" role="status">
              {read.value?.notices.join(' ')}
            </p>
            <Problem>{read.error}</Problem>
            <div class="buttons">
              <button
                class="button small"
                disabled={eyes.length === 2}
                onClick={() => setEyes(withAnotherBox(eyes, photo))}
              >
                Add a box
              </button>
              <button class="button small" disabled={eyes.length === 0} onClick={() => setEyes(eyes.slice(0, -1))}>
                Remove a box
              </button>
              {face && face.length > 0 && (
                <button class="button small" onClick={() => setZoomed(!zoomed)}>
                  {zoomed ? 'Whole photo' : 'Zoom in'}
                </button>
              )}
            </div>
          </>
        )}
      </div>
      <footer class="buttons">
        <button class="button" onClick={() => dialog.current?.close()}>
          Cancel
        </button>
        <button class="button primary" disabled={!eyes || read.error !== undefined} onClick={finish}>
          {action}
        </button>
      </footer>
    </dialog>
  );
}
