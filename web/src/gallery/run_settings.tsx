import { useEffect, useState } from 'preact/hooks';
import { useOwnContents, useShelf, which } from '../state/use_shelf.ts';
import { Select } from '../ui/controls.tsx';
import { type Method, METHODS } from '../wording.ts';
import { GalleryChoice, ShelfState } from './gallery_choice.tsx';
import { PresetControls } from './preset_controls.tsx';

/** The gallery, method and preset of a long run. They are locked while it lasts. */
export function useRunSettings(running: boolean) {
  const shelf = useShelf();
  const hasOwn = Boolean(useOwnContents()?.people.length);
  useEffect(() => {
    if (hasOwn) which.value ??= 'own';
  }, [hasOwn]);
  const [method, setMethod] = useState<Method>('ren');
  const controls = (
    <>
      <fieldset class="settings" disabled={running} aria-label="Settings">
        <GalleryChoice />
        <Select
          label="Method"
          value={method}
          options={Object.entries(METHODS).map(([key, { name }]) => [key as Method, name])}
          onChoose={setMethod}
        />
        <PresetControls shelf={shelf} />
      </fieldset>
      <ShelfState shelf={shelf} />
    </>
  );
  const ready = !running && !shelf.busy && shelf.contents?.people.length ? shelf.contents : undefined;
  return { method, controls, ready };
}
