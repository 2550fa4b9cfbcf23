import { SAMPLE_EYES, sampleName } from '../state/samples.ts';
import type { ProbeChoice } from '../state/use_probe.ts';
import { Choice, FileButton } from '../ui/controls.tsx';
import { Problem } from '../ui/layout.tsx';
import { Picture } from '../ui/pictures.tsx';

function SampleEyes({ probe, enrolled, title }: { probe: ProbeChoice; enrolled: boolean; title: string }) {
  return (
    <fieldset>
      <legend>{title}</legend>
      <div class="sample-eyes">
        {SAMPLE_EYES.filter((eye) => eye.enrolled === enrolled).map((eye) => (
          <Choice
            key={eye.label}
            group="sample"
            label={sampleName(eye.label)}
            checked={probe.source === eye}
            onChoose={() => probe.choose(eye)}
          >
            <img class="crop" src={eye.url} alt="" />
          </Choice>
        ))}
      </div>
    </fieldset>
  );
}

export function ProbePanel({ probe, withSamples }: { probe: ProbeChoice; withSamples: boolean }) {
  const name = probe.source instanceof File ? probe.source.name : probe.value?.name;
  return (
    <aside class="probe" aria-label="The image to identify">
      <figure class="probe-frame" aria-busy={probe.busy}>
        {probe.value && <Picture pixels={probe.value.picture} label="The image to identify" />}
        <figcaption>{name}</figcaption>
      </figure>
      <div class="probe-actions">
        <FileButton look="primary" images onFiles={([file]) => probe.choose(file)}>
          Choose an image
        </FileButton>
        <p class="note">Or drop or paste one, cropped to one eye.</p>
      </div>
      <Problem>{probe.error}</Problem>
      {withSamples && (
        <div class="samples">
          <SampleEyes probe={probe} enrolled title="New photos of enrolled people" />
          <SampleEyes probe={probe} enrolled={false} title="Strangers" />
        </div>
      )}
    </aside>
  );
}
