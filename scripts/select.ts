import { TaskError } from './setup/shell.ts';

/** The entries with these names, or all of them when no name is given. */
export function select<Entry>(entries: Record<string, Entry>, names: string[]): Entry[] {
  if (names.length === 0) return Object.values(entries);
  return names.map((name) => {
    const entry = entries[name];
    if (!entry) throw new TaskError(`"${name}" is not one of ${Object.keys(entries).join(', ')}.`);
    return entry;
  });
}
