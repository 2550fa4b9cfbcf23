import { useEffect, useState } from 'preact/hooks';
import { Gallery, type Person } from 'sparseye';
import type { Probe } from '../state/use_probe.ts';
import type { Shelf } from '../state/use_shelf.ts';
import { FileButton } from '../ui/controls.tsx';
import { Section } from '../ui/layout.tsx';
import { Crop } from '../ui/pictures.tsx';
import { count } from '../wording.ts';
import { EnrolForm } from './enrol_form.tsx';

const FILE_NAME = 'people.gallery';
const DOWNLOAD_LIFETIME_MILLISECONDS = 60_000;

async function download(gallery: Gallery): Promise<void> {
  const href = URL.createObjectURL(new Blob([await gallery.save()], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: FILE_NAME }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFETIME_MILLISECONDS);
}

/** The gallery lives only in this tab, so leaving with changes that were never downloaded needs a warning. */
function useLeavingWarning(unsaved: boolean): void {
  useEffect(() => {
    const listener = new AbortController();
    if (unsaved) addEventListener('beforeunload', (event) => event.preventDefault(), listener);
    return () => listener.abort();
  }, [unsaved]);
}

function PersonRow({ person: { label, records }, edit }: { person: Person; edit: Shelf['edit'] }) {
  function remove(what: string, change: Parameters<Shelf['edit']>[0]) {
    if (confirm(`Remove ${what}?`)) edit(change);
  }
  return (
    <li>
      <div>
        <strong class="name">{label}</strong>
        <button
          class="link"
          aria-label={`Remove ${label}`}
          onClick={() => remove(`${label} and ${count(records.length, 'photo')}`, (gallery) => gallery.remove(label))}
        >
          Remove
        </button>
      </div>
      <ul class="photos">
        {records.map((record, index) => (
          <li key={record.id}>
            <Crop record={record} />
            <button
              aria-label={`Remove photo ${index + 1} of ${label}`}
              onClick={() => remove(`this photo of ${label}`, (gallery) => gallery.removeRecord(record.id))}
            >
              ×
            </button>
          </li>
        ))}
      </ul>
    </li>
  );
}

export function OwnGallery({ shelf, probe }: { shelf: Shelf; probe: Probe | undefined }) {
  const people = shelf.contents?.people ?? [];
  const [changed, setChanged] = useState(false);
  useLeavingWarning(changed && people.length > 0);

  const edit: Shelf['edit'] = (change) => shelf.edit((gallery) => change(gallery).then(() => setChanged(true)));

  function open(file: File) {
    const question = `Open ${file.name} in place of your gallery? Changes that you have not downloaded will be lost.`;
    if (changed && people.length > 0 && !confirm(question)) return;
    shelf.replace(async () => {
      const gallery = await Gallery.load(file);
      setChanged(false);
      return gallery;
    });
  }

  return (
    <Section
      id="own-gallery"
      title="Your gallery"
      about="Type a name, then add a few photos of that person’s eye. It is never mixed with the samples, and lasts until you close this tab: download it to keep it."
    >
      <div class="card own">
        <EnrolForm shelf={{ ...shelf, edit }} probe={probe} />
        {people.length > 0 && (
          <ul class="people">
            {people.map((person) => (
              <PersonRow key={person.label} person={person} edit={edit} />
            ))}
          </ul>
        )}
        <div class="buttons">
          <button
            class="button small"
            disabled={people.length === 0}
            onClick={() => shelf.edit((gallery) => download(gallery).then(() => setChanged(false)))}
          >
            Download gallery
          </button>
          <FileButton look="small" onFiles={([file]) => open(file)}>
            Open a gallery file
          </FileButton>
        </div>
      </div>
    </Section>
  );
}
