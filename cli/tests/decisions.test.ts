import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { probe, samples, workspace } from './sparseye.ts';

const { run, attempt, json, file } = workspace({ 'bad.jpg': 'not an image' });
await run('enroll', 'g', `${samples}/enrolled`);
const strangers = `${samples}/strangers`;

test('verify tells accepted, not accepted and an error apart by its exit status', async () => {
  const accepted = await attempt('verify', 'g', '002', probe('002'));
  assert.deepEqual([accepted.exitCode, accepted.stdout.split(':')[0]], [0, 'Accepted as 002']);
  const refused = await attempt('verify', 'g', '003', probe('002'), '--json');
  assert.deepEqual([refused.exitCode, JSON.parse(refused.stdout).accepted], [3, false]);
  const absent = await attempt('verify', 'g', 'nobody', probe('002'));
  assert.deepEqual([absent.exitCode, absent.stdout], [1, '']);
  const broken = await attempt('verify', 'g', '002', probe('002'), 'bad.jpg', '--json');
  assert.deepEqual([broken.exitCode, JSON.parse(broken.stdout).accepted], [1, false]);
  assert.match(broken.stderr, /bad\.jpg/);
});

test('--together gives one decision, with the score that verify gives', async () => {
  const results = await json('identify', 'g', `${samples}/probes/002`, '--together');
  assert.deepEqual([results.length, results[0].label, results[0].paths.length], [1, '002', 2]);
  const [verified] = await json('verify', 'g', '002', `${samples}/probes/002`);
  assert.equal(verified.score, results[0].candidates[0].score);
  assert.match((await run('identify', 'g', `${samples}/probes/002`, '--together')).stdout, /^2 images: 002/);
});

test('--together decides on the images that it can read, and fails', async () => {
  const some = await attempt('identify', 'g', 'bad.jpg', probe('002'), '--together', '--json');
  const { label, errors } = JSON.parse(some.stdout);
  assert.deepEqual([some.exitCode, label, errors[0].path], [1, '002', 'bad.jpg']);
  const none = await attempt('identify', 'g', 'bad.jpg', '--together', '--json');
  assert.deepEqual([none.exitCode, JSON.parse(none.stdout).label], [1, undefined]);
});

test('calibrate keeps its strangers to the rate, until it is reset', async () => {
  const before = await json('identify', 'g', probe('002'));
  const [calibration] = await json('calibrate', 'g', '--strangers', strangers, '--rate', '0.1');
  assert.deepEqual([calibration.strangers, calibration.enoughStrangers], [48, true]);
  const results = await json('identify', 'g', strangers);
  assert.equal(results[0].threshold, calibration.thresholds.ren);
  assert.ok(results.filter((result) => result.label).length <= 4);
  assert.deepEqual((await json('list', 'g'))[0].calibration, calibration);
  assert.match((await run('list', 'g')).stdout, /Calibrated for 10 % false accepts on 48 images/);

  await run('calibrate', 'g', '--reset');
  assert.equal((await json('list', 'g'))[0].calibration, null);
  assert.deepEqual(await json('identify', 'g', probe('002')), before);
});

test('calibrate says when there are too few strangers', async () => {
  assert.match((await run('calibrate', 'g', '--strangers', strangers)).stdout, /too few .* at least 99 images/);
});

test('a calibration that cannot be right leaves the gallery alone', async () => {
  const before = readFileSync(file('g'));
  for (const [options, message] of [
    [[`${samples}/probes`], /"001" is enrolled/],
    [[strangers, '--rate', '1'], /at most 0.5/],
    [['bad.jpg'], /bad\.jpg/],
  ]) {
    const result = await attempt('calibrate', 'g', '--strangers', ...options);
    assert.equal(result.exitCode, 1);
    assert.match(result.stderr, message);
  }
  assert.deepEqual(readFileSync(file('g')), before);
});
