import { defaults, type Space } from 'sparseye';
import { useLatest } from '../state/use_latest.ts';
import type { Shelf } from '../state/use_shelf.ts';
import { Select } from '../ui/controls.tsx';
import { PRESETS, SPACES } from '../wording.ts';

export function PresetControls({ shelf: { preset, choosePreset } }: { shelf: Shelf }) {
  const presets = useLatest(() => defaults(), []).value?.presets;
  if (!preset || !presets) return null;
  return (
    <>
      <Select
        label="Preset"
        value={preset.preset}
        options={presets.map(({ preset: name }) => [name, PRESETS[name].title])}
        onChoose={(name) => choosePreset(presets.find((one) => one.preset === name))}
      />
      {'space' in preset && (
        <Select
          label="Voting"
          value={preset.space}
          options={Object.entries(SPACES) as [Space, string][]}
          onChoose={(space) => choosePreset({ ...preset, space })}
        />
      )}
      <p class="note preset-note">{PRESETS[preset.preset].about}</p>
    </>
  );
}
