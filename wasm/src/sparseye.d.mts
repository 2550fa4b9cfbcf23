// Types for the JavaScript that Emscripten writes into dist/.
import type { ModuleFactory, Native } from './native.js';

declare const createModule: ModuleFactory<Native>;
export default createModule;
