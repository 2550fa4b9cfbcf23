/** Gallery files can be large, and those in a message are the package's own copies, so they are moved, not cloned. */
export function buffersAmong(values: unknown[]): ArrayBufferLike[] {
  return values.filter((value) => value instanceof Uint8Array).map(({ buffer }) => buffer);
}
