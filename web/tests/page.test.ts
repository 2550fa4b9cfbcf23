import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { decompose, Gallery, preview } from 'sparseye';
import { facePath, probeOf, probePath } from '../../wasm/tests/samples.ts';
import { answers, downloaded, openSite, press, upload } from './browser.ts';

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

test('a blank image is turned away with the reason', async (t) => {
  const page = await openSite(t);
  await page.getByLabel('Choose an image').setInputFiles(BLANK);
  await page
    .getByRole('alert')
    .getByText(/^No answer\. \w/)
    .waitFor();
  assert.equal(await page.locator('.headline, .candidates').count(), 0);
  assert.deepEqual(await upload(page, probePath('001')), both('Person 001'));
});

test('whole faces are named one by one, and their channels are an eye’s', async (t) => {
  const page = await openSite(t);
  await page.getByRole('radio', { name: '004 and a stranger' }).check();
  assert.deepEqual(await answers(page), both('Person 004'));
  await page.getByRole('radio', { name: 'Face 2' }).check();
  assert.deepEqual(await answers(page), both('Unknown'));
  assert.deepEqual(await page.locator('.headline .tag').allTextContents(), both('Correct'));

  assert.deepEqual(await upload(page, facePath('005')), both('Person 005'));
  const { crops } = await (await Gallery.create()).inspect(readFileSync(facePath('005')));
  await expectChannels(page, crops[1]);
});

test('a crop is dragged, scaled and turned, by pointer and by keyboard', async (t) => {
  const page = await openSite(t);
  await upload(page, facePath('005'));
  const score = () => page.locator('.ren .candidates data').first().getAttribute('value');
  const before = await score();
  await press(page, 'Adjust crop');
  const box = page.getByLabel('Eye box 2');
  const read = () =>
    box.locator('.box').evaluate((box) => {
      const [x, y, angle] = box
        .getAttribute('transform')
        .match(/[-\d.e]+(?=[ )])/g)
        .map(Number);
      return [x, y, box.firstChild.width.baseVal.value, angle];
    });
  /** Which way x, y, width and angle went. */
  async function changes(action) {
    const start = await read();
    await action();
    return (await read()).map((value, index) => Math.sign(Math.round(value - start[index])) + 0);
  }
  async function drag(part, across, down) {
    const { x, y, width, height } = await box.locator(part).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + across, y + height / 2 + down, { steps: 3 });
    await page.mouse.up();
  }
  assert.deepEqual(await changes(() => drag('rect', 6, -6)), [1, -1, 0, 0]);
  assert.deepEqual(await changes(() => drag('circle', 6, 8)), [0, 0, 1, 1]);
  assert.deepEqual(await changes(() => box.press('ArrowLeft')), [-1, 0, 0, 0]);
  assert.deepEqual(await changes(() => box.press('-')), [0, 0, -1, 0]);
  assert.deepEqual(await changes(() => box.press(',')), [0, 0, 0, -1]);
  await press(page, 'Use this crop');
  assert.deepEqual(await answers(page), both('Person 005'));
  assert.notEqual(await score(), before);

  await press(page, 'Adjust crop');
  await press(page, 'Remove a box');
  await press(page, 'Remove a box');
  await page.getByRole('dialog').getByRole('alert').getByText('No eye was found').waitFor();
  await page.keyboard.press('Escape');
  assert.equal(await page.locator(':focus').innerText(), 'Adjust crop');
});

test('a channel downloads as its own pixels, and a code as a drawing', async (t) => {
  const page = await openSite(t);
  const { data, width } = await preview(await downloaded(page, 'Download: Cartoon'));
  const cartoon = (await decompose(probeOf('002'))).channels.find(({ name }) => name === 'cartoon');
  assert.equal(width, cartoon.width);
  assert.ok(cartoon.values.every((value, at) => Math.abs(data[4 * at] - 255 * value) <= 1));
  assert.match(
    String(await downloaded(page.locator('.ren'), 'Download: Sparse code')),
    /^<svg[^]*<circle[^>]*fill="rgb/,
  );
});

test('a large photo gets both answers and its channels', async (t) => {
  const { width, height, data } = await preview(readFileSync(facePath('001', 'smiling')), { maxSide: 4096 });
  const side = 2200;
  const green = (x, y) => data[4 * (Math.floor((y * height) / side) * width + Math.floor((x * width) / side)) + 1];
  const pixels = Uint8Array.from({ length: side * side }, (_, index) => green(index % side, Math.floor(index / side)));
  const buffer = Buffer.concat([Buffer.from(`P5 ${side} ${side} 255\n`), pixels]);
  const page = await openSite(t);
  assert.deepEqual(await upload(page, { ...BLANK, buffer }), ['Person 001', 'Person 001']);
  await page.getByRole('img', { name: 'Texture channel' }).waitFor();
});
