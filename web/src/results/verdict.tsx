import type { Latest } from '../state/use_latest.ts';
import { Problem } from '../ui/layout.tsx';
import { duration, type Method, METHODS } from '../wording.ts';
import { Decision } from './decision.tsx';
import type { Answer } from './use_answer.ts';

function Truth({ answer: { probe, contents, label } }: { answer: Answer }) {
  if (!contents.isSample || probe.truth === undefined) return null;
  if (label === probe.truth) return <span class="tag right">Correct</span>;
  if (label === null) return <span class="tag wrong">Missed</span>;
  return <span class="tag wrong">{probe.truth === null ? 'Wrong: a stranger' : 'Wrong person'}</span>;
}

export function Verdict({ method, answer }: { method: Method; answer: Latest<Answer> }) {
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
      {answer.value && (
        <Decision
          answer={answer.value}
          contents={answer.value.contents}
          footnote={`Took ${duration(answer.value.milliseconds.total)}.`}
        >
          <Truth answer={answer.value} />
        </Decision>
      )}
      {!answer.value && answer.busy && <p class="decision note">Preparing the gallery…</p>}
    </section>
  );
}
