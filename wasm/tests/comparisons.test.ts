import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { test } from 'node:test';
import { configure, evaluate, Gallery } from 'sparseye';
import { folderImages, root, samplePath } from './samples.ts';

const [gallery, probes] = ['enrolled', 'probes'].map(folderImages);
const few = gallery.slice(0, 12);

test('only a comparison recogniser needs the second module', async () => {
  const comparisonsUrl = new URL('missing.wasm', import.meta.url);
  configure({ comparisonsUrl });
  assert.equal((await evaluate({ images: few }, { preset: 'pixels' })).recogniser, 'sparse');
  await assert.rejects(evaluate({ images: few }, { recogniser: 'park-lbp' }), {
    code: 'load-failed',
    message: /missing\.wasm/,
  });
  configure({ comparisonsUrl: import.meta.resolve('sparseye/comparisons.wasm') });
});

for (const recogniser of ['park-fusion', 'bharadwaj-fusion']) {
  test(`${recogniser} measures what the command does`, async () => {
    const result = await evaluate({ gallery: probes, probes: gallery }, { recogniser });
    const flags = ['--gallery', samplePath('probes'), '--probes', samplePath('enrolled'), '--recogniser', recogniser];
    const native = JSON.parse(execFileSync(path.join(root, 'build/native/sparseye'), ['evaluate', ...flags, '--json']));
    assert.deepEqual([result.recogniser, result.preset, result.method], [recogniser, null, null]);
    assert.ok(Math.abs(result.identification.rank1.value - native.identification.rank1.value) < 0.01);
    assert.ok(Math.abs(result.verification.eer.value - native.verification.eer.value) < 0.01);
  });
}

test('a gallery, with sectors too, is measured by either kind of recogniser', async () => {
  const own = await Gallery.create({ preset: 'paper', space: 'gray', sectors: { width: 2, height: 1 } });
  for (const { label, image } of few) await own.enroll(label, image);
  const { channels } = await own.identify(few[0].image);
  assert.deepEqual(
    channels.map(({ channel }) => channel),
    ['gray 1', 'gray 2'],
  );
  assert.equal((await own.evaluate()).settings.l1, 0.005);
  assert.equal((await own.evaluate({ recogniser: 'park-hog' })).probes, few.length);
  own.dispose();
});

test('an unknown recogniser, or a setting that it would ignore, is an error', async () => {
  for (const options of [{ recogniser: 'park' }, { recogniser: 3 }, { recogniser: 'park-lbp', method: 'tssr' }]) {
    await assert.rejects(evaluate({ images: few }, options), { code: 'invalid-argument' });
  }
});
