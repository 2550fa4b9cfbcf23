// Each lesson in Chromium, from a cold start on a local server: to its first picture, and from a slider to the redraw.
import path from 'node:path';
import { chromium, type Locator } from 'playwright-core';
import { preview } from 'vite';
import { drawn, filledIn } from '../web/tests/lessons.ts';

const SLIDERS = {
  sparse: ['Data x₂', 'Strength λ'],
  spikes: ['Measurements m'],
  reweighting: ['Strength τ₁', 'Twins’ correlation'],
  race: ['Iteration', 'Spikes K'],
  channels: ['Iteration', 'Texture’s price λ', 'Brightness'],
  name: ['Atoms', 'Shift'],
  stages: ['ALB iteration'],
  strangers: ['Threshold, robust'],
};
const MOVES = 9;

/** The milliseconds from a move to the frame that shows its result. */
function move(slider: Locator, by: number): Promise<number> {
  return slider.evaluate(async (input: HTMLInputElement, by) => {
    const start = performance.now();
    input.valueAsNumber += by;
    input.dispatchEvent(new Event('input'));
    do await new Promise(requestAnimationFrame);
    while (document.querySelector('[aria-busy=true]'));
    return performance.now() - start;
  }, by);
}

const server = await preview({ root: path.resolve(import.meta.dirname, '../web'), preview: { port: 0 } });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
console.log(`Milliseconds. A slider's is the median of ${MOVES} moves, and includes the wait for a frame.`);
const rows = [];
for (const [lesson, names] of Object.entries(SLIDERS)) {
  const page = await browser.newPage({ serviceWorkers: 'block', viewport: { width: 1440, height: 900 } });
  const now = async () => Math.round(await page.evaluate(() => performance.now()));
  await page.goto(`${server.resolvedUrls?.local[0] ?? ''}#/lab/${lesson}`, { waitUntil: 'commit' });
  await drawn(page);
  const firstPicture = await now();
  await filledIn(page);
  const complete = await now();

  const sliders = [];
  for (const name of names) {
    const slider = page.getByRole('slider', { name, exact: true }).first();
    const times = [];
    for (let count = 0; count < MOVES; count++) times.push(await move(slider, count % 2 ? 1 : -1));
    sliders.push(`${name} ${times.sort((one, other) => one - other)[MOVES >> 1]?.toFixed(0) ?? ''}`);
  }
  rows.push({ lesson, firstPicture, complete, sliders: sliders.join('; ') });
  await page.close();
}
console.table(rows);
await browser.close();
await server.close();
