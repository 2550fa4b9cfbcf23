import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { findFaces, Gallery, preview } from 'sparseye';
import { facePath, pairPath, probeOf } from './samples.ts';

const face = (label, look) => readFileSync(facePath(label, look));
const pair = readFileSync(pairPath);
const labelsOf = async (gallery) => (await gallery.records()).map(({ label }) => label);

async function galleryOfFaces(labels, look = 'neutral') {
  const gallery = await Gallery.create();
  for (const label of labels) await gallery.enroll(label, face(label, look));
  return gallery;
}

test('faces are found, largest first, and a crop has none', async () => {
  const { width, height, faces } = await findFaces(pair);
  assert.deepEqual([width, height], [920, 560]);
  assert.deepEqual(
    faces.map(({ eyes }) => eyes.map(({ x }) => x > 480)),
    [
      [false, false],
      [true, true],
    ],
  );
  assert.deepEqual(await findFaces(probeOf('001')), { width: 160, height: 144, faces: [] });
});

test('several faces are each answered, and enrolled only once one is chosen', async () => {
  const gallery = await galleryOfFaces(['001', '004']);
  const { label, faces } = await gallery.identify(pair, { details: true });
  assert.deepEqual([label, ...faces.map((one) => one.label)], ['004', '004', null]);
  assert.ok(faces[1].channels[0].details.probe.values instanceof Float32Array);

  await assert.rejects(gallery.enroll('guest', pair), { code: 'several-faces' });
  await gallery.enroll('guest', { image: pair, eyes: faces[1].eyes });
  assert.equal((await gallery.identify(face('022', 'neutral'))).label, 'guest');
});

test('the caller’s own boxes are followed and checked', async () => {
  const gallery = await galleryOfFaces(['001', '004']);
  const image = face('001');
  const [eye] = (await findFaces(image)).faces[0].eyes;
  const result = await gallery.identify({ image, eyes: [eye] });
  assert.deepEqual([result.label, result.eyes], ['001', [eye]]);

  const backdrop = { x: 5, y: 5, width: 60, angle: 0 };
  const { crops, notices } = await gallery.inspect({ image, eyes: [eye, backdrop] });
  const { width, height } = await preview(crops[0]);
  assert.deepEqual([crops.length, width / height], [1, 5 / 4]);
  assert.match(notices[0], /One eye was left out/);
  await assert.rejects(gallery.inspect({ image, eyes: [backdrop] }), { code: 'unusable-image' });
  for (const eyes of [undefined, [{ ...eye, x: -1 }], [{ ...eye, size: 3 }], [{ ...eye, y: NaN }], [eye, eye, eye]]) {
    await assert.rejects(gallery.identify({ image, eyes }), { code: 'invalid-argument' });
  }
});

test('both eyes of a photo are merged, held out and removed together', async () => {
  const gallery = await galleryOfFaces(['001', '004']);
  const other = await galleryOfFaces(['001', '004'], 'smiling');
  await other.enroll('twin', face('005', 'neutral'));
  await gallery.enroll('005', face('005', 'neutral'));
  const { added, skipped } = await gallery.merge(other);
  assert.deepEqual([added, skipped.map(({ label, code }) => [label, code])], [2, [['twin', 'duplicate-photo']]]);
  assert.equal((await gallery.merge(gallery)).added, 0);

  const { photo } = (await gallery.records()).find(({ label }) => label === '005');
  await gallery.removePhoto(photo);
  assert.deepEqual(await labelsOf(gallery), ['001', '001', '004', '004', '001', '001', '004', '004']);
  await assert.rejects(gallery.removePhoto(photo), { code: 'not-found' });

  const { folds, probes, identification } = await gallery.evaluate();
  assert.deepEqual([folds, probes, identification.rank1.value], [2, 4, 1]);
});
