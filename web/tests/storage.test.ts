import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Gallery } from 'sparseye';
import { facePath } from '../../wasm/tests/samples.ts';
import { downloaded, enrol, expectPeople, keep, openTab, origin, press, saved, SITE, visit } from './browser.ts';

const add = (page, label) => enrol(page, label, facePath(label));

async function keptGallery(t) {
  const page = await visit(t, `${SITE}#/gallery`);
  await add(page, '001');
  await keep(page);
  return page;
}

async function afterReload(page, names) {
  await page.reload();
  await expectPeople(page, names);
}

test('nothing is kept until the user agrees', async (t) => {
  const page = await visit(t, `${SITE}#/gallery`);
  await add(page, '001');
  const warning = page.waitForEvent('dialog');
  await afterReload(page, []);
  assert.equal((await warning).type(), 'beforeunload');
  await add(page, '004');
  await press(page, 'This visit only');
  await add(page, '005');
  await afterReload(page, []);
});

test('a second tab follows the first, undoes only its own change, and is erased with it', async (t) => {
  const one = await keptGallery(t);
  const two = await openTab(one.context(), one.url());
  await Promise.all([add(one, '004'), add(two, '005')]);
  for (const page of [one, two]) await expectPeople(page, ['001', '004', '005']);
  await press(one, 'Undo');
  await expectPeople(two, ['001', '005']);

  await Promise.all([one.waitForEvent('load'), two.waitForEvent('load'), press(two, 'Erase everything')]);
  for (const page of [one, two]) await expectPeople(page, []);
});

test('a full disk is shown and loses nothing, even if another tab writes before there is room', async (t) => {
  const one = await keptGallery(t);
  await one.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    window.full = true;
    IDBObjectStore.prototype.put = function (...args) {
      if (window.full) throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, args);
    };
  });
  await add(one, '004');
  assert.match(await one.getByRole('alert').innerText(), /could not be saved\. There is no room/);
  assert.equal((await (await Gallery.load(await downloaded(one.getByRole('alert'), 'Export'))).list()).length, 2);

  const two = await openTab(one.context(), `${origin}${SITE}#/gallery`);
  await expectPeople(two, ['001']);
  await add(two, '005'); // Its records take the ids that 004 has in the first tab.
  await press(two, 'Remove 001');
  await expectPeople(one, ['004', '005']);
  await one.evaluate(() => (window.full = false));
  await one.getByRole('button', { name: 'Try again' }).evaluateAll((buttons) => buttons[0]?.click());
  await saved(one);
  await afterReload(two, ['004', '005']);
});

test('a reload in the middle of a write leaves the gallery before it whole', async (t) => {
  const page = await keptGallery(t);
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...args) {
      // A transaction cannot end while it has a request to answer.
      this.count().addEventListener('success', () => (window.writing = this.put(...args)));
      return put.apply(this, args);
    };
  });
  await press(page, 'Remove 001');
  await page.waitForFunction(() => Boolean(window.writing));
  await afterReload(page, ['001']);
});

test('a stored gallery that cannot be read is reported, and never written over', async (t) => {
  const page = await keptGallery(t);
  const storedSize = (damage) =>
    page.evaluate(async (damage) => {
      const opening = indexedDB.open((await indexedDB.databases())[0].name);
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const store = opening.result.transaction('gallery', 'readwrite').objectStore('gallery');
      if (damage) store.put(new Uint8Array(9), 'file');
      const reading = store.get('file');
      await new Promise((resolve) => store.transaction.addEventListener('complete', resolve));
      opening.result.close();
      return reading.result.length;
    }, damage);
  await storedSize(true);
  await page.reload();
  await page.getByText('could not be opened').waitFor();
  await add(page, '004');
  await press(page, 'Keep it on this device');
  await page.getByText('could not be saved').waitFor();
  assert.equal(await storedSize(false), 9);
});
