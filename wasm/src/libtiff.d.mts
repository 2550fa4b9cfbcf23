// Types for what scripts/image_libraries.ts writes into dist/: libtiff, compiled to JavaScript by Emscripten.
interface Libtiff {
  HEAPU8: Uint8Array;
  FS: {
    createDataFile(folder: string, name: string, data: Uint8Array, read: boolean, write: boolean, own: boolean): void;
  };
  ccall(name: 'TIFFOpen', result: 'number', types: ['string', 'string'], args: [path: string, mode: string]): number;
  _malloc(bytes: number): number;
  _TIFFReadRGBAImageOriented(
    tiff: number,
    width: number,
    height: number,
    rgba: number,
    orientation: number,
    stopOnError: 1,
  ): number;
}

export default function createTiff(console: { log(line: string): void }): Libtiff;
