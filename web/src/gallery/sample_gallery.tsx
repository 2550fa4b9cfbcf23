import { type Contents, sampleName } from '../state/contents.ts';
import { Section } from '../ui/layout.tsx';
import { count } from '../wording.ts';
import { StoredCrop } from './stored_crop.tsx';

export function SampleGallery({ contents: { gallery, people, records } }: { contents: Contents }) {
  return (
    <Section
      id="sample-gallery"
      title="The sample gallery"
      about={`${count(records.length, 'image')} of ${count(people.length, 'person', 'people')}, each photographed in one sitting, which makes them easier to match than photos from different days.`}
    >
      <details class="card">
        <summary>Show every enrolled image</summary>
        <ul class="people">
          {people.map((person) => (
            <li key={person.label}>
              <strong>{sampleName(person.label)}</strong>
              <div class="photos">
                {person.records.map((record) => (
                  <StoredCrop key={record.id} gallery={gallery} record={record.id} />
                ))}
              </div>
            </li>
          ))}
        </ul>
      </details>
    </Section>
  );
}
