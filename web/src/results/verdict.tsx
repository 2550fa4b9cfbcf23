import type { Latest } from '../state/use_latest.ts';
import { Problem } from '../ui/layout.tsx';
import { Crop } from '../ui/pictures.tsx';
import { decimal, duration, type Method, METHODS, sentence } from '../wording.ts';
import type { Answer } from './use_answer.ts';

/** For a sample eye the truth is known. It is compared with the answer here, and reaches nothing else. */
function Truth({ answer: { probe, label } }: { answer: Answer }) {
  if (probe.source instanceof File) return null;
  const { enrolled, label: truth } = probe.source;
  if (label === (enrolled ? truth : null)) return <span class="tag right">Correct</span>;
  if (label === null) return <span class="tag wrong">Missed</span>;
  return <span class="tag wrong">{enrolled ? 'Wrong person' : 'Wrong: a stranger'}</span>;
}

function Decision({ answer, marked }: { answer: Answer; marked: boolean }) {
  const { label, reason, threshold, candidates, milliseconds } = answer;
  const best = label === null ? undefined : candidates[0];
  const margin = threshold > 0 ? `, above the threshold of ${decimal(threshold)}` : '';
  return (
    <div class="decision">
      {best ? (
        <Crop record={answer.recordOf(best.record)} />
      ) : (
        <span class="crop nobody" aria-hidden="true">
          ?
        </span>
      )}
      <div>
        <p class="headline">
          <strong>{best ? answer.nameOf(best.label) : 'Unknown'}</strong>
          {marked && <Truth answer={answer} />}
        </p>
        <p class="note">
          {best ? `Score ${decimal(best.score)}${margin}.` : sentence(reason ?? '')} Took {duration(milliseconds.total)}
          .
        </p>
      </div>
    </div>
  );
}

export function Verdict({ method, answer, marked }: { method: Method; answer: Latest<Answer>; marked: boolean }) {
  const { name, title } = METHODS[method];
  return (
    <section
      class={`verdict card ${method}`}
      aria-label={`${name}’s answer`}
      aria-live="polite"
      aria-busy={answer.busy}
    >
      <h2 class="method">
        <b>{name}</b> {title}
      </h2>
      <Problem>{answer.error}</Problem>
      {answer.value && <Decision answer={answer.value} marked={marked} />}
      {!answer.value && answer.busy && <p class="decision note">Preparing the gallery…</p>}
    </section>
  );
}
