import { type Contents, sampleName } from '../state/contents.ts';
import { Section } from '../ui/layout.tsx';
import { Crop } from '../ui/pictures.tsx';
import { count } from '../wording.ts';

export function SampleGallery({ contents: { people, records } }: { contents: Contents }) {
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
                  <Crop key={record.id} file={record.crop} />
                ))}
              </div>
            </li>
          ))}
        </ul>
      </details>
    </Section>
  );
}
