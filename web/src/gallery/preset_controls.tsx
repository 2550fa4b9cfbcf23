import { useEffect, useState } from 'preact/hooks';
import type { Preset, Space } from 'sparseye';
import type { Shelf } from '../state/use_shelf.ts';
import { Select } from '../ui/controls.tsx';
import { PRESETS, SPACES } from '../wording.ts';

export function PresetControls({ shelf, presets }: { shelf: Shelf; presets: Preset[] }) {
  // A choice shows at once, although the gallery takes a moment to follow it.
  const [wanted, setWanted] = useState<Preset>();
  useEffect(() => {
    if (!shelf.busy) setWanted(undefined);
  }, [shelf.busy]);

  const preset = wanted ?? shelf.contents?.gallery.preset;
  if (!preset) return null;

  function choose(next: Preset | undefined) {
    setWanted(next);
    if (next) shelf.replace((gallery) => gallery.withPreset(next));
  }

  return (
    <>
      <Select
        label="Preset"
        value={preset.preset}
        options={presets.map(({ preset: name }) => [name, PRESETS[name].title])}
        onChoose={(name) => choose(presets.find((one) => one.preset === name))}
      />
      {'space' in preset && (
        <Select
          label="Voting"
          value={preset.space}
          options={Object.entries(SPACES) as [Space, string][]}
          onChoose={(space) => choose({ ...preset, space })}
        />
      )}
      <p class="note preset-note">{PRESETS[preset.preset].about}</p>
    </>
  );
}
