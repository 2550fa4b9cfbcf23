import assert from 'node:assert/strict';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { facePath, root } from '../../wasm/tests/samples.ts';
import { host } from './host.ts';

const PATIENCE = 120_000;

test('in Firefox the demo answers, and a kept gallery recognises its person offline', async (t) => {
  const server = await host(root);
  t.after(server.close);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH,
    timeout: PATIENCE,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));

  const find = (xpath) => page.waitForSelector(`xpath/${xpath}`);
  const see = (text) => find(`//*[text()[contains(., "${text}")]]`);
  const press = async (text) => (await find(`//*[self::a or self::button][. = "${text}"][not(@disabled)]`)).click();
  const choose = async (label, file) => (await find(`//label[. = "${label}"]/input[not(@disabled)]`)).uploadFile(file);

  await page.goto(`${server.origin}/web/dist/`);
  await find('//section[contains(@class, "tssr")]//strong[. = "Person 002"]');
  await press('Try it');
  await choose('Add photos', facePath('004', 'neutral'));
  await press('Enrol');
  await press('Keep it on this device');
  await see('Saved on this device.');
  await see('Ready to work offline.');

  server.close();
  // The driver loses track of a navigation that a service worker answers.
  await page.evaluate(() => {
    document.body.id = 'stale';
    setTimeout(() => location.reload());
  });
  await find('//body[not(@id)]');
  await choose('Identify a photo', facePath('004'));
  const answer = await page.waitForSelector('.outcome .headline');
  assert.equal(await answer.evaluate(({ textContent }) => textContent), 'Guest 1');
  assert.deepEqual(errors, []);
});
