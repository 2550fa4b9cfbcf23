import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after } from 'node:test';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { root } from '../../wasm/tests/samples.ts';
import { host, scratchFolder } from './host.ts';

// Serving the whole checkout puts the site at a subpath.
const server = await host(root);
export const { origin } = server;
export const SITE = '/web/dist/';
const executablePath = process.env.CHROMIUM_PATH;

let browser;
after(async () => {
  await browser?.close();
  server.close();
});

/** Closes the context when the test ends. It must have made only plain GET requests to `from`, and logged no error. */
function watch(t, context, from = origin) {
  const requests = [];
  const errors = [];
  context.setDefaultTimeout(120_000); // The machine may be busy.
  context.on('request', (request) => {
    const { origin, search } = new URL(request.url());
    requests.push(`${request.method()} ${origin}${search}`);
  });
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('weberror', (error) => errors.push(error.error()));
  context.on('dialog', (dialog) => dialog.accept());
  t.after(async () => {
    await context.close();
    assert.deepEqual([...new Set(requests)], [`GET ${from}`]);
    assert.deepEqual(errors, []);
  });
  return context;
}

/** A browser of its own, with a profile on disk. */
export async function launch(t, options, from = origin, profile = scratchFolder()) {
  return watch(t, await chromium.launchPersistentContext(profile, { executablePath, ...options }), from);
}

export async function openTab(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export async function visit(t, address, options = {}) {
  browser ??= await chromium.launch({ executablePath });
  return openTab(watch(t, await browser.newContext(options)), origin + address);
}

export async function openSite(t, options = {}) {
  const page = await visit(t, SITE, options);
  await answers(page);
  return page;
}

export async function goTo(page, screen) {
  await page.getByRole('navigation').getByRole('link', { name: screen }).click();
  await page.locator('nav [aria-current]').getByText(screen).waitFor();
}

export function press(page, name) {
  return page.getByRole('button', { name, exact: true }).click();
}

/** Playwright would give files even to a control that is disabled. */
export async function choose(page, label, files) {
  await page.getByLabel(label, { exact: true }).and(page.locator(':enabled')).setInputFiles(files);
}

/** Waits until nothing is being worked out, and returns the names that REN and TSSR give. */
export async function answers(page) {
  await page.waitForFunction(
    () => document.querySelectorAll('.verdict .headline').length === 2 && !document.querySelector('[aria-busy=true]'),
  );
  return page.locator('.headline strong').allTextContents();
}

export async function upload(page, file) {
  await choose(page, 'Choose an image', file);
  return answers(page);
}

export async function offer(page, name, files) {
  await page.getByLabel(/^Name/).fill(name);
  await choose(page, 'Add photos', files);
}

/** One file goes by way of the crop editor. */
export async function enrol(page, name, files) {
  await offer(page, name, files);
  if (!Array.isArray(files)) await press(page, 'Enrol');
  await page.locator('.last-change').getByText(`of ${name}.`).waitFor();
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
}

/** Waits for the gallery screen to list just these people. */
export async function expectPeople(page, names) {
  const listed = (expected) =>
    document.querySelector('.shelf') &&
    !document.body.innerText.includes('Opening your gallery') &&
    String([...document.querySelectorAll('.person h2')].map(({ textContent }) => textContent).sort()) === expected;
  await page.waitForFunction(listed, String(names.toSorted()));
}

export async function keep(page) {
  await press(page, 'Keep it on this device');
  await saved(page);
}

export function saved(page) {
  return page.getByText('Saved on this device.').waitFor();
}

export async function downloaded(within, button) {
  const page = within.page?.() ?? within;
  const [download] = await Promise.all([page.waitForEvent('download'), press(within, button)]);
  return readFileSync(await download.path());
}

export async function expectAccessible(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}
