import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import Papa from 'papaparse';
import { enrolledPaths, facePath, pairPath, probePath, samplePath } from '../../wasm/tests/samples.ts';
import {
  answers,
  choose,
  downloaded,
  enrol,
  expectPeople,
  goTo,
  offer,
  press,
  SITE,
  upload,
  visit,
} from './browser.ts';
import { scratchFolder } from './host.ts';

const NOT_AN_IMAGE = { name: '=notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('Not a picture.') };
const asFile = (file) => ({ name: path.basename(file), mimeType: 'image/jpeg', buffer: readFileSync(file) });
const openGallery = (t) => visit(t, `${SITE}#/gallery`);

test('people and photos are renamed and removed with undo, and names stay text', async (t) => {
  const page = await openGallery(t);
  const markup = '<img src=x> Zoë';
  await enrol(page, 'A', [facePath('001', 'neutral'), facePath('001')]);
  await enrol(page, 'B', enrolledPaths('005'));
  await enrol(page, 'C', probePath('005'));
  await page.getByText('looks like "B"').waitFor();
  await press(page, 'Undo');

  await press(page, 'Rename A');
  await page.getByLabel('New name').fill('B');
  await page.keyboard.press('Enter');
  assert.match(await page.getByRole('alert').innerText(), /already labelled "B"/);
  await page.getByLabel('New name').fill(markup);
  await page.keyboard.press('Enter');
  await press(page, `Remove photo 2 of ${markup}`);
  await press(page, 'Remove B');
  await expectPeople(page, [markup]);
  assert.equal(await page.locator('.person .crop').count(), 2);
  await press(page, 'Undo');
  await expectPeople(page, [markup, 'B']);

  await goTo(page, 'Demo');
  assert.deepEqual(await upload(page, facePath('001')), [markup, markup]);
  assert.deepEqual(await page.locator('.ren .candidates .name').allTextContents(), [markup, 'B']);
  await page.getByRole('radio', { name: 'Sample gallery' }).check();
  assert.deepEqual(await answers(page), ['Person 001', 'Person 001']);
});

test('one of several faces is enrolled only once it is chosen', async (t) => {
  const page = await openGallery(t);
  await offer(page, '022', pairPath);
  assert.ok(await page.getByRole('button', { name: 'Enrol' }).isDisabled());
  await page.getByRole('radio', { name: 'Face 2' }).check();
  await press(page, 'Enrol');
  await expectPeople(page, ['022']);
  await goTo(page, 'Demo');
  assert.deepEqual(await upload(page, facePath('022', 'neutral')), ['022', '022']);
});

test('a folder is imported, with a list of what was skipped, which can be put right', async (t) => {
  const folder = scratchFolder();
  for (const label of ['001', '004']) cpSync(facePath(label, 'neutral'), path.join(folder, label, 'deep/a.jpg'));
  cpSync(pairPath, path.join(folder, '022/pair.jpg'));
  for (const file of ['.DS_Store', '001/Thumbs.db', '001/notes.txt', 'stray.jpg'])
    writeFileSync(path.join(folder, file), 'x');
  const page = await openGallery(t);
  await choose(page, 'Import a folder', folder);
  await page.locator('.remarks').getByText('2 faces').waitFor();
  const skipped = await page.locator('.remarks li:has(.tag) b').allTextContents();
  assert.deepEqual(
    skipped.map((name) => path.basename(name)),
    ['notes.txt:', 'pair.jpg:', 'stray.jpg:'],
  );

  await page.getByRole('button', { name: /^Mark the eyes/ }).click();
  await page.getByRole('radio', { name: 'Face 2' }).check();
  await press(page, 'Enrol');
  await expectPeople(page, ['001', '004', '022']);
  assert.equal(await page.locator('.remarks li').count(), 2);
});

test('a cancelled import keeps what it had enrolled, as one step to undo', async (t) => {
  const page = await openGallery(t);
  // Cancelling from within the page cannot come too late on a busy machine.
  await page.evaluate(() => {
    new MutationObserver(() => {
      if (document.querySelector('progress')?.value >= 3) document.querySelector('.progress button').click();
    }).observe(document.body, { subtree: true, attributes: true });
  });
  await choose(page, 'Import a folder', samplePath('enrolled'));
  await page.getByText(/^Cancelled:/).waitFor();
  const [, added] = /Added (\d+)/.exec(await page.locator('.last-change').innerText());
  await page.getByText(`${200 - added} files not read`).waitFor();
  await page.getByRole('heading', { name: '001' }).waitFor();
  await press(page, 'Undo');
  await expectPeople(page, []);
});

test('an imported file adds to the gallery, and a bad one changes nothing', async (t) => {
  const page = await openGallery(t);
  await enrol(page, '001', facePath('001'));
  const buffer = await downloaded(page, 'Export');
  await press(page, 'Remove 001');
  await enrol(page, '004', facePath('004'));
  await choose(page, 'Import a file', { ...NOT_AN_IMAGE, buffer: buffer.subarray(0, 5000) });
  assert.match(await page.getByRole('alert').innerText(), /gallery/i);
  await choose(page, 'Import a file', { ...NOT_AN_IMAGE, buffer });
  await expectPeople(page, ['001', '004']);
});

test('a batch gives a row for each face, and a CSV file in which text stays text', async (t) => {
  const page = await openGallery(t);
  const formula = '=1+1, "Zoë"';
  await enrol(page, formula, facePath('004', 'neutral'));
  await goTo(page, 'Batch');
  await choose(page, 'Choose images', [asFile(pairPath), NOT_AN_IMAGE]);
  await page.getByRole('heading', { name: '1 named, 1 unknown, 1 refused' }).waitFor();
  assert.equal(await page.locator('td b').innerText(), formula);

  const csv = String(await downloaded(page, 'Download CSV'));
  assert.ok(csv.startsWith('\ufeff'));
  assert.deepEqual(
    Papa.parse(csv, { header: true }).data.map(({ path, face, outcome, label }) => [path, face, outcome, label]),
    [
      ["'=notes.jpg", '', 'refused', ''],
      ['pair.jpg', '1', 'named', `'${formula}`],
      ['pair.jpg', '2', 'unknown', ''],
    ],
  );
});

test('the user’s gallery is evaluated photo by photo, with downloads in which names stay text', async (t) => {
  const page = await openGallery(t);
  const names = { '001': '</text><img src=x>', '004': '=1+1<img src=x>', '005': '../../Zoë<img src=x>.exe' };
  for (const [label, name] of Object.entries(names))
    await enrol(page, name, [facePath(label, 'neutral'), facePath(label)]);
  const fileNames = [];
  page.on('download', (download) => fileNames.push(download.suggestedFilename()));
  await downloaded(page, 'Export');
  await goTo(page, 'Evaluate');
  await choose(page, 'Add photos of strangers', [facePath('022')]);
  await press(page, 'Run the evaluation');
  await page.getByRole('heading', { name: '8 trials in 2 folds' }).waitFor();
  assert.match(await page.locator('.rates').innerText(), /Rank-1\s+100\.0 %[^]*False accepts\s+0\.0 %/);
  assert.ok((await page.locator('.plots svg').count()) >= 4);
  assert.match(String(await downloaded(page.locator('.plots .tile').first(), /^Download/)), /^<svg xmlns[^]*<path/);
  assert.equal(await page.locator('main img').count(), 0);
  const report = String(await downloaded(page, 'Download report'));
  assert.deepEqual([report.includes(';img src=x'), report.includes('<img src=x')], [true, false]);
  const { data } = Papa.parse(String(await downloaded(page, 'Download scores')).trim(), { header: true });
  assert.equal(data.length, 8);
  assert.ok([names['001'], `'${names['004']}`, names['005']].every((name) => data.some(({ label }) => label === name)));
  assert.match(fileNames.join(' '), /^people\.gallery [a-z-]+\.svg report\.html scores\.csv$/);
});
