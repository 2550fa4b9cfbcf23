import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../wording.ts';

export interface Latest<Value> {
  /** While `busy`, the value from before. */
  value?: Value;
  error?: string;
  busy: boolean;
}

/** Runs `task` whenever `inputs` change and aborts the run before. A task that is not ready returns undefined. */
export function useLatest<Value>(
  task: (signal: AbortSignal) => Promise<Value | undefined> | undefined,
  inputs: unknown[],
): Latest<Value> {
  const run = useMemo(() => new AbortController(), inputs);
  const [ended, setEnded] = useState<{ run?: AbortController; value?: Value; error?: string }>({});

  useEffect(() => {
    const end = (outcome: { value?: Value; error?: string }) => {
      if (!run.signal.aborted) setEnded({ run, ...outcome });
    };
    Promise.resolve(task(run.signal)).then(
      (value) => end({ value }),
      (error: unknown) => end({ error: messageOf(error) }),
    );
    return () => run.abort();
  }, [run]);

  const busy = ended.run !== run;
  return { value: ended.value, error: busy ? undefined : ended.error, busy };
}
