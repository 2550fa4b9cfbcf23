import { defaults } from 'sparseye';
import { Channels } from '../channels/channels.tsx';
import { GalleryChoice, ShelfState } from '../gallery/gallery_choice.tsx';
import { PresetControls } from '../gallery/preset_controls.tsx';
import { SampleGallery } from '../gallery/sample_gallery.tsx';
import { ProbePanel } from '../probe/probe_panel.tsx';
import { Results } from '../results/results.tsx';
import { useLatest } from '../state/use_latest.ts';
import { useProbe } from '../state/use_probe.ts';
import { useShelf, which } from '../state/use_shelf.ts';
import { NO_LIVENESS } from '../wording.ts';

export default function Demo() {
  const core = useLatest(() => defaults(), []).value;
  const probe = useProbe();
  const shelf = useShelf();
  const channels = probe.value && core && <Channels probe={probe.value} shelf={shelf} defaultTv={core.decompose.tv} />;

  return (
    <div class="identify">
      <header class="intro">
        <div>
          <h1>Whose eye is this?</h1>
          <p class="note">
            Two sparse-coding methods compare an eye with a gallery of known people, and show their working.
          </p>
          <p class="note">{NO_LIVENESS}</p>
        </div>
        <a class="button accent" href="#/try">
          Try it with your own face →
        </a>
      </header>

      <ProbePanel probe={probe} withSamples={which.value !== 'own'} />

      <div class="settings">
        <GalleryChoice />
        <PresetControls shelf={shelf} />
      </div>

      <div class="flow">
        <ShelfState shelf={shelf} />
        {probe.value && shelf.contents?.people.length ? (
          <Results probe={probe.value} shelf={shelf}>
            {channels}
          </Results>
        ) : (
          channels
        )}
        {shelf.contents?.isSample && <SampleGallery contents={shelf.contents} />}
      </div>
    </div>
  );
}
