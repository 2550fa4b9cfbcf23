import { messageOf, SparseyeError } from './error.js';
import { type Native, type NativeGallery, unwrap } from './native.js';

/** Only workers have it. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const PIECE_BYTES = 4 * 2 ** 20;
/** More than the module can hold, and still a number that it takes. */
const TOO_MANY_BYTES = 2 ** 31;

/** A large gallery file goes from the browser into the module without a whole copy in between. */
export function loadInPieces(native: Native, file: Uint8Array | Blob): NativeGallery {
  let failure: SparseyeError | undefined;
  const pieceAt = (offset: number) => {
    if (file instanceof Uint8Array) return file.subarray(offset, offset + PIECE_BYTES);
    try {
      return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(offset, offset + PIECE_BYTES)));
    } catch (cause) {
      failure = new SparseyeError('invalid-argument', `the file could not be read: ${messageOf(cause)}`, { cause });
      return new Uint8Array();
    }
  };
  const outcome = native.loadGallery(Math.min(file instanceof Blob ? file.size : file.length, TOO_MANY_BYTES), pieceAt);
  if (failure && 'code' in outcome) throw failure;
  return unwrap(outcome);
}
