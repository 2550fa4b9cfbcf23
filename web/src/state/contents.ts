import type { BareRecord, Gallery } from 'sparseye';

export interface Person {
  label: string;
  records: [BareRecord, ...BareRecord[]];
}

/** What a gallery held after one change. The crops stay in its worker until one is shown. */
export interface Contents {
  gallery: Gallery;
  isSample: boolean;
  people: Person[];
  /** Grouped by person. */
  records: BareRecord[];
  nameOf: (label: string) => string;
}

export function sampleName(label: string): string {
  return `Person ${label}`;
}

export function groupBy<Item, Name>(items: Item[], nameOf: (item: Item) => Name): Map<Name, [Item, ...Item[]]> {
  const groups = new Map<Name, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(nameOf(item));
    if (group) group.push(item);
    else groups.set(nameOf(item), [item]);
  }
  return groups;
}

export function contentsOf(gallery: Gallery, all: BareRecord[], isSample = false): Contents {
  const people = [...groupBy(all, ({ label }) => label)].map(([label, records]) => ({ label, records }));
  const records = people.flatMap((person) => person.records);
  return { gallery, isSample, people, records, nameOf: isSample ? sampleName : String };
}
