import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import * as sparseye from 'sparseye';
import { lane } from '../dist/functions.js';
import { exhaust, MEMORY_CAP, SURVIVED } from './exhaustion.js';
import { facePath, galleryOf, imagesOf, probeOf } from './samples.ts';

setFlagsFromString(MEMORY_CAP);
const { Gallery } = sparseye;
const probe = probeOf('007');

/** The allocator's own count shows a leak of one byte a call, so a few calls stand for thousands. */
async function growthOver(rounds, work) {
  const heapBytes = async () => (await lane.run('describe', [], 'finish')).heapBytes;
  await work();
  const before = await heapBytes();
  for (let round = 0; round < rounds; round++) await work();
  return (await heapBytes()) - before;
}

/** The allocator rounds blocks up by what happens to be free. Its smallest block is larger than this. */
const ROUNDING_PER_CALL = 8;

test('identifying leaves no memory behind, whether it answers or fails', async () => {
  const gallery = await galleryOf(['001', '007']);
  const growth = await growthOver(30, async () => {
    await gallery.identify(probe, { details: true });
    await gallery.identifyAll([probe, probe.subarray(0, 999)], { method: 'tssr' });
    await assert.rejects(gallery.verify('nobody', probe));
  });
  assert.ok(growth < 30 * ROUNDING_PER_CALL, `${growth} bytes`);
  gallery.dispose();
});

test('a disposed gallery leaves no memory behind', async () => {
  const growth = await growthOver(30, async () => {
    const gallery = await Gallery.create();
    await gallery.enroll('007', probe);
    const copy = await Gallery.load(await gallery.save());
    await copy.identify(probe);
    for (const each of [gallery, copy]) each.dispose();
  });
  assert.ok(growth < 30 * ROUNDING_PER_CALL, `${growth} bytes`);
});

test('after running out of memory, a gallery is whole and works', async () => {
  assert.deepEqual(await exhaust(sparseye, imagesOf(['001', '007']), probe), SURVIVED);
});

test('a photo that is too large for the memory at hand is not called damaged', async () => {
  const photo = readFileSync(facePath('001'));
  const frame = photo.findIndex((byte, at) => byte === 0xff && photo[at + 1] === 0xc0);
  for (const at of [frame + 5, frame + 7]) photo.writeUInt16BE(9000, at); // Its height and width.
  const padded = Buffer.concat([photo.subarray(0, -2), Buffer.alloc(2e6), photo.subarray(-2)]);
  await assert.rejects(sparseye.preview(padded), { code: 'out-of-memory' });
});
