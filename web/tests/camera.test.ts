import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { facePath, pairPath, probePath, root } from '../../wasm/tests/samples.ts';
import { answers, choose, enrol, expectPeople, goTo, keep, openTab, origin, press, SITE, launch } from './browser.ts';
import { enrolLive, identifyLive, sitDown, WITH_CAMERA } from './camera.ts';
import { host, scratchFolder } from './host.ts';

test('two friends enrol and are recognised, a third is unknown, and it is all there tomorrow, offline', async (t) => {
  const server = await host(root);
  t.after(server.close);
  const profile = scratchFolder();
  const today = await launch(t, WITH_CAMERA, server.origin, profile);
  let page = await openTab(today, server.origin + SITE);
  await page.getByRole('link', { name: 'Try it with your own face' }).click();
  await enrolLive(page, '001', facePath('001', 'neutral'));
  await enrolLive(page, '004', facePath('004', 'neutral'));
  assert.equal(await identifyLive(page, facePath('001')), '001');
  assert.equal(await identifyLive(page, facePath('004')), '004');
  assert.equal(await identifyLive(page, facePath('022')), 'Unknown');
  await keep(page);
  await page.getByText('Ready to work offline.').waitFor();
  await today.close();
  server.close();

  const files = ['', ...readdirSync(path.join(root, SITE), { recursive: true })].map((file) => `GET ${SITE}${file}`);
  const others = server.log.filter(({ method, url }) => !files.includes(`${method} ${url}`));
  assert.deepEqual(others, []);

  page = await openTab(
    await launch(t, { ...WITH_CAMERA, offline: true }, server.origin, profile),
    server.origin + SITE,
  );
  assert.deepEqual(await answers(page), ['Person 002', 'Person 002']);
  await goTo(page, 'Gallery');
  await page.reload();
  await expectPeople(page, ['001', '004']);
  await goTo(page, 'Try it');
  assert.equal(await identifyLive(page, facePath('004')), '004');
});

test('an attempt is one decision over three frames of one face, and is not repeated', async (t) => {
  const context = await launch(t, WITH_CAMERA);
  await context.addInitScript(() => {
    window.decisions = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (request.name?.startsWith('identify')) window.decisions.push(request.args[1].length);
      post.call(this, request);
    };
  });
  const page = await openTab(context, `${origin}${SITE}#/try`);
  await enrol(page, '004', facePath('004', 'neutral'));

  for (const [file, hint] of [
    [pairPath, 'Several faces are in view'],
    [probePath('004'), 'No face in view'],
  ]) {
    await sitDown(page, file);
    await press(page, 'Identify with the camera');
    await page.getByText(hint).waitFor();
    await press(page, 'Cancel');
  }
  assert.equal(await identifyLive(page, facePath('022')), 'Unknown');

  // Somebody who sits quite still is told that their shots add nothing.
  await sitDown(page, facePath('022'), 0);
  await press(page, 'Enrol with the camera');
  await page.locator('.guidance').getByText('already enrolled').waitFor();
  const stream = await page.locator('video').evaluateHandle((video) => video.srcObject);
  await goTo(page, 'Gallery');
  await page.waitForFunction((stream) => !stream.active, stream);
  assert.deepEqual(await page.evaluate(() => window.decisions), [3]);
});

const insecure = origin.replace('127.0.0.1', 'plain.test');
for (const [cause, options, from, explanation] of [
  [
    'a refused permission',
    { args: ['--use-fake-device-for-media-stream', '--deny-permission-prompts'] },
    origin,
    /blocked/,
  ],
  [
    'no camera',
    { args: ['--use-fake-device-for-media-stream=device-count=0'], permissions: ['camera'] },
    origin,
    /No camera/,
  ],
  [
    'an insecure origin',
    { args: ['--host-resolver-rules=MAP plain.test 127.0.0.1', '--no-proxy-server'] },
    insecure,
    /HTTPS/,
  ],
]) {
  test(`${cause} is explained, and photos still work`, async (t) => {
    const page = await openTab(await launch(t, options, from), `${from}${SITE}#/try`);
    await press(page, 'Enrol with the camera');
    assert.match(await page.getByRole('alert').innerText(), explanation);
    await enrol(page, '004', facePath('004', 'neutral'));
    await keep(page);
    await choose(page, 'Identify a photo', pairPath);
    await page.locator('.outcome .headline').first().waitFor();
    assert.deepEqual(await page.locator('.outcome .headline').allTextContents(), ['004', 'Unknown']);
  });
}
