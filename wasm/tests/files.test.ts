// cross-checks/test_images.py checks the pixels of every format.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { Gallery } from 'sparseye';

test('either spelling of an accent is one person', async () => {
  const gallery = await Gallery.create();
  const eye = await readFile(new URL('../../samples/probes/001/left-smiling-front.jpg', import.meta.url));
  await gallery.enroll('Zoë 한'.normalize('NFD'), eye);
  assert.equal((await gallery.identify(eye)).label, 'Zoë 한');
  assert.equal(await gallery.remove('Zoë 한'.normalize('NFD')), 1);
  gallery.dispose();
});
