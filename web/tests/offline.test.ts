import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { facePath, root } from '../../wasm/tests/samples.ts';
import { answers, enrol, expectPeople, goTo, keep, openTab, press, SITE, launch } from './browser.ts';
import { host, scratchFolder } from './host.ts';

async function firstVisit(t, folder, address) {
  const server = await host(folder);
  t.after(server.close);
  const context = await launch(t, {}, server.origin);
  await context.addInitScript(() => {
    if (!isSecureContext) return; // The blank tab that the browser starts with.
    const register = ServiceWorkerContainer.prototype.register;
    ServiceWorkerContainer.prototype.register = function (...args) {
      window.answersAtRegistration = document.querySelectorAll('.headline').length;
      return register.apply(this, args);
    };
  });
  const page = await openTab(context, server.origin + address);
  await answers(page);
  await page.getByText('Ready to work offline.').waitFor();
  return { page, log: server.log };
}

test('the first result takes at most 6 MB, and the offline copy comes after it without a second download', async (t) => {
  const { page, log } = await firstVisit(t, root, SITE);
  assert.equal(await page.evaluate(() => window.answersAtRegistration), 2);
  const sum = (entries) => entries.reduce((total, { bytes }) => total + bytes, 0);
  const first = sum(
    log.slice(
      0,
      log.findIndex(({ url }) => url.endsWith('/sw.js')),
    ),
  );
  t.diagnostic(`${first} bytes for the first result, and ${sum(log)} in all`);
  assert.ok(first > 1e6 && first <= 6e6);
  const sent = log.filter(({ url, bytes }) => url.includes('/assets/') && bytes > 0).map(({ url }) => url);
  assert.deepEqual(
    sent.filter((url, index) => sent.indexOf(url) !== index),
    [],
  );

  const session = await page.context().newCDPSession(page);
  assert.deepEqual((await session.send('Page.getInstallabilityErrors')).installabilityErrors, []);
  const notice = await page
    .getByRole('link', { name: 'Licences' })
    .evaluate(async ({ href }) => (await fetch(href)).text());
  assert.ok(notice.startsWith(readFileSync(path.join(root, 'wasm/dist/NOTICE.txt'), 'utf8')));
  assert.match(notice, /newsreader =+[^]*Open Font License[^]*= preact =/);
});

test('a new version waits until the user takes it, and keeps their gallery', async (t) => {
  const site = scratchFolder();
  cpSync(path.join(root, SITE), site, { recursive: true });
  const { page } = await firstVisit(t, site, '/');
  await goTo(page, 'Gallery');
  await enrol(page, '001', facePath('001'));
  await keep(page);

  const edit = (file, from, to) =>
    writeFileSync(path.join(site, file), readFileSync(path.join(site, file), 'utf8').replace(from, to));
  edit('index.html', '<body>', '<body id="newer">');
  edit('sw.js', /(?<=index\.html",revision:")/, 'newer');
  await page.reload();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await page.getByText('A new version').waitFor();
  assert.equal(await page.locator('#newer').count(), 0);
  await press(page, 'Reload and update');
  await page.locator('#newer').waitFor();
  await expectPeople(page, ['001']);
});
