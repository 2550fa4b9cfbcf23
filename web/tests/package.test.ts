// What the package does only in a browser, loaded as plain modules.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { MEMORY_CAP, SURVIVED } from '../../wasm/tests/exhaustion.js';
import { launch, openTab, origin, visit } from './browser.ts';

const BLANK = '/web/tests/blank.html';

/** Runs `script` in a page, with the package and a gallery of two people. */
async function inBrowser(t, script, context) {
  const page = await (context ? openTab(context, origin + BLANK) : visit(t, BLANK));
  const setting = await page.evaluateHandle(async () => {
    const sparseye = await import('/wasm/dist/index.js');
    const gallery = await sparseye.Gallery.create();
    const images = [];
    for (const label of ['001', '007']) {
      for (const view of ['neutral-front', 'neutral-turned-a', 'smiling-turned-a']) {
        images.push({ label, image: await (await fetch(`/samples/enrolled/${label}/left-${view}.jpg`)).blob() });
      }
    }
    await gallery.enrollAll(images);
    const img = Object.assign(new Image(), { src: '/samples/probes/007/left-smiling-front.jpg' });
    return { ...sparseye, gallery, images, img };
  });
  return setting.evaluate(script);
}

/** A browser, and for each worker that starts in it a promise of its end. */
async function watchWorkers(t) {
  const context = await launch(t, {});
  const ends = [];
  context.on('page', (page) => page.on('worker', (worker) => ends.push(once(worker, 'close'))));
  return { context, ends };
}

test('img, canvas, ImageData and video are all images', async (t) => {
  const labels = await inBrowser(t, async ({ gallery, img }) => {
    await img.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width: img.width, height: img.height });
    const context = canvas.getContext('2d');
    const video = Object.assign(document.createElement('video'), { muted: true, srcObject: canvas.captureStream() });
    context.drawImage(img, 0, 0);
    await video.play();
    const empty = document.createElement('video');
    const images = [img, canvas, context.getImageData(0, 0, img.width, img.height), video, empty];
    return Promise.all(
      images.map((image) =>
        gallery.identify(image).then(
          ({ candidates }) => candidates[0].label,
          ({ code }) => code,
        ),
      ),
    );
  });
  assert.deepEqual(labels, ['007', '007', '007', '007', 'unreadable-image']);
});

test('an abort cuts long work short, and loses no gallery', async (t) => {
  const outcome = await inBrowser(t, async ({ gallery, img, decompose, vectorUnit }) => {
    await vectorUnit();
    const signal = AbortSignal.timeout(100);
    const large = new ImageData(2000, 2000);
    const endless = decompose(large, { maxSide: 2000, tv: { iterations: 100_000 }, signal });
    const code = await endless.catch((error) => error.code);
    return [code, await vectorUnit(), (await gallery.identify(img)).candidates[0].label];
  });
  assert.deepEqual(outcome, ['aborted', 'simd128', '007']);
});

test('a gallery answers during its evaluation, and outlives an aborted one', async (t) => {
  const outcome = await inBrowser(t, async ({ gallery, img }) => {
    const controller = new AbortController();
    const started = Promise.withResolvers();
    const long = gallery.evaluate({ repeats: 1000, signal: controller.signal, onProgress: started.resolve });
    await started.promise;
    const meanwhile = await gallery.identify(img);
    controller.abort();
    const code = await long.catch((error) => error.code);
    return [meanwhile.candidates[0].label, code, (await gallery.evaluate()).probes];
  });
  assert.deepEqual(outcome, ['007', 'aborted', 6]);
});

test('progress and errors come back from the worker', async (t) => {
  const outcome = await inBrowser(t, async ({ gallery, solve, SparseyeError }) => {
    const seen = [];
    const identity = { rows: 2, columns: 2, data: [1, 0, 0, 1] };
    await solve(identity, identity, { onProgress: seen.push.bind(seen) });
    const error = await gallery.remove('nobody').catch((error) => error);
    return [seen.map(({ done }) => done), error instanceof SparseyeError, error.code];
  });
  assert.deepEqual(outcome, [[1, 2], true, 'not-found']);
});

test('several workers give what one gives, in the same order, and then end', async (t) => {
  const { context, ends } = await watchWorkers(t);
  const [one, several] = await inBrowser(
    t,
    async ({ Gallery, images }) => {
      const pair = await (await fetch('/web/samples/pair.jpg')).blob();
      const awkward = [pair, new Blob(['x']), images[0].image].map((image) => ({ label: 'other', image }));
      const entries = [...images, ...awkward, images[1]];
      const runs = [];
      for (const workers of [1, 3]) {
        const gallery = await Gallery.create();
        const enrolled = await gallery.enrollAll(entries, { workers });
        const answers = await gallery.identifyAll(
          entries.map(({ image }) => image),
          { workers },
        );
        const outcomes = [...enrolled, ...answers].map((outcome) => outcome.code ?? outcome);
        runs.push({ outcomes, file: String(await gallery.save()) });
      }
      return runs;
    },
    context,
  );
  assert.deepEqual(several, one);
  assert.deepEqual(one.outcomes.slice(6, 9), ['several-faces', 'unreadable-image', 'duplicate-photo']);
  assert.equal(ends.length, 1 + 3 + 3);
  await Promise.all(ends.slice(1));
});

test('a large file is read in a worker apart, which ends when it is idle', async (t) => {
  const { context, ends } = await watchWorkers(t);
  const [small, padded] = await inBrowser(
    t,
    async ({ gallery, img }) => {
      const file = await (await fetch(img.src)).blob();
      return [await gallery.identify(file), await gallery.identify(new Blob([file, new Uint8Array(150e6)]))];
    },
    context,
  );
  assert.deepEqual(padded, small);
  await ends[1];
  assert.equal(ends.length, 2);
});

test('after the worker runs out of memory, its gallery is whole and works', async (t) => {
  const outcome = await inBrowser(
    t,
    async (sparseye) => {
      const { exhaust } = await import('/wasm/tests/exhaustion.js');
      return exhaust(sparseye, sparseye.images, await (await fetch(sparseye.img.src)).blob());
    },
    await launch(t, { args: [`--js-flags=${MEMORY_CAP}`] }),
  );
  assert.deepEqual(outcome, SURVIVED);
});
