import { signal } from '@preact/signals';
import { registerSW } from 'virtual:pwa-register';

export const worksOffline = signal(false);
/** Set while a new version waits. Calling it reloads the page into that version. */
export const update = signal<() => Promise<void>>();

let started = false;

/** Stores the whole site. Call it once the screen has what it needs, so that the two do not compete for the network. */
export function keepOffline(): void {
  if (started || !('serviceWorker' in navigator)) return;
  started = true;
  const apply = registerSW({ immediate: true, onNeedRefresh: () => (update.value = apply) });
  void navigator.serviceWorker.ready.then(() => (worksOffline.value = true));
}
