import { peopleIn } from '../gallery/folder.ts';
import { ExportButton, Keeping, LastChange } from '../gallery/keeping.tsx';
import { useNameField } from '../gallery/name_field.tsx';
import { PersonRow } from '../gallery/person_row.tsx';
import type { Remark } from '../gallery/remarks.tsx';
import { useEnrolment } from '../gallery/use_enrolment.tsx';
import { useOwnContents, which } from '../state/use_shelf.ts';
import { useTask } from '../state/use_task.ts';
import { withLoaded } from '../storage/album.ts';
import { own } from '../storage/own_gallery.ts';
import { FileButton } from '../ui/controls.tsx';
import { Intro, Problem } from '../ui/layout.tsx';
import { usePaged } from '../ui/paged.tsx';
import { count, sentence } from '../wording.ts';

const ERASE_QUESTION = 'Erase every name and photo from this browser, in all its tabs? This cannot be undone.';

/** Adds the file's photos to those already there, so that importing never loses anybody. */
async function importFile(file: File): Promise<Remark[]> {
  const remarks: Remark[] = [];
  const note = (text: string) => remarks.push({ name: file.name, text, skipped: false });
  await withLoaded(file, async (other) => {
    if (await other.calibration()) note('Its calibration is left out: the page uses the standard thresholds.');
    const { added, skipped } = await own.add(
      (gallery) => {
        if (other.preset.preset !== gallery.preset.preset) note(`Its ${other.preset.preset} preset is left out.`);
        return gallery.merge(other);
      },
      (photos) => `Imported ${count(photos.length, 'photo')} from ${file.name}.`,
    );
    remarks.push(...skipped.map(({ label, reason }) => ({ name: label, text: sentence(reason), skipped: true })));
    if (added === 0) note('It holds no new photo.');
  });
  which.value = 'own';
  return remarks;
}

export default function YourGallery() {
  const contents = useOwnContents();
  const name = useNameField(contents?.people ?? []);
  const enrolment = useEnrolment(name.clear);
  const task = useTask();
  const [people, more] = usePaged(contents?.people ?? [], 20);
  const busy = enrolment.busy || task.running;

  function importFolder(files: File[]) {
    const { entries, strays } = peopleIn(files);
    enrolment.enrol(entries, strays);
  }

  return (
    <div class="screen">
      <Intro title="Your gallery">
        The people you have enrolled. Only crops of their eyes are kept, and they are never mixed with the samples.
      </Intro>
      <div class="shelf">
        <div class="stack">
          <section class="card stack">
            <h2>Add people</h2>
            {name.field}
            <div class="buttons">
              <FileButton
                look="primary"
                images
                multiple
                disabled={busy}
                onFiles={(files) => enrolment.addFiles(name.label, files)}
              >
                Add photos
              </FileButton>
              <FileButton folder disabled={busy} onFiles={importFolder}>
                Import a folder
              </FileButton>
            </div>
            <p class="note">
              A folder holds one subfolder for each person, named after them. Or <a href="#/try">use the camera</a>.
            </p>
            {enrolment.view}
          </section>
          <section class="card stack">
            <h2>The gallery file</h2>
            <p class="note">The sparseye command and the JavaScript package read the same file.</p>
            <div class="buttons">
              <ExportButton />
              <FileButton
                look="small"
                disabled={busy}
                onFiles={([file]) => task.start(() => importFile(file).then(enrolment.report))}
              >
                Import a file
              </FileButton>
              <button
                class="button small danger"
                disabled={busy}
                onClick={() => confirm(ERASE_QUESTION) && task.start(() => own.erase())}
              >
                Erase everything
              </button>
            </div>
            <Problem>{task.error}</Problem>
          </section>
        </div>
        <div class="stack">
          <Keeping />
          <LastChange />
          {people.length === 0 && (
            <p class="card note empty">{contents ? 'Nobody is enrolled yet.' : 'Opening your gallery…'}</p>
          )}
          <ul class="stack">
            {contents &&
              people.map((person) => (
                <PersonRow
                  key={person.label}
                  gallery={contents.gallery}
                  person={person}
                  busy={busy}
                  onFiles={(files) => enrolment.addFiles(person.label, files)}
                />
              ))}
          </ul>
          {more}
        </div>
      </div>
    </div>
  );
}
