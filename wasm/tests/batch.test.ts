import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Gallery } from 'sparseye';
import { facePath, galleryOf, pairPath, probeOf } from './samples.ts';

const gallery = await galleryOf(['004', '007']);
await gallery.enroll('001', readFileSync(facePath('001')));

test('identifyAll gives what identify gives, in order, and goes on past a bad file', async () => {
  const images = [probeOf('007'), new Uint8Array(9), readFileSync(pairPath), { image: probeOf('004'), eyes: [] }];
  const expected = await Promise.all(
    images.map((image) => gallery.identify(image, { top: 2 }).catch((error) => error)),
  );
  const seen = [];
  const onResult = (outcome, index) => (seen[index] = outcome);
  assert.deepEqual(await gallery.identifyAll(images, { top: 2, onResult }), expected);
  assert.deepEqual(seen, expected);
  assert.equal(expected[2].faces.length, 2);
});

test('what is no fault of one image stops identifyAll', async () => {
  const images = [probeOf('007')];
  await assert.rejects(gallery.identifyAll(images, { metod: 'ren' }), { code: 'invalid-argument', message: /metod/ });
  await assert.rejects(gallery.identifyAll(images, { workers: 0 }), { code: 'invalid-argument', message: /workers/ });
  await assert.rejects(gallery.identifyAll(images, { signal: AbortSignal.abort() }), { code: 'aborted' });
  await assert.rejects((await Gallery.create()).identifyAll(images), { code: 'empty-gallery' });
});

test('a gallery saved in parts and joined again is the same gallery', async () => {
  const photos = [...new Set((await gallery.records({ crops: false })).map(({ photo }) => photo))];
  const joined = await Gallery.create();
  for (const part of [photos.slice(0, 7), photos.slice(7)]) {
    await joined.join(await Gallery.load(await gallery.save({ photos: part })));
  }
  assert.deepEqual(await joined.save(), await gallery.save());
  await assert.rejects(gallery.save({ photos: [999] }), { code: 'not-found' });
});

test('the Blob is the same file', async () => {
  const large = await galleryOf(['001', '002', '004', '005', '007', '009']);
  const file = await large.save();
  assert.ok(file.length > 2 ** 20);
  assert.deepEqual(new Uint8Array(await (await large.saveAsBlob()).arrayBuffer()), file);
});

test('records can be listed from a point and without crops, which can be had one by one', async () => {
  const all = await gallery.records();
  const { crop, ...bare } = all.at(-1);
  assert.deepEqual(await gallery.records({ after: bare.id - 1, crops: false }), [bare]);
  assert.deepEqual(await gallery.crop(bare.id), crop);
  await assert.rejects(gallery.crop(999), { code: 'not-found' });
  await assert.rejects(gallery.records({ crop: false }), { code: 'invalid-argument' });
});
