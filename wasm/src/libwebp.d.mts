// Types for what scripts/image_libraries.ts writes into dist/: libwebp's decoder, as WebAssembly in base 64.
declare const module: string;
export default module;
