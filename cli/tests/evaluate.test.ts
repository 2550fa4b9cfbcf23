import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { probe, samples, workspace } from './sparseye.ts';

const { run, attempt, json, file } = workspace({
  'flat.pgm': `P5 64 64 255\n${'A'.repeat(64 * 64)}`,
  'flat.csv': `path,label\n${probe('002')},002\nflat.pgm,003`,
  'scores.csv': `path,label\n${probe('002')},002\nabsent.jpg,003`,
});
const people = `${samples}/enrolled`;
const given = ['--gallery', people, '--probes', `${samples}/probes`, '--strangers', `${samples}/strangers`];
const quick = ['--preset', 'pixels', '--size', '12x11'];

test('given lists measure what enroll and identify do', async () => {
  const [result] = await json('evaluate', ...given, '--method', 'tssr');
  await run('enroll', 'g', people);
  const answers = (folder) => json('identify', 'g', `${samples}/${folder}`, '--method', 'tssr');
  const named = (await answers('probes')).filter(({ path, label }) => label === path.split('/').at(-2));
  const accepted = (await answers('strangers')).filter(({ label }) => label);
  assert.deepEqual([result.protocol, result.probes, result.strangers], ['given', 40, 48]);
  assert.equal(result.identification.identified.value, named.length / 40);
  assert.equal(result.openSet.falseAccepts.value, accepted.length / 48);
});

test('--report writes a page that needs nothing else, and a row for each probe', async () => {
  const { stdout } = await run('evaluate', ...given, ...quick, '--report', 'out/run');
  assert.match(stdout, /Rank-1 +\d+\.\d % +\(\d+\.\d to \d+\.\d\)/);
  assert.match(stdout, /only 48 images of strangers/);
  const page = readFileSync(file('out/run/report.html'), 'utf8');
  assert.equal(page.match(/<svg/g).length, 6);
  assert.match(page, /<img src="data:image\/jpeg/);
  assert.doesNotMatch(page, /<script|href=|src="(?!data:)/);
  assert.equal(readFileSync(file('out/run/scores.csv'), 'utf8').trim().split('\n').length, 1 + 88);
});

test('leave-one-out probes with every image once', async () => {
  const [result] = await json('evaluate', people, '--leave-one-out', ...quick);
  assert.deepEqual([result.folds, result.probes, result.openSet], [10, 200, null]);
});

test('random splits depend on the seed, and not on the threads', async () => {
  const evaluate = async (...options) =>
    (await json('evaluate', people, '--train-per-class', '3', '--repeats', '2', ...quick, ...options))[0];
  const result = await evaluate('--seed', '7', '--threads', '1');
  assert.deepEqual([result.folds, result.probes], [2, 280]);
  assert.deepEqual(await evaluate('--seed', '7', '--threads', '4'), result);
  assert.notDeepEqual((await evaluate('--seed', '8')).verification.roc, result.verification.roc);
});

test('a refused probe is listed and counts as a miss; only an unreadable one fails the command', async () => {
  for (const [list, exitCode, code] of [
    ['flat.csv', 0, 'unusable-image'],
    ['scores.csv', 1, 'unreadable-image'],
  ]) {
    const result = await attempt('evaluate', '--gallery', people, '--probes', list, ...quick, '--json');
    const { refusals, identification } = JSON.parse(result.stdout);
    assert.deepEqual([result.exitCode, refusals[0].code, identification.cmc.at(-1)], [exitCode, code, 0.5]);
    assert.ok(result.stderr.includes(refusals[0].image));
  }
});

test('a mistake stops the run before it starts', async () => {
  for (const [options, message] of [
    [['--gallery', people, '--probes', probe('002')], /has no label/],
    [['--gallery', people], /no image to probe/],
    [['--gallery', people, '--probes', 'scores.csv', '--report', '.'], /overwrite/],
    [[...given, '--repeats', '2'], /repeats/],
    [[people, '--train-per-class', '10'], /more than 10 images/],
  ]) {
    const result = await attempt('evaluate', ...options);
    assert.deepEqual([result.exitCode, result.stdout], [1, '']);
    assert.match(result.stderr, message);
  }
});
