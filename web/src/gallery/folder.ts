import type { Remark } from './remarks.tsx';
import type { Entry } from './use_enrolment.tsx';

const LITTER = /\/(\.|__MACOSX\/|(thumbs\.db|desktop\.ini)$)/i;

export function pathOf(file: File): string {
  return file.webkitRelativePath || file.name;
}

/** In order of their paths, without hidden files and system litter. */
export function tidy(files: File[]): File[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return files.filter((file) => !LITTER.test(pathOf(file))).sort((one, other) => compare(pathOf(one), pathOf(other)));
}

/** Each subfolder is a person. A folder without subfolders is one person itself. */
export function peopleIn(folder: File[]): { entries: Entry[]; strays: Remark[] } {
  const files = tidy(folder).map((image) => ({ image, name: pathOf(image), parts: pathOf(image).split('/') }));
  const depth = files.some(({ parts }) => parts.length > 2) ? 1 : 0;
  const entries: Entry[] = [];
  const strays: Remark[] = [];
  for (const { image, name, parts } of files) {
    const label = parts.slice(0, -1)[depth];
    if (label === undefined) strays.push({ name, text: 'It is in nobody’s subfolder.', skipped: true });
    else entries.push({ name, label, image });
  }
  return { entries, strays };
}
