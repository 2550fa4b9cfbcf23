import { adapters } from './adapters.js';
import { messageOf, SparseyeError } from './error.js';
import type { ModuleFactory, Native, NativeComparer } from './native.js';
import createNative from './sparseye.mjs';

/** Emscripten's own loader leaves an unhandled rejection when it fails, which would end a Node process. */
async function start<Exports>(
  file: string,
  module: WebAssembly.Module,
  factory: ModuleFactory<Exports> | Promise<ModuleFactory<Exports>>,
): Promise<Exports> {
  try {
    const createModule = await factory;
    return await new Promise((resolve, reject) => {
      createModule({
        instantiateWasm(imports, receive) {
          WebAssembly.instantiate(module, imports).then(receive).catch(reject);
        },
      }).then(resolve, reject);
    });
  } catch (cause) {
    throw new SparseyeError('load-failed', `could not start ${file}: ${messageOf(cause)}`, { cause });
  }
}

export async function instantiate(module: WebAssembly.Module): Promise<Native> {
  return Object.assign(await start('sparseye.wasm', module, createNative), { adapters });
}

export function instantiateComparer(module: WebAssembly.Module): Promise<NativeComparer> {
  const factory = import('./comparisons.mjs').then((script) => script.default);
  return start('comparisons.wasm', module, factory);
}
