import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { decompose } from 'sparseye';
import { enrolledPaths, probeOf, probePath } from '../../wasm/tests/samples.ts';
import { answers, enrol, openSite, upload, useOwnGallery } from './browser.ts';

const NOT_AN_IMAGE = { name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('Not a picture.') };
const BLANK = {
  name: 'wall.pgm',
  mimeType: 'image/x-portable-graymap',
  buffer: Buffer.from(`P5 160 144 255\n${'x'.repeat(160 * 144)}`),
};
const both = (name) => [name, name];

/** Waits for a canvas to hold a channel of the core's, to within one grey level. */
function waitForChannel(page, canvas, { values, low, high }) {
  const greys = Array.from(values, (value) => Math.min(255, Math.max(0, (255 * (value - low)) / (high - low))));
  return page.waitForFunction(
    ([canvas, greys]) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.length === greys.length * 4 && greys.every((grey, at) => Math.abs(data[at * 4] - grey) <= 1);
    },
    [canvas, greys],
  );
}

async function expectChannels(page, image, options = {}) {
  const { channels } = await decompose(image, options);
  assert.equal(await page.locator('#channels canvas').count(), channels.length);
  for (const channel of channels) {
    const name = new RegExp(`^${channel.name.replaceAll('-', ' ').replace('gray', 'grey')} channel$`, 'i');
    await waitForChannel(page, await page.getByRole('img', { name }).elementHandle(), channel);
  }
}

test('it opens on a result, then names an uploaded eye and draws its channels', async (t) => {
  const page = await openSite(t);
  assert.deepEqual(await answers(page), both('Person 002'));
  assert.equal(page.workers().length, 2);

  const misnamed = { name: '001.png', mimeType: 'image/png', buffer: probeOf('005') };
  assert.deepEqual(await upload(page, misnamed), both('Person 005'));
  await expectChannels(page, probeOf('005'));

  for (const lambda of ['0.9', '0.02', '0.4']) await page.getByLabel('Texture price').fill(lambda);
  await expectChannels(page, probeOf('005'), { tv: { lambda: 0.4 } });
});

test('an image can be dropped, pasted or reached by keyboard', async (t) => {
  const page = await openSite(t);
  for (const [type, label] of [
    ['drop', '001'],
    ['paste', '009'],
  ]) {
    await page.evaluate(
      ([type, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], 'eye.jpg'));
        const Event = type === 'drop' ? DragEvent : ClipboardEvent;
        document.body.dispatchEvent(new Event(type, { dataTransfer: data, clipboardData: data, bubbles: true }));
      },
      [type, [...probeOf(label)]],
    );
    assert.deepEqual(await answers(page), both(`Person ${label}`));
  }
  await page.locator('.samples').getByLabel('Person 004').press('ArrowRight');
  assert.deepEqual(await answers(page), both('Person 005'));
});

test('a vote opens its code, a stem marks its image, and the preset and its settings can change', async (t) => {
  const page = await openSite(t);
  await page.getByLabel('Preset').selectOption('paper');
  await answers(page);
  await page.locator('.ren .votes').getByRole('radio', { name: /^Hue/ }).check();
  assert.equal(await page.getByRole('heading', { name: 'The code: hue' }).count(), 2);
  await page.locator('.ren .stems g').nth(2).dispatchEvent('pointerenter');
  assert.ok(await page.locator('.ren .atoms input').nth(2).isChecked());
  assert.match(await page.locator('.tssr.working').innerText(), /Stage two[^]*Ω came to \d[^]*TSSR is CoSaMP/);

  const score = () => page.locator('.ren .candidates data').first().getAttribute('value');
  const before = await score();
  await page.getByLabel('Texture price').fill('0.8');
  await page.getByRole('button', { name: 'Recognise with these' }).click();
  await answers(page);
  assert.notEqual(await score(), before);

  await page.getByLabel('Preset').selectOption('pixels');
  assert.deepEqual(await answers(page), both('Person 002'));
  assert.equal(await page.locator('.ren .vote').count(), 1);
});

test('a file that is no image shows an error and no answer, and the page goes on', async (t) => {
  const page = await openSite(t);
  await page.getByLabel('Choose an image').setInputFiles(NOT_AN_IMAGE);
  assert.match(await page.getByRole('alert').innerText(), /image/i);
  assert.equal(await page.locator('.verdict').count(), 0);
  assert.deepEqual(await upload(page, probePath('001')), both('Person 001'));
  assert.equal(await page.getByRole('alert').count(), 0);
});

test('a stranger is unknown, with every score short of the tick', async (t) => {
  const page = await openSite(t);
  assert.match(await page.locator('.intro').innerText(), /no liveness check[^]*not for access control/);
  const overshoot = () =>
    page
      .locator('.ren .candidates .bar')
      .first()
      .evaluate(({ children: [fill, tick] }) => fill.offsetWidth - tick.offsetLeft);
  assert.ok((await overshoot()) > 0);
  assert.deepEqual(await upload(page, probePath('022', 'strangers')), both('Unknown'));
  assert.ok((await overshoot()) < 0);
});

test('a blank image is turned away with the reason, and enrolment notices a look-alike', async (t) => {
  const page = await openSite(t);
  await page.getByLabel('Choose an image').setInputFiles(BLANK);
  await page
    .getByRole('alert')
    .getByText(/^No answer\. \w/)
    .waitFor();
  assert.equal(await page.locator('.headline, .candidates').count(), 0);
  assert.deepEqual(await upload(page, probePath('001')), both('Person 001'));

  await useOwnGallery(page);
  await enrol(page, 'A', enrolledPaths('002'));
  await enrol(page, 'B', probePath('002'));
  assert.match(await page.locator('.enrol').getByRole('status').innerText(), /looks like "A"/);
  await enrol(page, 'C', BLANK);
  assert.match(await page.getByRole('alert').innerText(), /^wall\.pgm: \w/);
});

test('users enrol, identify and remove people in a gallery of their own', async (t) => {
  const page = await openSite(t);
  const markup = '<img src=x> Zoë';
  await useOwnGallery(page);
  await enrol(page, markup, enrolledPaths('001'));
  await enrol(page, 'B', enrolledPaths('005'));
  await enrol(page, 'C', NOT_AN_IMAGE);
  assert.match(await page.getByRole('alert').innerText(), /^notes\.jpg: /);
  assert.deepEqual(await upload(page, probePath('001')), both(markup));
  assert.deepEqual(await page.locator('.ren .candidates .name').allTextContents(), [markup, 'B']);

  await page.getByLabel('Open a gallery file').setInputFiles(NOT_AN_IMAGE);
  await page
    .getByRole('alert')
    .filter({ hasText: /gallery/i })
    .waitFor();
  await page.getByLabel('Remove photo 1 of B', { exact: true }).click();
  await page.getByLabel(`Remove ${markup}`).click();
  assert.deepEqual(await answers(page), both('Unknown'));
  assert.match(await page.locator('.ren .decision .note').innerText(), /^\w.+\. Took/);
  assert.equal(await page.locator('#own-gallery .crop').count(), 9);
  assert.deepEqual(await page.locator('.ren .candidates .name').allTextContents(), ['B']);

  await page.getByRole('radio', { name: 'Sample gallery' }).check();
  assert.deepEqual(await answers(page), both('Person 001'));
});

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 360],
]) {
  test(`${colorScheme} at ${width} pixels, it fits and passes the accessibility checks`, async (t) => {
    const page = await openSite(t, { colorScheme, viewport: { width, height: 800 } });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  });
}
