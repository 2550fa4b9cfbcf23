import { useState } from 'preact/hooks';
import { defaults, Gallery } from 'sparseye';
import { Channels } from './channels/channels.tsx';
import { OwnGallery } from './gallery/own_gallery.tsx';
import { PresetControls } from './gallery/preset_controls.tsx';
import { SampleGallery } from './gallery/sample_gallery.tsx';
import { ProbePanel } from './probe/probe_panel.tsx';
import { Results } from './results/results.tsx';
import { openSampleGallery, sampleName } from './state/samples.ts';
import { useLatest } from './state/use_latest.ts';
import { useProbe } from './state/use_probe.ts';
import { useShelf } from './state/use_shelf.ts';
import { Choice } from './ui/controls.tsx';
import { Footer, Masthead } from './ui/frame.tsx';
import { Problem } from './ui/layout.tsx';

function Identify() {
  const core = useLatest(() => defaults(), []).value;
  const probe = useProbe();
  const shelves = {
    sample: useShelf(openSampleGallery, sampleName),
    own: useShelf(() => Gallery.create(), String),
  };
  const [which, setWhich] = useState<keyof typeof shelves>('sample');
  const shelf = shelves[which];
  const isSample = which === 'sample';

  const channels = probe.value && core && <Channels probe={probe.value} shelf={shelf} defaultTv={core.decompose.tv} />;

  return (
    <main class="identify">
      <header class="intro">
        <h1>Whose eye is this?</h1>
        <p class="note">
          Two sparse-coding methods compare one eye with a gallery of known people, and show their working.
        </p>
        <p class="note">There is no liveness check, so a photo of a photo passes: this is not for access control.</p>
      </header>

      <ProbePanel probe={probe} withSamples={isSample} />

      <div class="settings">
        <fieldset class="field">
          <legend>Compare with</legend>
          <div class="switch">
            <Choice group="gallery" checked={isSample} onChoose={() => setWhich('sample')}>
              Sample gallery
            </Choice>
            <Choice group="gallery" checked={!isSample} onChoose={() => setWhich('own')}>
              Your gallery
            </Choice>
          </div>
        </fieldset>
        {core && <PresetControls key={which} shelf={shelf} presets={core.presets} />}
      </div>

      <div class="flow">
        <Problem>{shelf.error}</Problem>
        {!shelf.contents && shelf.busy && <p class="card note">Opening the gallery…</p>}
        <div hidden={isSample}>
          <OwnGallery shelf={shelves.own} probe={probe.value} />
        </div>
        {probe.value && shelf.contents?.people.length ? (
          <Results key={which} probe={probe.value} shelf={shelf} marked={isSample}>
            {channels}
          </Results>
        ) : (
          channels
        )}
        {isSample && shelf.contents && <SampleGallery contents={shelf.contents} />}
      </div>
    </main>
  );
}

export function App() {
  return (
    <div class="page">
      <Masthead />
      <Identify />
      <Footer />
    </div>
  );
}
