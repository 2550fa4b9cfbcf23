import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after } from 'node:test';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { root } from '../../wasm/tests/samples.ts';

// A plain static host with no special headers. Serving the whole checkout puts the site at a subpath.
const server = createServer(sirv(root, { dev: true })).listen(0, '127.0.0.1');
await once(server, 'listening');
export const origin = `http://127.0.0.1:${server.address().port}`;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
after(async () => {
  await browser.close();
  server.close();
});

/** Opens a page. When the test ends, it must have made only same-origin GET requests and logged no error. */
export async function visit(t, address, options = {}) {
  const context = await browser.newContext(options);
  const requests = [];
  const errors = [];
  context.on('request', (request) => requests.push(`${request.method()} ${new URL(request.url()).origin}`));
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('weberror', (error) => errors.push(error.error()));
  t.after(async () => {
    await context.close();
    assert.deepEqual([...new Set(requests)], [`GET ${origin}`]);
    assert.deepEqual(errors, []);
  });
  const page = await context.newPage();
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(origin + address);
  return page;
}

export async function openSite(t, options = {}) {
  const page = await visit(t, '/web/dist/', options);
  await answers(page);
  return page;
}

/** Waits until nothing is being worked out, and returns the names that REN and TSSR give. */
export async function answers(page) {
  await page.waitForFunction(
    () => document.querySelectorAll('.headline').length === 2 && !document.querySelector('[aria-busy=true]'),
  );
  return page.locator('.headline strong').allTextContents();
}

export async function upload(page, file) {
  await page.getByLabel('Choose an image').setInputFiles(file);
  return answers(page);
}

export async function useOwnGallery(page) {
  await page.getByRole('radio', { name: 'Your gallery' }).check();
}

export async function enrol(page, name, files) {
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Add photos').setInputFiles(files);
  await page.getByRole('status').getByText(`of ${name}.`).waitFor();
}

export async function downloadGallery(page, file) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download gallery' }).click();
  await (await download).saveAs(file);
}
