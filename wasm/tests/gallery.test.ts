import assert from 'node:assert/strict';
import { test } from 'node:test';
import { defaults, Gallery, preview, SparseyeError } from 'sparseye';
import { galleryOf, imagesOf, probeOf } from './samples.ts';

const PEOPLE = ['001', '005', '007', '009'];
const shared = await galleryOf(PEOPLE);
const probe = probeOf('007');
const copy = async () => Gallery.load(await shared.save());
const labels = async (gallery) => (await gallery.list()).map(({ label }) => label);

for (const method of ['ren', 'tssr']) {
  test(`${method} names each held-out probe, best candidate first`, async () => {
    for (const person of PEOPLE) {
      const { label, candidates } = await shared.identify(probeOf(person), { method });
      assert.equal(label, person);
      const scores = candidates.map(({ score }) => score);
      assert.deepEqual(
        scores,
        scores.toSorted((one, other) => other - one),
      );
    }
  });
}

test('every kind of input gives the same answer', async () => {
  const expected = await shared.identify(probe);
  const padded = new Uint8Array([0, ...probe, 0]);
  for (const image of [new Blob([probe]), new Uint8Array(probe).buffer, padded.subarray(1, -1), await preview(probe)]) {
    assert.deepEqual(await shared.identify(image), expected);
  }
});

test('details link coefficients to records, and are plain data', async () => {
  const result = await shared.identify(probe, { method: 'tssr', details: true });
  const owners = new Map((await shared.records()).map(({ id, label }) => [id, label]));
  assert.deepEqual(structuredClone(result), result);
  assert.deepEqual(result.people.toSorted(), PEOPLE);
  assert.ok(result.milliseconds.total > 0);
  for (const { details } of result.channels) {
    assert.ok(details.coefficients.every(({ record, label }) => owners.get(record) === label));
    assert.equal(details.residuals.length, PEOPLE.length);
    assert.ok(details.reconstruction.values instanceof Float32Array);
    assert.equal(details.reconstruction.values.length, details.probe.width * details.probe.height);
    assert.ok(details.twoStage.basisNonZeros > 0);
  }
});

test('the same images give the same file and the same answers', async () => {
  assert.deepEqual(await (await galleryOf(PEOPLE)).save(), await shared.save());
  assert.deepEqual(await (await copy()).identify(probe), await shared.identify(probe));
});

test('people and photos can be renamed and removed', async () => {
  const gallery = await copy();
  await gallery.rename('007', 'Zoë 王');
  assert.equal((await gallery.identify(probe)).label, 'Zoë 王');
  assert.equal(await gallery.remove('001'), 10);
  const [first, ...rest] = await gallery.records();
  await gallery.removeRecord(first.id);
  assert.deepEqual(await gallery.records(), rest);
  assert.deepEqual(await labels(gallery), ['005', 'Zoë 王', '009']);
  assert.ok((await preview(first.crop)).width > 0);
});

test('every preset of the core can be switched to, and is remembered', async () => {
  const { presets } = await defaults();
  assert.deepEqual(shared.preset, presets[0]);
  for (const preset of presets) {
    const gallery = await Gallery.load(await (await shared.withPreset({ preset: preset.preset })).save());
    assert.deepEqual(gallery.preset, preset);
    assert.equal((await gallery.identify(probe)).candidates[0].label, '007');
  }
});

test('calls run in order, on the bytes as they were when passed', async () => {
  const gallery = await Gallery.create();
  const bytes = new Uint8Array(probe);
  const enrolments = [gallery.enroll('first', new Blob([probeOf('001')])), gallery.enroll('second', bytes)];
  bytes.fill(0);
  assert.deepEqual(await labels(gallery), ['first', 'second']);
  await Promise.all(enrolments);
});

test('a batch reports progress, and goes on past a bad file', async () => {
  const gallery = await Gallery.create();
  const [one, other] = imagesOf(['001']);
  const seen = [];
  const images = [one, { label: '001', image: new Uint8Array(9) }, other, one];
  const outcomes = await gallery.enrollAll(images, { onProgress: ({ done, total }) => seen.push(`${done}/${total}`) });
  assert.deepEqual(
    outcomes.map((outcome) => outcome.code ?? outcome.added),
    [true, 'unreadable-image', true, false],
  );
  assert.deepEqual(seen, ['1/4', '2/4', '3/4', '4/4']);
});

test('an abort keeps the gallery and what was enrolled so far', async () => {
  const gallery = await copy();
  const controller = new AbortController();
  const { signal } = controller;
  const onProgress = ({ done }) => done === 2 && controller.abort();
  const aborted = { code: 'aborted', name: 'AbortError' };
  await assert.rejects(gallery.enrollAll(imagesOf(['002']), { signal, onProgress }), aborted);
  await assert.rejects(gallery.identify(probe, { signal }), aborted);
  assert.equal((await gallery.records()).length, 42);
});

test('bad input is refused with a code, and changes nothing', async (t) => {
  const file = await shared.save();
  const refusals = [
    ['unreadable-image', () => shared.identify(Buffer.from('not a picture'))],
    ['unreadable-image', () => shared.enroll('new', new Uint8Array())],
    ['invalid-argument', () => shared.identify('eye.jpg')],
    ['invalid-argument', () => shared.identify(null)],
    ['invalid-argument', () => shared.identify({ width: 2, height: 2, data: new Uint8Array(3) })],
    ['invalid-argument', () => shared.identify(probe, { metod: 'ren' }), /metod/],
    ['invalid-argument', () => shared.identify(probe, { method: 'magic' }), /magic/],
    ['invalid-argument', () => shared.identify(probe, { top: '3' }), /top/],
    ['invalid-argument', () => shared.identify(probe, { l1: NaN }), /l1/],
    ['invalid-argument', () => shared.identify(probe, { signal: true }), /signal/],
    ['invalid-argument', () => shared.identify(probe, 'tssr')],
    ['invalid-argument', () => shared.enroll('new', probe, { singal: 1 }), /singal/],
    ['invalid-argument', () => shared.enrollAll([], { onprogress: () => 0 }), /onprogress/],
    ['invalid-argument', () => shared.enrollAll([], { onProgress: 1 }), /onProgress/],
    ['invalid-argument', () => shared.enrollAll([probe, null])],
    ['invalid-argument', () => shared.enroll(7, probe)],
    ['invalid-argument', () => shared.enroll(' ', probe)],
    ['invalid-argument', () => shared.enroll('\ud800x', probe)],
    ['invalid-argument', () => shared.removeRecord(1.5)],
    ['invalid-argument', () => Gallery.create({ preset: 'nope' }), /nope/],
    ['not-found', () => shared.remove('nobody'), /nobody/],
    ['not-found', () => shared.removeRecord(9999)],
    ['bad-gallery', () => Gallery.load(file.subarray(0, -1))],
    ['bad-gallery', () => Gallery.load(probe)],
    ['empty-gallery', async () => (await Gallery.create()).identify(probe)],
  ];
  for (const [code, call, message = /./] of refusals) {
    await t.test(String(call), () => assert.rejects(call, { code, message, constructor: SparseyeError }));
  }
  assert.deepEqual(await shared.save(), file);
});

test('thousands of errors leave the module working', async () => {
  const expected = await shared.identify(probe);
  for (let round = 0; round < 5000; round++) await assert.rejects(shared.remove('nobody'), { code: 'not-found' });
  assert.deepEqual(await shared.identify(probe), expected);
});

test('disposing lets earlier calls end, and refuses later ones', async () => {
  const gallery = await copy();
  const earlier = gallery.identify(probe);
  gallery.dispose();
  gallery.dispose();
  assert.equal((await earlier).label, '007');
  await assert.rejects(gallery.save(), { code: 'disposed' });
});
