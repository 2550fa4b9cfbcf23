import assert from 'node:assert/strict';
import { test } from 'node:test';
import { preview } from 'sparseye';
import { probeOf, root } from '../../wasm/tests/samples.ts';
import { answers, launch, openTab, SITE, upload } from './browser.ts';
import { host } from './host.ts';

function tiffOf({ data, width, height }) {
  const tags = { 256: width, 257: height, 258: 8, 262: 2, 273: 256, 277: 4, 279: data.length };
  const header = Buffer.alloc(256);
  header.write('II*\0\x08\0\0\0\x07');
  for (const [index, [tag, value]] of Object.entries(tags).entries()) {
    header.set(new Uint8Array(Uint32Array.of(Number(tag) + (4 << 16), 1, value).buffer), 10 + 12 * index);
  }
  return Buffer.concat([header, Buffer.from(data)]);
}

async function webpOf(jpeg) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(jpeg)]));
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext('2d').drawImage(picture, 0, 0);
  return [...new Uint8Array(await (await canvas.convertToBlob({ type: 'image/webp', quality: 1 })).arrayBuffer())];
}

test('TIFF and WebP are read offline, though the first result does not wait for their decoders', async (t) => {
  const server = await host(root);
  t.after(server.close);
  const page = await openTab(await launch(t, {}, server.origin), server.origin + SITE);
  await answers(page);
  await page.getByText('Ready to work offline.').waitFor();
  const firstAsked = (name) => server.log.findIndex(({ url }) => name.test(url));
  assert.ok(firstAsked(/libtiff|libwebp/) > firstAsked(/sw\.js/));
  server.close();
  await page.reload();
  await answers(page);

  const files = {
    '005': tiffOf(await preview(probeOf('005'))),
    '002': Buffer.from(await page.evaluate(webpOf, [...probeOf('002')])),
  };
  for (const [person, buffer] of Object.entries(files)) {
    const names = await upload(page, { name: 'eye', mimeType: 'application/octet-stream', buffer });
    assert.deepEqual(names, Array(2).fill(`Person ${person}`));
  }
});
