import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Gallery } from 'sparseye';
import { folderImages, galleryOf, probeOf } from './samples.ts';

const gallery = await galleryOf(['001', '002', '005', '007']);
const bothEyes = folderImages('probes').flatMap(({ label, image }) => (label === '002' ? [image] : []));
const strangers = folderImages('strangers').map(({ image }) => image);
const garbage = new Uint8Array(9);

test('several images give one decision', async () => {
  const together = await gallery.identify(bothEyes);
  const alone = await gallery.identify(bothEyes[0]);
  assert.equal(together.label, '002');
  assert.notEqual(together.candidates[0].score, alone.candidates[0].score);
  assert.deepEqual(await gallery.identify([bothEyes[0]]), alone);
  await assert.rejects(gallery.identify([]), { code: 'invalid-argument' });
  await assert.rejects(gallery.identify([bothEyes[0], garbage]), { code: 'unreadable-image', message: /images\[1\]/ });
});

test('verify accepts only the right claim', async () => {
  const { candidates, threshold } = await gallery.identify(bothEyes, { method: 'tssr' });
  const right = await gallery.verify('002', bothEyes, { method: 'tssr' });
  assert.deepEqual(right, { accepted: true, score: candidates[0].score, threshold });
  const wrong = await gallery.verify('005', probeOf('002'));
  assert.deepEqual([wrong.accepted, typeof wrong.reason], [false, 'string']);
  await assert.rejects(gallery.verify('nobody', bothEyes), { code: 'not-found' });
  await assert.rejects(gallery.verify('002', bothEyes, { top: 1 }), { code: 'invalid-argument' });
});

test('a calibration sets the threshold, is saved, and can be forgotten', async () => {
  const threshold = async () => (await gallery.identify(probeOf('002'))).threshold;
  const standard = await threshold();
  const { skipped, ...calibration } = await gallery.calibrate([...strangers, garbage], { falseAcceptRate: 0.1 });
  assert.deepEqual([skipped.at(-1).index, skipped.at(-1).code], [48, 'unreadable-image']);
  assert.deepEqual([calibration.strangers + skipped.length, calibration.enoughStrangers], [49, true]);
  assert.equal(await threshold(), calibration.thresholds.ren);
  assert.deepEqual(await (await Gallery.load(await gallery.save())).calibration(), calibration);

  await assert.rejects(gallery.calibrate(strangers, { rate: 0.1 }), { code: 'invalid-argument' });
  await gallery.forgetCalibration();
  assert.deepEqual([await gallery.calibration(), await threshold()], [null, standard]);
});
