import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { test } from 'node:test';
import { evaluate } from 'sparseye';
import { folderImages, galleryOf, root, samplePath } from './samples.ts';

const [images, probes, strangers] = ['enrolled', 'probes', 'strangers'].map(folderImages);
const preset = { preset: 'pixels', size: { width: 12, height: 11 } };

test('given images give figures, plots, a report and a row for each probe', async () => {
  const result = await evaluate(
    { gallery: images, probes: [...probes, { label: '002', image: new Uint8Array(9) }], strangers },
    { preset },
  );
  assert.deepEqual([result.protocol, result.probes, result.strangers, result.refused], ['given', 41, 48, 1]);
  assert.deepEqual([result.refusals[0].image, result.refusals[0].code], ['probes[40]', 'unreadable-image']);
  assert.equal(result.identification.cmc.at(-1), 40 / 41);
  assert.ok(result.plots.length >= 5 && result.plots.every(({ svg }) => result.html.includes(svg)));
  assert.equal(result.csv.trim().split('\n').length, 1 + 41 + 48);
});

test('a seed draws the same splits and intervals as in the command', async () => {
  const result = await evaluate({ images }, { preset, trainPerClass: 2, repeats: 2, seed: 5 });
  const flags = '--preset pixels --size 12x11 --train-per-class 2 --repeats 2 --seed 5 --json'.split(' ');
  const native = JSON.parse(
    execFileSync(path.join(root, 'build/native/sparseye'), ['evaluate', samplePath('enrolled'), ...flags]),
  );
  const pairs = ({ confusions }) => confusions.map(({ image, bestImage }) => [image, bestImage]);
  assert.deepEqual(pairs(result), pairs(native));
  for (const key of ['value', 'low', 'high']) {
    assert.ok(Math.abs(result.identification.rank1[key] - native.identification.rank1[key]) < 1e-9);
  }
});

test('a gallery evaluates its own crops, with progress, and stays as it was', async () => {
  const gallery = await galleryOf(['001', '002', '005']);
  const before = await gallery.save();
  const steps = [];
  const result = await gallery.evaluate({
    strangers: [{ image: strangers[0].image }],
    onProgress: (step) => steps.push(step),
  });
  assert.deepEqual([result.protocol, result.folds, result.probes, result.strangers], ['leave-one-out', 10, 30, 10]);
  assert.deepEqual(result.preset, gallery.preset);
  assert.deepEqual([steps.length, steps.at(-1)], [71, { done: 71, total: 71 }]);
  assert.deepEqual(await gallery.save(), before);
});

test('an abort stops the work at the next step, and later calls still run', async () => {
  const controller = new AbortController();
  let steps = 0;
  const onProgress = () => ++steps === 3 && controller.abort();
  await assert.rejects(evaluate({ images }, { preset, signal: controller.signal, onProgress }), { code: 'aborted' });
  assert.equal((await evaluate({ images: probes }, { preset: 'pixels' })).probes, 40);
  assert.equal(steps, 3);
});

test('mistakes are named', async () => {
  for (const [sets, options, message] of [
    [images, {}, /evaluate takes/],
    [{ images: [{ image: images[0].image }] }, {}, /images\[0\]: it has no label/],
    [{ images: 'folder' }, {}, /array/],
    [{ images }, { repeat: 2 }, /"repeat"/],
    [{ images }, { seed: 0.5 }, /seed is 0.5/],
    [{ images }, { preset: 'best' }, /"best"/],
  ]) {
    await assert.rejects(evaluate(sets, options), { code: 'invalid-argument', message });
  }
});
