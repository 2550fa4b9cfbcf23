// Types for the JavaScript that Emscripten writes into dist/.
import type { ModuleFactory, NativeComparer } from './native.js';

declare const createModule: ModuleFactory<NativeComparer>;
export default createModule;
