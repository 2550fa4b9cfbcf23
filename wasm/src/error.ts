export type ErrorCode =
  | 'invalid-argument'
  | 'unreadable-image'
  | 'unusable-image'
  | 'too-large'
  | 'bad-gallery'
  | 'empty-gallery'
  | 'not-found'
  | 'duplicate-photo'
  | 'several-faces'
  | 'aborted'
  | 'disposed'
  | 'load-failed'
  | 'out-of-memory'
  | 'internal';

/** What every call rejects with. The message is written for the end user. */
export class SparseyeError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.name = code === 'aborted' ? 'AbortError' : 'SparseyeError';
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function outOfMemory(cause?: unknown): SparseyeError {
  return new SparseyeError('out-of-memory', 'there is not enough memory to pass the data along', { cause });
}

export function toSparseyeError(error: unknown): SparseyeError {
  if (error instanceof SparseyeError) return error;
  // Each JavaScript engine has its own way to say that a buffer could not be made.
  if (/allocation failed|out of memory/i.test(messageOf(error))) return outOfMemory(error);
  return new SparseyeError('internal', messageOf(error), { cause: error });
}

export function abortError(signal: AbortSignal): SparseyeError {
  return new SparseyeError('aborted', 'the work was cancelled', { cause: signal.reason });
}

export function checkArgument(holds: boolean, message: string): asserts holds {
  if (!holds) throw new SparseyeError('invalid-argument', message);
}
