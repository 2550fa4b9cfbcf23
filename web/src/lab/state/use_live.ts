import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Latest } from '../../state/use_latest.ts';
import { messageOf } from '../../wording.ts';

/** Stale work that ends within this time is shown, so that a picture follows a slider while it is dragged. */
const PATIENCE_MILLISECONDS = 250;

/**
 * Runs `task` for the newest `inputs`, one run at a time. Inputs that are overtaken while they wait never run.
 * A long task may `show` its progress, which is also where a stale one ends.
 */
export function useLive<Value>(
  task: (signal: AbortSignal, show: (value: Value) => void) => Promise<Value>,
  inputs: unknown,
): Latest<Value> {
  const key = JSON.stringify(inputs);
  const [shown, setShown] = useState<{ key?: string; value?: Value; error?: string }>({});
  const last = useRef(Promise.resolve());

  useLayoutEffect(() => {
    const run = new AbortController();
    let stale = false;
    function show(value: Value) {
      if (stale) run.abort();
      run.signal.throwIfAborted();
      setShown({ key, value });
    }
    last.current = last.current.then(async () => {
      try {
        if (!stale) setShown({ key, value: await task(run.signal, show) });
      } catch (error) {
        if (!run.signal.aborted) setShown({ key, error: messageOf(error) });
      }
    });
    return () => {
      stale = true;
      setTimeout(() => run.abort(), PATIENCE_MILLISECONDS);
    };
  }, [key]);

  return { value: shown.value, error: shown.error, busy: shown.key !== key };
}
