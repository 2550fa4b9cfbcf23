import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../wording.ts';

export interface Task {
  running: boolean;
  error: string | undefined;
  /** Cancels the run before. */
  start: (work: (signal: AbortSignal) => Promise<unknown>) => void;
  cancel: () => void;
}

/** Work that the user starts and may cancel. Leaving the screen cancels it too. */
export function useTask(): Task {
  const [run, setRun] = useState<AbortController>();
  const [error, setError] = useState<string>();
  useEffect(() => () => run?.abort(), [run]);

  function start(work: (signal: AbortSignal) => Promise<unknown>) {
    run?.abort();
    const next = new AbortController();
    setRun(next);
    setError(undefined);
    work(next.signal)
      .catch((failure: unknown) => next.signal.aborted || setError(messageOf(failure)))
      .finally(() => setRun((current) => (current === next ? undefined : current)));
  }

  return { running: run !== undefined, error, start, cancel: () => run?.abort() };
}

export async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
