// Types for the JavaScript that Emscripten writes into dist/.
import type { Native } from './native.js';

export default function createModule(settings: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
}): Promise<Native>;
