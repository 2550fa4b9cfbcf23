import type { Progress } from 'sparseye';

const INTERVAL_MILLISECONDS = 100;

/** Passes on a few reports a second, and the last. Drawing every one would take as long as the work does. */
export function throttled(show: (progress: Progress) => void): (progress: Progress) => void {
  let shownAt = -Infinity;
  return (progress) => {
    if (progress.done < progress.total && performance.now() < shownAt + INTERVAL_MILLISECONDS) return;
    shownAt = performance.now();
    show(progress);
  };
}
