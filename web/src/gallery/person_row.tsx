import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Gallery, Person } from 'sparseye';
import { photosAmong } from '../state/contents.ts';
import { useTask } from '../state/use_task.ts';
import { own } from '../storage/own_gallery.ts';
import { FileButton } from '../ui/controls.tsx';
import { Problem } from '../ui/layout.tsx';
import { usePaged } from '../ui/paged.tsx';
import { Crop } from '../ui/pictures.tsx';
import { count } from '../wording.ts';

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
  person: Person;
  busy: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

export function PersonRow({ person: { label, records }, busy, onFiles }: PersonRowProps) {
  const task = useTask();
  const [renaming, setRenaming] = useState(false);
  const photos = photosAmong(records);
  const [shown, more] = usePaged(photos, 12);

  function change(title: string, edit: (gallery: Gallery) => Promise<unknown>) {
    task.start(() => own.change((gallery) => edit(gallery).then(() => title)));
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
            onClick={() => change(`Removed ${label}.`, (gallery) => gallery.remove(label))}
          >
            Remove
          </button>
        </div>
      </header>
      {renaming && (
        <RenameForm
          label={label}
          onRename={(to) => change(`Renamed ${label} to ${to}.`, (gallery) => gallery.rename(label, to))}
          onClose={() => setRenaming(false)}
        />
      )}
      <Problem>{task.error}</Problem>
      <ul class="own-photos">
        {shown.map(({ photo }, index) => (
          <li key={photo}>
            {records
              .filter((record) => record.photo === photo)
              .map(({ id, crop }) => (
                <Crop key={id} file={crop} />
              ))}
            <button
              aria-label={`Remove photo ${index + 1} of ${label}`}
              onClick={() => change(`Removed a photo of ${label}.`, (gallery) => gallery.removePhoto(photo))}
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
