import type { Gallery, GalleryRecord, Person } from 'sparseye';

/** A gallery as it stood after one change. */
export interface Contents {
  gallery: Gallery;
  isSample: boolean;
  people: Person[];
  /** Grouped by person. */
  records: GalleryRecord[];
  nameOf: (label: string) => string;
}

export function sampleName(label: string): string {
  return `Person ${label}`;
}

export async function contentsOf(gallery: Gallery, isSample = false): Promise<Contents> {
  const people = await gallery.list();
  const records = people.flatMap((person) => person.records);
  return { gallery, isSample, people, records, nameOf: isSample ? sampleName : String };
}

/** The first record of each photo. */
export function photosAmong(records: GalleryRecord[]): GalleryRecord[] {
  return records.filter(({ photo }, index) => photo !== records[index - 1]?.photo);
}
