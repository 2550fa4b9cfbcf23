// Uses each part of the package that loads on demand, which a bundler has to carry too.
import { evaluate, preview } from 'sparseye';

/** One pixel of grey 90, as a TIFF and as a WebP file. */
const FILES = [
  'SUkqAAgAAAAJAAABBAABAAAAAQAAAAEBBAABAAAAAQAAAAIBAwABAAAACAAAAAMBAwABAAAAAQAAAAYBAwABAAAAAQAAABEBBAABAAAAegAAABYBBAABAAAAAQAAABcBBAABAAAAAQAAABwBAwABAAAAAQAAAAAAAABa',
  'UklGRh4AAABXRUJQVlA4TBEAAAAvAAAAAAdQrWpVq/+BiOh/AAA=',
];

globalThis.useLazyParts = async () => {
  const files = FILES.map((text) => Uint8Array.from(globalThis.atob(text), (byte) => byte.charCodeAt(0)));
  const greys = await Promise.all(files.map(async (file) => (await preview(file)).data[0]));
  const images = [1, 2, 3, 4].map((seed) => ({
    label: String(seed % 2),
    image: { width: 64, height: 64, data: new Uint8Array(4 * 64 * 64).map((_, index) => index * index * seed) },
  }));
  return [...greys, (await evaluate({ images }, { recogniser: 'park-lbp' })).probes];
};
