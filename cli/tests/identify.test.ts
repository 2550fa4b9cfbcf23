import assert from 'node:assert/strict';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { jsonLines, probe, samples, workspace } from './sparseye.ts';

const { run, attempt, json, file } = workspace({ 'bad.jpg': 'not an image' });
await run('enroll', 'g', `${samples}/enrolled`, '--preset', 'paper');

for (const method of ['ren', 'tssr']) {
  test(`${method} names the sample probes`, async () => {
    const results = await json('identify', 'g', `${samples}/probes`, '--method', method);
    assert.equal(results.length, 40);
    const right = results.filter((result) => result.label === result.path.split('/').at(-2));
    assert.ok(right.length >= 34, `${right.length} of 40`);
    for (const { candidates } of results) {
      const scores = candidates.map((candidate) => candidate.score);
      assert.deepEqual(
        scores,
        scores.toSorted((a, b) => b - a),
      );
    }
  });
}

test('text names the person, then the candidates', async () => {
  const { stdout } = await run('identify', 'g', probe('002'), '--top', '2');
  assert.match(stdout, /front\.jpg: 002\n +score .* 002\n +score .*$/);
});

test('--details adds the codes', async () => {
  const [plain] = await json('identify', 'g', probe('002'));
  const [detailed] = await json('identify', 'g', probe('002'), '--details');
  assert.equal(plain.channels[0].details, undefined);
  assert.ok(detailed.channels[0].details.coefficients.length > 0);
});

test('threads change neither the order nor the scores', async () => {
  const identify = (threads) => json('identify', 'g', `${samples}/probes`, '--threads', threads);
  assert.deepEqual(await identify('5'), await identify('1'));
});

test('an unreadable image takes its place in the output, and the rest go on', async () => {
  const result = await attempt('identify', 'g', probe('002'), 'bad.jpg', 'absent.jpg', probe('003'), '--json');
  assert.equal(result.exitCode, 1);
  const [first, bad, absent, last] = jsonLines(result.stdout);
  assert.deepEqual([first.label, last.label], ['002', '003']);
  assert.deepEqual([bad.path, Object.keys(bad)], ['bad.jpg', ['path', 'error']]);
  assert.match(absent.error, /No such file/);
});

test('a file name that is not UTF-8 still gives JSON', { skip: process.platform !== 'linux' }, async () => {
  mkdirSync(file('latin'));
  copyFileSync(probe('002'), Buffer.concat([Buffer.from(file('latin')), Buffer.from('/caf\xe9.jpg', 'latin1')]));
  const [result] = await json('identify', 'g', 'latin');
  assert.deepEqual([result.path, result.label], ['latin/caf\ufffd.jpg', '002']);
});

test('--preset answers as a gallery made with it would, and leaves the file alone', async () => {
  const before = readFileSync(file('g'));
  await run('enroll', 'rgb', `${samples}/enrolled`, '--preset', 'paper', '--space', 'rgb');
  const [changed] = await json('identify', 'g', probe('002'), '--space', 'rgb');
  assert.deepEqual([changed], await json('identify', 'rgb', probe('002')));
  assert.deepEqual(
    changed.channels.map((vote) => vote.channel),
    ['red', 'green', 'blue'],
  );
  const [pixels] = await json('identify', 'g', probe('002'), '--preset', 'pixels', '--components', '40');
  assert.equal(pixels.channels.length, 1);
  assert.deepEqual(readFileSync(file('g')), before);
});

test('a bad option is reported once, not for every image', async () => {
  for (const [options, message] of [
    [['--l1', '-1'], /l1 is -1/],
    [['--method', 'tssr', '--rounds', '2'], /rounds/],
    [['--space', 'cmyk'], /cmyk/],
    [['--preset', 'pixels', '--space', 'rgb'], /space/],
    [['--top', '-1'], /top/],
  ]) {
    const result = await attempt('identify', 'g', `${samples}/probes`, '--json', ...options);
    assert.deepEqual([result.exitCode, result.stdout, result.stderr.split('\n').length], [1, '', 1]);
    assert.match(result.stderr, message);
  }
});
