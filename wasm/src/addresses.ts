import { checkArgument } from './error.js';

/** Bundlers know this form, and copy the files. */
export const urls = {
  wasmUrl: new URL('./sparseye.wasm', import.meta.url).href,
  comparisonsUrl: new URL('./comparisons.wasm', import.meta.url).href,
};

export type Configuration = Partial<Record<keyof typeof urls, string | URL>>;

/** Says where the `.wasm` files are, when they are not beside the package's scripts. Call it before anything else. */
export function configure(configuration: Configuration): void {
  const entries = Object.entries(configuration);
  checkArgument(
    entries.every(([key, url]) => Object.hasOwn(urls, key) && (typeof url === 'string' || url instanceof URL)),
    `configure takes ${Object.keys(urls).join(', ')}, each a string or a URL`,
  );
  for (const [key, url] of entries) urls[key as keyof typeof urls] = String(url);
}
