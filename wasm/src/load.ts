import { messageOf, SparseyeError } from './error.js';
import type { Native } from './native.js';
import createModule from './sparseye.mjs';

/** Emscripten's own loader leaves an unhandled rejection when it fails, which would end a Node process. */
export async function instantiate(module: WebAssembly.Module): Promise<Native> {
  try {
    return await new Promise((resolve, reject) => {
      createModule({
        instantiateWasm(imports, receive) {
          WebAssembly.instantiate(module, imports).then(receive).catch(reject);
        },
      }).then(resolve, reject);
    });
  } catch (cause) {
    throw new SparseyeError('load-failed', `could not start sparseye.wasm: ${messageOf(cause)}`, { cause });
  }
}
