import { messageOf, SparseyeError } from './error.js';

interface NodeProcess {
  getBuiltinModule(name: 'node:fs/promises'): { readFile(file: string | URL): Promise<Uint8Array<ArrayBuffer>> };
}
declare const process: NodeProcess | undefined;

async function read(url: string): Promise<BufferSource> {
  // Node's fetch reads no files. Bundlers would trip over an import of its file system.
  if (typeof location === 'undefined' && typeof process !== 'undefined' && !/^(https?|data):/.test(url)) {
    return process.getBuiltinModule('node:fs/promises').readFile(url.startsWith('file:') ? new URL(url) : url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

export interface Compiled {
  module: WebAssembly.Module;
  /** For errors to name. */
  url: string;
}

const compiled = new Map<string, Promise<Compiled>>();

/** Every worker shares one download. One that failed is tried again on the next call. */
export function compileOnce(url: string): Promise<Compiled> {
  const pending =
    compiled.get(url) ??
    read(url)
      .then(async (bytes) => ({ module: await WebAssembly.compile(bytes), url }))
      .catch((cause: unknown) => {
        compiled.delete(url);
        throw new SparseyeError('load-failed', `could not load ${url}: ${messageOf(cause)}`, { cause });
      });
  compiled.set(url, pending);
  return pending;
}
