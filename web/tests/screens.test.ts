// Walks through every screen. With SPARSEYE_SCREENSHOTS set to a folder, it leaves a picture of each there.
import path from 'node:path';
import { test } from 'node:test';
import { facePath, pairPath, samplePath } from '../../wasm/tests/samples.ts';
import {
  answers,
  choose,
  enrol,
  expectAccessible,
  goTo,
  keep,
  offer,
  openTab,
  origin,
  press,
  SITE,
  launch,
} from './browser.ts';
import { enrolLive, WITH_CAMERA, identifyLive, sitDown } from './camera.ts';

for (const [colorScheme, viewport] of [
  ['light', { width: 1440, height: 900 }],
  ['dark', { width: 360, height: 740 }],
]) {
  test(`${colorScheme} at ${viewport.width} pixels, every screen fits and passes the accessibility checks`, async (t) => {
    const page = await openTab(await launch(t, { ...WITH_CAMERA, colorScheme, viewport }), origin + SITE);
    async function check(name, fullPage = true) {
      const folder = process.env.SPARSEYE_SCREENSHOTS;
      await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
      if (folder) await page.screenshot({ path: path.join(folder, `${viewport.width}-${name}.png`), fullPage });
      await expectAccessible(page);
    }

    await answers(page);
    await check('demo');
    await page.getByRole('radio', { name: 'The face of 001' }).check();
    await answers(page);
    await check('demo-face', false);

    await goTo(page, 'Evaluate');
    await press(page, 'Run the evaluation');
    await page.locator('.plots').waitFor();
    await check('evaluate');

    await goTo(page, 'Batch');
    await choose(page, 'Choose images', [pairPath, facePath('009'), facePath('022'), samplePath('README.md')]);
    await page.getByText('4 of 4 files').waitFor();
    await check('batch');

    await goTo(page, 'Try it');
    await page.getByText('Add somebody first').waitFor();
    await check('try');
    await enrolLive(page, '001', facePath('001', 'neutral'));
    await sitDown(page, pairPath);
    await press(page, 'Identify with the camera');
    await page.getByText('Several faces').waitFor();
    await check('try-guidance', false);
    await identifyLive(page, facePath('001'));
    await check('try-answer');

    await goTo(page, 'Gallery');
    await keep(page);
    await enrol(page, '004', [facePath('004', 'neutral'), pairPath]);
    await check('gallery');
    await offer(page, '022', pairPath);
    await page.getByRole('radio', { name: 'Face 2' }).check();
    await page.getByAltText('Eye 2 as it is read').waitFor();
    await check('editor', false);
  });
}
