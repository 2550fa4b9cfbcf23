import { useState } from 'preact/hooks';
import { type Channel, decompose, type TvSettings } from 'sparseye';
import { inspect } from '../state/photo.ts';
import { useLatest } from '../state/use_latest.ts';
import type { Probe } from '../state/use_probe.ts';
import type { Shelf } from '../state/use_shelf.ts';
import { Figure } from '../ui/figure.tsx';
import { Problem, Section } from '../ui/layout.tsx';
import { ChannelPicture } from '../ui/pictures.tsx';
import { channelTitle } from '../wording.ts';
import { sameTv, TvControls } from './tv_controls.tsx';

/** The channels that the sliders change are drawn larger, beside them. */
const SPLIT = ['cartoon', 'texture'];
/** The robust preset's channels start with this one, and follow the paper's. */
const ALIGNED = 'aligned';

function Tiles({ channels }: { channels: Channel[] }) {
  return channels.map((channel) => (
    <Figure key={channel.name} title={channelTitle(channel.name)} caption={channelTitle(channel.name)}>
      <ChannelPicture channel={channel} label={`${channelTitle(channel.name)} channel`} />
    </Figure>
  ));
}

/** Small, which saves decoding a large photo again at every move of a slider. */
async function eyeOf({ photo, eyes }: Probe, signal: AbortSignal) {
  return eyes.length === 0 ? photo.pixels : (await inspect({ image: photo.file, eyes }, signal)).crops.at(-1);
}

export function Channels({ probe, shelf, defaultTv }: { probe: Probe; shelf: Shelf; defaultTv: TvSettings }) {
  const { preset } = shelf;
  const [chosenTv, setTv] = useState<TvSettings>();
  const tv = chosenTv ?? (preset && 'tv' in preset ? preset.tv : defaultTv);
  const eye = useLatest((signal) => eyeOf(probe, signal), [probe]);
  const { value, error, busy } = useLatest(
    (signal) => eye.value && decompose(eye.value, { tv, signal }),
    [eye.value, tv],
  );
  // The answers say why the eye cannot be used.
  if (eye.error) return null;
  const all = value?.channels ?? [];
  const aligned = all.findIndex(({ name }) => name === ALIGNED);
  const [channels, descriptors] = [all.slice(0, aligned), all.slice(aligned)];

  return (
    <Section
      id="channels"
      title="One eye, many channels"
      about="The image is taken apart, and each channel keeps something that the others lose."
    >
      <Problem>{error}</Problem>
      <h3 class="group">
        <b>Robust preset</b> It aligns the eye, then measures edges, ripples at three scales and local phase, which
        change little with the light.
      </h3>
      <div class="tiles descriptors">
        <Tiles channels={descriptors} />
      </div>
      <h3 class="group">
        <b>Paper preset</b> It parts shapes from fine detail, and codes three colour spaces.
      </h3>
      <div class="split" aria-busy={busy || eye.busy}>
        <Tiles channels={channels.filter(({ name }) => SPLIT.includes(name))} />
        <fieldset>
          <legend>Total variation (TV) parts shapes from detail</legend>
          <TvControls tv={tv} onChange={setTv} />
          <div class="buttons">
            {preset && 'tv' in preset && (
              <button
                class="button small"
                disabled={sameTv(tv, preset.tv) || shelf.busy}
                onClick={() => shelf.choosePreset({ ...preset, tv })}
              >
                Recognise with these
              </button>
            )}
            <button class="button small" disabled={sameTv(tv, defaultTv)} onClick={() => setTv(defaultTv)}>
              Reset
            </button>
          </div>
        </fieldset>
      </div>
      <div class="tiles">
        <Tiles channels={channels.filter(({ name }) => !SPLIT.includes(name))} />
      </div>
    </Section>
  );
}
