// The exercises of docs/lessons.md: each moves a control, and checks what theory predicts.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { press, SITE, visit } from './browser.ts';
import { drawn, filledIn, panel, readout, row, slide } from './lessons.ts';

async function open(t, lesson) {
  const page = await visit(t, `${SITE}#/lab/${lesson}`, { serviceWorkers: 'block' });
  await drawn(page);
  return page;
}

async function setUp(page, question = 0) {
  const address = page.url();
  await page.getByRole('link', { name: 'Set it up' }).nth(question).click();
  await page.waitForFunction((old) => location.href !== old && new Promise(requestAnimationFrame), address);
  await drawn(page);
}

test('1: the lasso subtracts λ and stops at zero, and ridge divides by 1 + λ', async (t) => {
  const page = await open(t, 'sparse');
  const answer = (name) => readout(panel(page, name), 'Answer');
  await setUp(page);
  await slide(page, 'Strength λ', 7);
  assert.equal(await answer('Lasso'), '(1.45, 0.05)');
  await slide(page, 'Strength λ', 1);
  assert.equal(await answer('Lasso'), '(1.40, 0)');
  assert.match(await answer('Ridge'), /\(1\.25, 0\.3[78]\)/);

  const plot = panel(page, 'Lasso').getByRole('application');
  await plot.press('ArrowUp');
  await drawn(page);
  assert.equal(await answer('Lasso'), '(1.40, 0.10)');
  const { x, y, width, height } = await plot.boundingBox();
  await plot.locator('.handle').hover();
  await page.mouse.down();
  await page.mouse.move(x - width, y + height);
  await page.mouse.up();
  await drawn(page);
  assert.equal(await answer('Lasso'), '(−2.40, −2.40)');
});

test('2: recovery is exact below the Donoho-Tanner curve, and fails above it', async (t) => {
  const page = await open(t, 'spikes');
  const method = (name) => row(panel(page, 'Mean squared error'), name);
  // The native tests expect the same digits of this seed.
  assert.deepEqual([(await method('Lasso')).Error, (await method('REN')).Error], ['2.2×10⁻³', '7.1×10⁻⁴']);

  await setUp(page);
  assert.equal((await method('Lasso')).Refitted, '0');
  assert.equal(await readout(page, 'Most spikes for ℓ₁, in theory'), '34');
  await slide(page, 'Spikes K', 50);
  assert.ok(Number((await method('Lasso')).Found) < 50);
  await slide(page, 'Measurements m', 32);
  assert.equal(await readout(page, 'Most spikes for ℓ₁, in theory'), '99');
  assert.equal((await method('REN')).Found, '60');
  await filledIn(page);
  assert.equal(await readout(page, 'Problems solved'), '3200 of 3200');
});

test('3: a weight is 1 / (|x| + 1), and the elastic net shares equally between identical twins', async (t) => {
  const page = await open(t, 'reweighting');
  assert.equal(await readout(page, 'Atom 4: coefficient'), '2.62');
  await press(page, 'Step');
  assert.equal(await readout(page, 'Atom 4: weight'), (1 / (2.62 + 1)).toFixed(2));
  assert.equal(await readout(page, 'Highest weight'), '1.00');

  await slide(page, 'Twins’ correlation', 1);
  const twins = (name) => Promise.all(['First twin', 'Second twin'].map((twin) => readout(panel(page, name), twin)));
  const [first, second] = await twins('The elastic net’s path');
  assert.ok(first === second && Number(first) > 0);
  assert.equal((await twins('The lasso’s path')).toSorted()[0], '0.00');
});

test('4: OMP takes K iterations, and every lasso solver ends on one minimum', async (t) => {
  const page = await open(t, 'race');
  const finish = (name) => row(panel(page, 'At the finish'), name);
  const greedWins = async () => Number((await finish('OMP')).Error) < Number((await finish('Active set')).Error);
  assert.ok(await greedWins());
  await slide(page, 'Spikes K', 4);
  assert.ok(!(await greedWins()));
  const [omp, ...lassos] = await Promise.all(['OMP', 'Active set', 'ISTA', 'FISTA', 'Interior point'].map(finish));
  assert.equal(omp.Iterations, '12');
  for (const { Objective } of lassos) assert.ok(Math.abs(Objective - lassos[0].Objective) < 1e-4);
  assert.ok(Number(omp.Objective) > Number(lassos[0].Objective));

  await panel(page, 'At the finish')
    .getByText(/\d [µm]s$/)
    .nth(4)
    .waitFor();
  const iteration = page.getByRole('slider', { name: 'Iteration' });
  await press(page, 'Reset');
  await press(page, 'Step');
  assert.equal(await iteration.getAttribute('aria-valuetext'), '2');
  await press(page, 'Play');
  await page.waitForFunction((slider) => slider.valueAsNumber > 3, await iteration.elementHandle());
  await press(page, 'Pause');
});

test('5: with K = 0 the edge map is 1, and half the light halves red but leaves the ratios', async (t) => {
  const page = await open(t, 'channels');
  assert.ok(Number(await readout(page, 'Lowest g')) < 0.5);
  await slide(page, 'Edge weight K', -10);
  assert.equal(await readout(page, 'Lowest g'), '1.00');

  await slide(page, 'Brightness', -4);
  const changes = () => Promise.all(['Red', 'Chroma red', 'Hue'].map((name) => readout(page, name)));
  assert.deepEqual(await changes(), ['50 %', '0 %', '0 %']);
  await slide(page, 'Blue to orange', -10);
  assert.ok((await changes()).every((change) => parseInt(change) > 10));
});

test('6: one atom has an SCI of 1 even for a stranger, and only robust survives a shift', async (t) => {
  const page = await open(t, 'name');
  const both = (title, name) =>
    Promise.all(['paper', 'robust'].map((preset) => readout(panel(page, `${title}, under ${preset}`), name)));
  await setUp(page);
  assert.deepEqual(await both('Residuals', 'SCI'), ['1.00', '1.00']);
  await slide(page, 'Atoms', 7);
  assert.ok((await both('Residuals', 'SCI')).every((sci) => Number(sci) < 0.5));

  await setUp(page, 1);
  const votes = () => page.locator('.ballots li').allInnerTexts();
  const before = await votes();
  await slide(page, 'Blue to orange', 10);
  const after = await votes();
  const sciOf = (vote) => Number(vote.match(/\d\.\d\d/));
  for (const channel of [2, 3, 4]) assert.ok(Math.abs(sciOf(after[channel]) - sciOf(before[channel])) < 0.025);
  await slide(page, 'Blue to orange', -10);
  await slide(page, 'Shift', 8);
  assert.ok(Number((await both('Scores', 'Best score'))[0]) < 0.1);
  assert.equal((await both('Scores', 'Answer'))[1], 'Person 007');

  await slide(page, 'Shift', -8);
  const painter = page.getByRole('application', { name: 'Paint over the eye' });
  for (const key of ['Space', 'Shift+ArrowLeft', 'Shift+ArrowDown']) await painter.press(key);
  await painter.click({ position: { x: 5, y: 5 } });
  await page.waitForURL(/covered=0\.44\.45\.54&/);
  await drawn(page);
  assert.notDeepEqual(await votes(), before);
});

test('7: for independent atoms Ω ends as the identity, and x equals z', async (t) => {
  const page = await open(t, 'stages');
  await setUp(page);
  assert.ok(Number(await readout(page, 'Mean of the diagonal')) < 0.8);
  await page.getByRole('radio', { name: 'Preconditioned' }).check();
  await drawn(page);
  const values = ['Mean of the diagonal', 'Non-zeros', 'x differs from z by'].map((name) => readout(page, name));
  assert.deepEqual(await Promise.all(values), ['1.00', '40', '0 %']);

  await page.getByRole('radio', { name: '30' }).check();
  await drawn(page);
  const welch = Math.sqrt((40 - 30) / (30 * (40 - 1)));
  assert.equal((await row(panel(page, 'Coherence and K'), 'The best of this shape'))['Coherence M'], welch.toFixed(3));
});

test('8: a threshold of 0 names every stranger, whatever the closed-set accuracy', async (t) => {
  const page = await open(t, 'strangers');
  await filledIn(page);
  const rates = async () =>
    Object.values(await row(panel(page, 'At these thresholds'), 'robust'))
      .slice(1)
      .map((rate) => parseInt(rate));
  const [closedSet, , falseAccepts] = await rates();
  assert.ok(falseAccepts < 5);

  await page.getByRole('slider', { name: 'Threshold, robust' }).press('Home');
  await drawn(page);
  const naming = await rates();
  assert.deepEqual(naming.slice(0, 3), [closedSet, closedSet, 100]);
  assert.ok(Math.abs(naming[3] - closedSet / 2) <= 1);

  const histogram = panel(page, 'Best scores, under robust').getByRole('application');
  await histogram.press('ArrowRight');
  await page.waitForURL(/robust=0\.1&/);
  const { width, height } = await histogram.boundingBox();
  await histogram.click({ position: { x: width - 5, y: height / 2 } });
  await drawn(page);
  assert.deepEqual(await rates(), [closedSet, 0, 0, 50]);
});
