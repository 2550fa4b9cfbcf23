// The parts that every lesson is made of.
import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import type { Latest } from '../../state/use_latest.ts';
import { Problem } from '../../ui/layout.tsx';

interface ExperimentProps {
  title: string;
  about: ComponentChildren;
  /** Each line, with what to call it. */
  equations: Record<string, ComponentChildren>;
  controls: ComponentChildren;
  /** What the pictures wait for. */
  work: Latest<unknown>[];
  question: ComponentChildren;
  children: ComponentChildren;
}

export function Experiment({ title, about, equations, controls, work, question, children }: ExperimentProps) {
  const id = useId();
  return (
    <section class="experiment" aria-labelledby={id}>
      <header>
        <div>
          <h2 id={id}>{title}</h2>
          <p>{about}</p>
        </div>
        <dl class="equations">
          {Object.entries(equations).map(([name, equation]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{equation}</dd>
            </div>
          ))}
        </dl>
      </header>
      <div class="bench">
        <div class="controls">{controls}</div>
        <Problem>{work.find(({ error }) => error)?.error}</Problem>
        <div class="figures" aria-busy={work.some(({ busy }) => busy)}>
          {children}
        </div>
      </div>
      {question}
    </section>
  );
}

export function Question({ ask, setUp, children }: { ask: string; setUp: string; children: ComponentChildren }) {
  return (
    <div class="question">
      <h3>Try it</h3>
      <p>
        {ask} <a href={setUp}>Set it up</a>
      </p>
      <details>
        <summary>Show the answer</summary>
        <p>{children}</p>
      </details>
    </div>
  );
}

/** Numbers worth reading from across a room. */
export function Readouts({ values }: { values: Record<string, string | number> }) {
  return (
    <dl class="readouts">
      {Object.entries(values).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
