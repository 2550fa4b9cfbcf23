import type { ComponentChildren } from 'preact';
import type { Progress } from 'sparseye';

export function Problem({ children }: { children: string | undefined }) {
  if (children === undefined) return null;
  return (
    <p class="problem" role="alert">
      {children}
    </p>
  );
}

export function Intro({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <header class="intro">
      <div>
        <h1>{title}</h1>
        <p class="note">{children}</p>
      </div>
    </header>
  );
}

export function Working({ label, progress, onCancel }: { label: string; progress?: Progress; onCancel: () => void }) {
  return (
    <div class="progress">
      <progress value={progress?.done} max={progress?.total} aria-label={label} />
      <span class="note">{progress && `${progress.done} of ${progress.total}`}</span>
      <button class="button small" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}

interface SectionProps {
  id: string;
  title: string;
  about: string;
  children: ComponentChildren;
}

export function Section({ id, title, about, children }: SectionProps) {
  return (
    <section id={id} class="section" aria-labelledby={`${id}-title`}>
      <header>
        <h2 id={`${id}-title`}>{title}</h2>
        <p class="note">{about}</p>
      </header>
      {children}
    </section>
  );
}

/** One step of a method's working. */
export function Part({ title, about, children }: Omit<SectionProps, 'id'>) {
  return (
    <div class="part">
      <h4>{title}</h4>
      <p class="note">{about}</p>
      {children}
    </div>
  );
}

function percent(fraction: number): string {
  return `${100 * Math.min(Math.max(fraction || 0, 0), 1)}%`;
}

/** A bar that repeats a number printed beside it, with an optional tick. */
export function Bar({ fraction, tick }: { fraction: number; tick?: number }) {
  return (
    <span class="bar" aria-hidden="true">
      <span class="fill" style={{ width: percent(fraction) }} />
      {tick !== undefined && <span class="tick" style={{ left: percent(tick) }} />}
    </span>
  );
}
