import { signal } from '@preact/signals';

function read() {
  const [path = '', query] = location.hash.replace(/^#\/?/, '').split('?');
  return { segments: path.split('/'), query: new URLSearchParams(query) };
}

/** The address after the hash: `#/one/two?key=value`. */
export const route = signal(read());

addEventListener('hashchange', () => (route.value = read()));
