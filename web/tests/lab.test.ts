// What all the lessons share. With SPARSEYE_SCREENSHOTS set to a folder, it leaves a picture of each there.
import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { root } from '../../wasm/tests/samples.ts';
import { downloaded, expectAccessible, launch, openTab, SITE, visit } from './browser.ts';
import { host } from './host.ts';
import { drawn, filledIn, LESSON_PATHS, panel, readout, row, slide } from './lessons.ts';

const ONLINE_ONLY = { serviceWorkers: 'block' };

async function turnTo(page, lesson) {
  await page.locator(`a[href="#/lab/${lesson}"]`).first().click();
  await page.locator(`[aria-current=step][href$=${lesson}]`).waitFor();
  await drawn(page);
  assert.deepEqual(await page.getByRole('alert').allInnerTexts(), []);
}

test('a link gives the same picture, and nonsense in it is passed over', async (t) => {
  const page = await visit(t, `${SITE}#/lab/spikes?sparsity=lots&noise=99&map=<b>&seed=7`, ONLINE_ONLY);
  await drawn(page);
  await slide(page, 'Measurements m', 1);
  await page.waitForURL(/\?measurements=132&sparsity=20&noise=0\.2&length=512&seed=7&map=lasso$/);
  const other = await openTab(page.context(), page.url());
  await drawn(other);
  const data = (tab) => downloaded(tab, 'CSV: Lasso');
  assert.deepEqual(await data(other), await data(page));
  await other.getByLabel('Seed').first().fill('8');
  await drawn(other);
  assert.notDeepEqual(await data(other), await data(page));
});

test('a figure saves as SVG and PNG, and its data as CSV', async (t) => {
  const page = await visit(t, `${SITE}#/lab/sparse`, ONLINE_ONLY);
  await drawn(page);
  const svg = String(await downloaded(page, 'SVG: Lasso'));
  assert.match(svg, /^<svg[^>]* xmlns=.*Penalty/);
  assert.doesNotMatch(svg, /var\(--/);
  const png = await downloaded(page, 'PNG: Lasso');
  assert.equal(png.toString('latin1', 1, 4), 'PNG');
  assert.ok(png.readUInt32BE(16) > 600 && png.length > 10_000);
  assert.match(String(await downloaded(page, 'CSV: Lasso')), /"part","x1","x2"\r\n"data",2,0\.6\r\n"answer",1,0\r\n/);
});

test('stale work is stopped, and the newest settings are shown', async (t) => {
  const page = await visit(t, `${SITE}#/lab/spikes?measurements=256&sparsity=120`, ONLINE_ONLY);
  await filledIn(page);
  const stopped = Promise.any(page.workers().map((worker) => worker.waitForEvent('close')));
  await page.getByRole('radio', { name: '4,096' }).check(); // Many seconds of work.
  await page.getByRole('radio', { name: '512' }).check();
  await stopped;
  await slide(page, 'Spikes K', -1);
  assert.equal((await row(panel(page, 'Mean squared error'), 'Told the places'))['Non-zeros'], '119');
});

test('a lesson loads only when opened, yet all work offline after one visit', async (t) => {
  const server = await host(root);
  t.after(server.close);
  const context = await launch(t, {}, server.origin);
  const page = await context.newPage();
  const loaded = [];
  page.on('request', (request) => loaded.push(...LESSON_PATHS.filter((name) => request.url().includes(`/${name}-`))));
  await page.goto(`${server.origin}${SITE}#/lab`);
  await page.getByText('All eight lessons are now stored').waitFor();
  assert.deepEqual(loaded, []);

  server.close();
  await page.reload();
  await turnTo(page, 'sparse');
  assert.deepEqual([...new Set(loaded)], ['sparse']);
  assert.equal(await readout(panel(page, 'Lasso'), 'Answer'), '(1.00, 0)');
  for (const lesson of LESSON_PATHS.slice(1)) await turnTo(page, lesson);
});

for (const [colorScheme, viewport] of [
  ['light', { width: 1440, height: 900 }],
  ['dark', { width: 360, height: 740 }],
]) {
  test(`${colorScheme} at ${viewport.width} pixels, every lesson fits and passes the accessibility checks`, async (t) => {
    const page = await visit(t, `${SITE}#/lab`, { ...ONLINE_ONLY, colorScheme, viewport });
    await page.locator('.syllabus').waitFor();
    await expectAccessible(page);
    for (const lesson of LESSON_PATHS) {
      await turnTo(page, lesson);
      await filledIn(page);
      const folder = process.env.SPARSEYE_SCREENSHOTS;
      if (folder) await page.screenshot({ path: path.join(folder, `${viewport.width}-${lesson}.png`), fullPage: true });
      await expectAccessible(page);
    }
  });
}

test('a finger drags the handle, and elsewhere scrolls the page', async (t) => {
  const page = await visit(t, `${SITE}#/lab/sparse`, {
    ...ONLINE_ONLY,
    hasTouch: true,
    viewport: { width: 390, height: 800 },
  });
  await drawn(page);
  const handle = panel(page, 'Lasso').locator('.handle');
  await handle.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const session = await page.context().newCDPSession(page);
  async function swipeDown(x, y) {
    const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', { x, y });
    for (let down = 20; down <= 240; down += 20) await touch('touchMove', { x, y: y + down });
    await touch('touchEnd');
    await drawn(page);
    return [await readout(panel(page, 'Lasso'), 'Answer'), await page.evaluate(() => scrollY)];
  }
  const start = await page.evaluate(() => scrollY);
  const { x, y, width, height } = await handle.boundingBox();
  assert.deepEqual(await swipeDown(x + width / 2, y + height / 2), ['(1.00, −2.00)', start]);
  const [answer, scrolled] = await swipeDown(100, y);
  assert.ok(answer === '(1.00, −2.00)' && scrolled < start);
});
