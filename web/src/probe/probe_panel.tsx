import { useState } from 'preact/hooks';
import { CropEditor } from '../crop/crop_editor.tsx';
import { FaceChoice, OtherFaces } from '../crop/face_choice.tsx';
import { MarkedPhoto, Marks, viewAround } from '../crop/marked_photo.tsx';
import { type Sample, SAMPLE_EYES, SAMPLE_FACES } from '../state/samples.ts';
import { type Probe, type ProbeChoice, probeSource } from '../state/use_probe.ts';
import { Choice, FileButton } from '../ui/controls.tsx';
import { Problem } from '../ui/layout.tsx';

function Samples({ title, samples }: { title: string; samples: Sample[] }) {
  return (
    <fieldset>
      <legend>{title}</legend>
      <div class="sample-eyes">
        {samples.map((sample) => (
          <Choice
            key={sample.url}
            group="sample"
            label={sample.title}
            checked={probeSource.value === sample}
            onChoose={() => (probeSource.value = sample)}
          >
            <img class="crop" src={sample.url} alt="" />
          </Choice>
        ))}
      </div>
    </fieldset>
  );
}

function ProbePicture({ probe: { photo, eyes }, mark }: { probe: Probe; mark: ProbeChoice['mark'] }) {
  return (
    <MarkedPhoto
      photo={photo}
      label="The image to identify"
      view={viewAround(photo.faces.length > 1 ? [] : eyes, photo)}
    >
      <OtherFaces photo={photo} chosen={eyes} onChoose={mark} />
      <Marks eyes={eyes} />
    </MarkedPhoto>
  );
}

export function ProbePanel({
  probe: { value, busy, error, mark },
  withSamples,
}: {
  probe: ProbeChoice;
  withSamples: boolean;
}) {
  const [editing, setEditing] = useState(false);
  const source = probeSource.value;
  return (
    <section class="probe" aria-label="The image to identify">
      <figure class="probe-frame" aria-busy={busy}>
        {value && <ProbePicture probe={value} mark={mark} />}
        <figcaption>{source instanceof File ? source.name : source?.title}</figcaption>
      </figure>
      <div class="probe-actions">
        <div class="buttons">
          <FileButton look="primary" images onFiles={([file]) => (probeSource.value = file)}>
            Choose an image
          </FileButton>
          <button class="button" disabled={!value} onClick={() => setEditing(true)}>
            Adjust crop
          </button>
        </div>
        <p class="note">Or drop or paste one: a face, or one eye.</p>
      </div>
      {value && <FaceChoice photo={value.photo} chosen={value.eyes} onChoose={mark} />}
      <Problem>{error}</Problem>
      {withSamples && (
        <div class="samples">
          <Samples title="Whole faces" samples={SAMPLE_FACES} />
          <Samples title="New photos of enrolled people" samples={SAMPLE_EYES.filter(({ truth }) => truth[0])} />
          <Samples title="Strangers" samples={SAMPLE_EYES.filter(({ truth }) => !truth[0])} />
        </div>
      )}
      {editing && value && (
        <CropEditor
          photo={value.photo}
          initial={value.eyes}
          action="Use this crop"
          onDone={mark}
          onClose={() => setEditing(false)}
        />
      )}
    </section>
  );
}
