import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { Gallery } from 'sparseye';
import { facePath, root, samplePath } from '../../wasm/tests/samples.ts';
import {
  choose,
  downloaded,
  enrol,
  expectPeople,
  keep,
  launch,
  openTab,
  origin,
  press,
  saved,
  SITE,
  visit,
} from './browser.ts';
import { scratchFolder } from './host.ts';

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

/** Makes this tab's writes fail, until `window.full` is cleared. */
function fillDisk(page) {
  return page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    window.full = true;
    IDBObjectStore.prototype.put = function (value, key) {
      if (window.full && key === 'revision') throw new DOMException('', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
}

/** Opens the database as it is, or as `version`, puts these entries into it, and gives the size of each file in it. */
function storedSizes(page, entries = [], version = undefined) {
  return page.evaluate(
    async ([site, entries, version]) => {
      const opening = indexedDB.open(`sparseye ${site}`, version);
      opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore('gallery'));
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const store = opening.result.transaction('gallery', 'readwrite').objectStore('gallery');
      for (const [key, value] of entries) store.put(value, key);
      const [keys, values] = [store.getAllKeys(), store.getAll()];
      await new Promise((resolve) => store.transaction.addEventListener('complete', resolve));
      opening.result.close();
      const sizes = values.result.map((value, index) => [keys.result[index], value.file?.size ?? value.length]);
      return Object.fromEntries(sizes.filter(([key]) => key !== 'revision'));
    },
    [SITE, entries, version],
  );
}

/** Opens the page on a file that is stored as version 1 of the database kept it. */
async function openVersion1(t, file) {
  const page = await visit(t, '/web/tests/blank.html');
  await storedSizes(page, Object.entries({ file: new Uint8Array(file), revision: 0.5 }), 1);
  await page.goto(`${origin}${SITE}#/gallery`);
  return page;
}

const eyesIn = async (file) => (await (await Gallery.load(file)).records()).map(({ label, crop }) => ({ label, crop }));
const exportedRecords = async (page) => eyesIn(await downloaded(page, 'Export'));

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
  await fillDisk(one);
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
  const page = await openVersion1(t, new Uint8Array(9));
  await page.getByText('could not be opened').waitFor();
  await add(page, '004');
  await press(page, 'Keep it on this device');
  await page.getByText('could not be saved').waitFor();
  assert.deepEqual(await storedSizes(page), { file: 9 });
});

test('what version 1 of the database stored opens whole, before and after the next change', async (t) => {
  const file = readFileSync(path.join(root, 'native-tests/recognition/version-1.gallery'));
  const records = await eyesIn(file);
  const names = [...new Set(records.map(({ label }) => label))];
  const page = await openVersion1(t, file);
  await expectPeople(page, names);
  assert.deepEqual(await exportedRecords(page), records);

  await enrol(page, 'Zoë', facePath('022'));
  await saved(page);
  assert.ok(!('file' in (await storedSizes(page))));
  await afterReload(page, [...names, 'Zoë']);
  assert.deepEqual((await exportedRecords(page)).slice(0, -2), records);
});

test('a change to a large gallery rewrites one pack, and undo keeps the order of the list', async (t) => {
  const page = await visit(t, `${SITE}#/gallery`);
  await choose(page, 'Import a folder', samplePath('enrolled'));
  await keep(page);
  const names = await page.locator('.person h2').allTextContents();
  let packs = Object.keys(await storedSizes(page));
  assert.equal(packs.length, 4);
  for (const change of [() => add(page, '022'), () => press(page, 'Remove 001'), () => press(page, 'Undo')]) {
    const title = await page.locator('.last-change').innerText();
    await change();
    await page.locator('.last-change').getByText(title).waitFor({ state: 'detached' });
    await saved(page);
    const before = packs;
    packs = Object.keys(await storedSizes(page));
    assert.equal(packs.filter((name) => !before.includes(name)).length, 1);
  }
  await afterReload(page, names);
  assert.deepEqual(await page.locator('.person h2').allTextContents(), names);
  assert.equal((await exportedRecords(page)).length, 202);
});

test('when two tabs enrol one photo under two names, the later one is told', async (t) => {
  const one = await keptGallery(t);
  const two = await openTab(one.context(), one.url());
  await fillDisk(one); // So that the second tab does not see this change before it makes its own.
  await enrol(one, 'Ada', facePath('004'));
  await enrol(two, 'Bea', facePath('004'));
  await one.getByText(/A photo of Ada was left out.* already enrolled as "Bea"/).waitFor();
  for (const page of [one, two]) await expectPeople(page, ['001', 'Bea']);
  await one.waitForFunction(() =>
    [...document.querySelectorAll('.crop')].every(({ naturalWidth }) => naturalWidth > 0),
  );
});

test('a removed person and a former name leave no trace in the browser’s folder', async (t) => {
  const profile = scratchFolder();
  const found = (needles) => {
    const entries = readdirSync(profile, { recursive: true, withFileTypes: true });
    const files = entries
      .filter((entry) => entry.isFile())
      .map((file) => readFileSync(path.join(file.parentPath, file.name)));
    return needles.map((needle) => files.some((file) => file.includes(needle)));
  };
  const context = await launch(t, {}, origin, profile);
  const page = await openTab(context, `${origin}${SITE}#/gallery`);
  await enrol(page, 'Quillfeather', facePath('001'));
  await enrol(page, 'Oxenbridge', facePath('004'));
  await keep(page);
  const [{ crop }] = await exportedRecords(page);
  const traces = ['Quillfeather', Buffer.from(crop.subarray(1000, 1032)), 'Oxenbridge', 'Wrenhaven'];

  await page.reload();
  await press(page, 'Remove Quillfeather');
  await press(page, 'Rename Oxenbridge');
  await page.getByLabel('New name').fill('Wrenhaven');
  await page.keyboard.press('Enter');
  await expectPeople(page, ['Wrenhaven']);
  await saved(page);
  await context.close();
  assert.deepEqual(found(traces), [false, false, false, true]);
  assert.deepEqual(found(['Quillfeather', 'Oxenbridge'].map((name) => Buffer.from(name, 'utf16le'))), [false, false]);
});
