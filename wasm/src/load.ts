import { adapters } from './adapters.js';
import type { Compiled } from './compile.js';
import { messageOf, SparseyeError } from './error.js';
import type { ModuleFactory, Native, NativeComparer } from './native.js';
import createNative from './sparseye.mjs';

/** Emscripten's own loader leaves an unhandled rejection when it fails, which would end a Node process. */
async function start<Exports>(
  { module, url }: Compiled,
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
    throw new SparseyeError('load-failed', `could not start ${url}: ${messageOf(cause)}`, { cause });
  }
}

export async function instantiate(module: Compiled): Promise<Native> {
  return Object.assign(await start(module, createNative), { adapters });
}

export function instantiateComparer(module: Compiled): Promise<NativeComparer> {
  const factory = import('./comparisons.mjs').then((script) => script.default);
  return start(module, factory);
}
