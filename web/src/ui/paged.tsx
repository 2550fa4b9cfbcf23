import { useState } from 'preact/hooks';
import { count } from '../wording.ts';

/** The start of a list, and a button for more of it. Drawing thousands of rows at once would freeze the page. */
export function usePaged<Item>(items: Item[], pageSize: number) {
  const [limit, setLimit] = useState(pageSize);
  const more = items.length > limit && (
    <button class="button small more" onClick={() => setLimit(limit + pageSize)}>
      Show more ({count(items.length - limit, 'other')})
    </button>
  );
  return [items.slice(0, limit), more] as const;
}
