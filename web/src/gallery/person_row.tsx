import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BareRecord, Gallery } from 'sparseye';
import { groupBy, type Person } from '../state/contents.ts';
import { useTask } from '../state/use_task.ts';
import { own } from '../storage/own_gallery.ts';
import { FileButton } from '../ui/controls.tsx';
import { Problem } from '../ui/layout.tsx';
import { usePaged } from '../ui/paged.tsx';
import { count } from '../wording.ts';
import { StoredCrop } from './stored_crop.tsx';

function RenameForm({
  label,
  onRename,
  onClose,
}: {
  label: string;
  onRename: (to: string) => void;
  onClose: () => void;
}) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.select(), []);
  function submit(event: Event) {
    event.preventDefault();
    const to = input.current?.value.trim() ?? label;
    if (to === label) onClose();
    else onRename(to);
  }
  return (
    <form class="buttons" onSubmit={submit} onKeyDown={({ key }) => key === 'Escape' && onClose()}>
      <label class="field">
        <span>New name</span>
        <input ref={input} defaultValue={label} required />
      </label>
      <button class="button">Save</button>
    </form>
  );
}

interface PersonRowProps {
  gallery: Gallery;
  person: Person;
  busy: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

export function PersonRow({ gallery, person: { label, records }, busy, onFiles }: PersonRowProps) {
  const task = useTask();
  const [renaming, setRenaming] = useState(false);
  const photos = [...groupBy(records, ({ photo }) => photo)];
  const [shown, more] = usePaged(photos, 12);

  function remove(title: string, unwanted: (record: BareRecord) => boolean) {
    task.start(() => own.remove(title, unwanted));
  }

  return (
    <li class="card person">
      <header>
        <h2 class="name">{label}</h2>
        <span class="note">{count(photos.length, 'photo')}</span>
        <div class="buttons">
          <FileButton look="small" images multiple disabled={busy} label={`Add photos of ${label}`} onFiles={onFiles}>
            Add photos
          </FileButton>
          <button
            class="button small"
            aria-label={`Rename ${label}`}
            aria-expanded={renaming}
            onClick={() => setRenaming(!renaming)}
          >
            Rename
          </button>
          <button
            class="button small"
            aria-label={`Remove ${label}`}
            onClick={() => remove(`Removed ${label}.`, (record) => record.label === label)}
          >
            Remove
          </button>
        </div>
      </header>
      {renaming && (
        <RenameForm
          label={label}
          onRename={(to) => task.start(() => own.rename(label, to))}
          onClose={() => setRenaming(false)}
        />
      )}
      <Problem>{task.error}</Problem>
      <ul class="own-photos">
        {shown.map(([photo, eyes], index) => (
          <li key={photo}>
            {eyes.map(({ id }) => (
              <StoredCrop key={id} gallery={gallery} record={id} />
            ))}
            <button
              aria-label={`Remove photo ${index + 1} of ${label}`}
              onClick={() => remove(`Removed a photo of ${label}.`, (record) => record.photo === photo)}
            >
              ×
            </button>
          </li>
        ))}
      </ul>
      {more}
    </li>
  );
}
