// The page in Chromium, from a click to what it shows: starting, a large photo, batches, and a large gallery.
import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { preview } from 'vite';
import { drawLargePhoto, drawPeople, samples } from './page/images.ts';
import { Tab } from './page/tab.ts';

const ANSWERED = '.flow:not(:has([aria-busy=true])) .tssr .headline';
const SETTLING_MILLISECONDS = 8000;

const server = await preview({ root: 'web', configFile: false, preview: { host: '127.0.0.1', port: 0 } });
const site = server.resolvedUrls?.local[0] ?? '';
const scratch = await mkdtemp(path.join(tmpdir(), 'sparseye-'));
const inScratch = (name: string) => path.join(scratch, name);

async function inBrowser<Value>(profile: string, work: (tab: Tab) => Promise<Value>, cores?: number): Promise<Value> {
  const tab = await Tab.open(inScratch(profile), cores);
  return work(tab).finally(() => tab.close());
}

async function downloaded(tab: Tab, button: string): Promise<Buffer> {
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.press(button)]);
  return readFile(await download.path());
}

async function enrolFolder(tab: Tab, folder: string, task: string): Promise<void> {
  await tab.page.goto(`${site}#/gallery`);
  await tab.see('.empty', 'Nobody');
  await tab.time(task, async () => {
    await tab.choose('Import a folder', folder);
    await tab.see('.last-change', 'Added');
  });
}

async function identifyFolder(tab: Tab, folder: string, files: number, task: string): Promise<void> {
  await tab.page.goto(`${site}#/batch`);
  await tab.see('.buttons:has(input:enabled)');
  await tab.time(task, async () => {
    await tab.choose('Choose a folder', folder);
    await tab.see('.note', `${files} of ${files} files`);
  });
}

async function firstVisit(tab: Tab): Promise<void> {
  console.log('  A first visit');
  await tab.time('an empty browser', () => Promise.resolve());
  await tab.time('cold start, until the page is drawn', async () => {
    await tab.page.goto(site, { waitUntil: 'commit' });
    await tab.see('h1');
  });
  await tab.time('from there to the first result', () => tab.see(ANSWERED, 'Person 002'));
  await tab.see('.footer', 'Ready to work offline');
  await tab.time('a 48-megapixel photo, to both answers', async () => {
    await tab.choose('Choose an image', inScratch('large.jpg'));
    await tab.see(ANSWERED, 'Person 001');
  });
  await tab.page.waitForTimeout(SETTLING_MILLISECONDS);
  await tab.time('the same tab, at rest', () => Promise.resolve());
}

/** Returns the gallery and the table, to compare. */
async function batches(tab: Tab, cores: number): Promise<Buffer[]> {
  console.log(`  Batches, where the page is told of ${cores} core${cores > 1 ? 's' : ''}`);
  await enrolFolder(tab, inScratch('750'), 'enrol 750 eyes');
  const gallery = await downloaded(tab, 'Export');
  await identifyFolder(tab, path.join(samples, 'enrolled'), 200, 'identify 200 eyes among them');
  return [gallery, await downloaded(tab, 'Download CSV')];
}

async function keepLargeGallery(tab: Tab): Promise<void> {
  console.log('  A large gallery');
  await enrolFolder(tab, inScratch('7500'), 'enrol 7,680 eyes');
  console.log(`      ${await tab.page.locator('.last-change p').innerText()}`.replace(' Undo', ''));
  await tab.time('keep it on this device', async () => {
    await tab.press('Keep it on this device');
    await tab.see('.kept', 'Saved');
  });
}

async function useLargeGallery(tab: Tab): Promise<void> {
  const change = (task: string, title: string, work: () => Promise<void>) =>
    tab.time(task, async () => {
      await work();
      await tab.see('.last-change', title);
      await tab.see('.kept', 'Saved');
    });
  const identify = (task: string, label: string) =>
    tab.time(task, async () => {
      await tab.choose('Identify a photo', inScratch(`7500/${label}/0.jpg`));
      await tab.see('.outcome .headline', label);
    });

  await tab.time('open it in a new browser', async () => {
    await tab.page.goto(`${site}#/try`);
    await tab.see('.chips', 'Manage');
  });
  await identify('identify one eye', 'P100');
  await identify('identify another', 'P201');
  await tab.choose('Add photos', path.join(samples, 'faces/022/neutral-front.jpg'));
  await tab.see('dialog .crop');
  await change('add one photo, and save', 'Added', () => tab.press('Enrol'));
  await identify('identify after that', 'P302');
  await tab.page.goto(`${site}#/gallery`);
  const remove = tab.page.locator('.own-photos button').first();
  await remove.waitFor();
  await change('remove one photo, and save', 'Removed', () => remove.click());
  await identifyFolder(tab, path.join(samples, 'enrolled'), 200, 'identify 200 eyes');
  await tab.time('the demo on it, to both answers', async () => {
    await tab.page.goto(`${site}#/`);
    await tab.see(ANSWERED);
  });
  await tab.page.goto(`${site}#/gallery`);
  await tab.time('export it', async () => writeFile(inScratch('large.gallery'), await downloaded(tab, 'Export')));
}

async function importLargeGallery(tab: Tab): Promise<void> {
  await tab.page.goto(`${site}#/gallery`);
  await tab.time('import that file in a new browser', async () => {
    await tab.choose('Import a file', inScratch('large.gallery'));
    await tab.see('.last-change', 'Imported');
  });
}

async function usePaperPreset(tab: Tab): Promise<void> {
  await tab.page.goto(`${site}#/batch`);
  await tab.see('.switch .choice:last-child:has(:checked)');
  await tab.see('.buttons:has(input:enabled)');
  await tab.time('copy it under the paper preset', async () => {
    await tab.page.getByLabel('Preset').selectOption('paper');
    await tab.see('.buttons:has(input:disabled)');
    await tab.see('.buttons:has(input:enabled)');
  });
  await identifyFolder(tab, path.join(samples, 'probes'), 40, 'identify 40 eyes by that');
}

try {
  console.log('\nThe page in Chromium: time, and the peak memory of the whole browser');
  await inBrowser('drawing', async ({ page }) => {
    await drawLargePhoto(page, inScratch('large.jpg'));
    await drawPeople(page, inScratch('750'), 75);
    await drawPeople(page, inScratch('7500'), 768); // About one in fifty is turned away.
  });
  await inBrowser('first', firstVisit);
  const cores = Math.max(availableParallelism(), 2);
  const alone = await inBrowser('one', (tab) => batches(tab, 1), 1);
  const together = await inBrowser('several', (tab) => batches(tab, cores), cores);
  assert.deepEqual(together, alone, 'Several workers give other results than one.');
  await inBrowser('large', keepLargeGallery);
  await inBrowser('large', useLargeGallery);
  await inBrowser('large', usePaperPreset);
  await inBrowser('imported', importLargeGallery);
} finally {
  await server.close();
  await rm(scratch, { recursive: true });
}
