import { messageOf, SparseyeError } from './error.js';
import type { Native } from './native.js';
import createModule from './sparseye.mjs';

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

/** Emscripten's own loader leaves an unhandled rejection when it fails, which would end a Node process. */
export async function load(url: string): Promise<Native> {
  try {
    const bytes = await read(url);
    return await new Promise((resolve, reject) => {
      createModule({
        instantiateWasm(imports, receive) {
          WebAssembly.instantiate(bytes, imports)
            .then(({ instance }) => receive(instance))
            .catch(reject);
        },
      }).then(resolve, reject);
    });
  } catch (cause) {
    throw new SparseyeError('load-failed', `could not load ${url}: ${messageOf(cause)}`, { cause });
  }
}
