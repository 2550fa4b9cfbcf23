// Joins libtiff and libwebp to the core's decoder, as sparseye/image/adapters.hpp describes. Each is loaded when a call
// first holds such a file. Each file gets a new instance, so a damaged one spoils nothing and no memory is kept.
import { messageOf, SparseyeError } from './error.js';
import { isObject } from './input.js';
import type createTiff from './libtiff.mjs';

/** The pixels, or the cause of a failure: an exception must not unwind through the core. */
type Adapter = (file: Uint8Array, width: number, height: number, orientation: number) => Uint8Array | string;

export const adapters: Partial<Record<keyof typeof loaders, Adapter>> = {};

function tiffAdapter(create: typeof createTiff): Adapter {
  return (file, width, height, orientation) => {
    let complaint: string | undefined;
    const log = (line: string) => {
      if (!line.includes('Warning')) complaint ??= line.replace(/^\S+: |\.$/g, '');
    };
    const library = create({ log });
    library.FS.createDataFile('/', 'file', file, true, false, true);
    const tiff = library.ccall('TIFFOpen', 'number', ['string', 'string'], ['file', 'rm']);
    const rgba = library._malloc(4 * width * height);
    const read = tiff && rgba && library._TIFFReadRGBAImageOriented(tiff, width, height, rgba, orientation, 1);
    return read ? library.HEAPU8.subarray(rgba, rgba + 4 * width * height) : (complaint ?? 'it is too large');
  };
}

interface Libwebp {
  memory: WebAssembly.Memory;
  malloc(bytes: number): number;
  WebPDecodeRGBA(file: number, bytes: number, width: number, height: number): number;
}

function webpAdapter(module: WebAssembly.Module): Adapter {
  const unused = () => 0;
  const imports = { wasi_snapshot_preview1: { fd_close: unused, fd_seek: unused, fd_write: unused } };
  return (file) => {
    const library = new WebAssembly.Instance(module, imports).exports as unknown as Libwebp;
    const [input, size] = [library.malloc(file.length), library.malloc(8)];
    new Uint8Array(library.memory.buffer).set(file, input);
    const rgba = library.WebPDecodeRGBA(input, file.length, size, size + 4);
    const [width = 0, height = 0] = new Uint32Array(library.memory.buffer, size, 2);
    return new Uint8Array(library.memory.buffer, rgba, rgba && 4 * width * height);
  };
}

const loaders = {
  tiff: {
    signature: /^(II[*+]\0|MM\0[*+])/,
    load: async () => tiffAdapter((await import('./libtiff.mjs')).default),
  },
  webp: {
    signature: /^.{8}WEBP/s,
    load: async () => {
      const bytes = Uint8Array.from(atob((await import('./libwebp.mjs')).default), (byte) => byte.charCodeAt(0));
      return webpAdapter(await WebAssembly.compile(bytes));
    },
  },
};

function filesIn(value: unknown): Uint8Array[] {
  if (!isObject(value) || ArrayBuffer.isView(value)) return [];
  if ('data' in value && value.data instanceof Uint8Array && !('width' in value)) return [value.data];
  return Object.values(value).flatMap(filesIn);
}

function guarded(adapter: Adapter): Adapter {
  return (...args) => {
    try {
      return adapter(...args);
    } catch (error) {
      return messageOf(error);
    }
  };
}

/** Loads what the image files among a call's arguments need. */
export async function loadAdaptersFor(args: unknown[]): Promise<void> {
  const heads = filesIn(args).map((file) => String.fromCharCode(...file.subarray(0, 12)));
  for (const format of ['tiff', 'webp'] as const) {
    const { signature, load } = loaders[format];
    if (adapters[format] || !heads.some((head) => signature.test(head))) continue;
    try {
      adapters[format] = guarded(await load());
    } catch (cause) {
      throw new SparseyeError('load-failed', `could not load lib${format}.mjs: ${messageOf(cause)}`, { cause });
    }
  }
}
