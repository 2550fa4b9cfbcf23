import { useState } from 'preact/hooks';
import type { Person } from '../state/contents.ts';

const SUGGESTIONS = 50;

/** The name to enrol under. With none typed it is a guest's that is not in use, so two people never share one. */
export function useNameField(people: Person[]) {
  const [typed, setTyped] = useState('');
  const labels = new Set(people.map(({ label }) => label));
  let number = 1;
  while (labels.has(`Guest ${number}`)) number += 1;
  const label = typed.trim() || `Guest ${number}`;
  const suggested = [...labels].filter((name) => name.toLowerCase().includes(typed.trim().toLowerCase()));

  const field = (
    <label class="field name-field">
      <span>{labels.has(label) ? 'Name (already enrolled: these photos join theirs)' : 'Name'}</span>
      <input
        value={typed}
        list="names"
        placeholder={`Guest ${number}`}
        autocomplete="off"
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <datalist id="names">
        {suggested.slice(0, SUGGESTIONS).map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </label>
  );
  return { label, field, clear: () => setTyped((now) => (now === typed ? '' : now)) };
}
