import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { crc32, deflateSync } from 'node:zlib';
import { execa } from 'execa';
import { enrolled, probe, program, samples, workspace } from './sparseye.ts';

/** Runs the command with 200 MB of memory and 5 seconds of a processor. */
const capped = (cwd, ...args) =>
  execa('sh', ['-c', 'ulimit -v 200000; ulimit -t 5; exec "$@"', 'sh', program, ...args], { cwd, reject: false });

function png(side, rows) {
  const number = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (name, ...parts) => {
    const body = Buffer.concat([Buffer.from(name), ...parts]);
    return Buffer.concat([number(body.length - 4), body, number(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', number(side), number(side), Buffer.of(8, 0, 0, 0, 0)),
    chunk('IDAT', deflateSync(rows, { level: 1 })),
    chunk('IEND'),
  ]);
}

test('input past a limit is refused under a cap on memory and time', async () => {
  const { folder, file } = workspace({
    'wide.png': png(20_000, Buffer.alloc(100)),
    'swollen.png': png(8, Buffer.alloc(2 ** 27)),
    'crowd.csv': `path,label\n${'a.jpg,ada\n'.repeat(100_001)}`,
    'long.csv': `path,label\n${probe('001')},${'é'.repeat(1e6)}\n`,
  });
  for (const [name, mebibytes] of Object.entries({ 'big.jpg': 513, 'big.csv': 257, 'big.gallery': 8193 })) {
    fs.writeFileSync(file(name), '');
    fs.truncateSync(file(name), mebibytes * 2 ** 20);
  }
  for (const [args, message] of [
    [['g', 'wide.png', '--label', 'ada'], /limit is 120 megapixels/],
    [['g', 'swollen.png', '--label', 'ada'], /PNG file cannot be decoded/],
    [['g', 'big.jpg', '--label', 'ada'], /limit of 512 MiB/],
    [['g', 'big.csv'], /limit of 256 MiB/],
    [['g', 'crowd.csv'], /100001 images.*limit is 100000/],
    [['g', 'long.csv'], /2000000 bytes, but the limit is 256/],
    [['big.gallery', probe('001'), '--label', 'ada'], /limit of 8192 MiB/],
  ]) {
    const result = await capped(folder, 'enroll', ...args, '--threads', '1');
    assert.equal(result.exitCode, 1);
    assert.match(result.stderr, message);
  }
  assert.ok(!fs.existsSync(file('g')));
});

test('an image too large for the memory fails alone', async () => {
  const { folder, labels } = workspace({ 'large.png': png(10_000, Buffer.alloc(10_001 * 10_000)) });
  const result = await capped(folder, 'enroll', 'g', 'large.png', probe('001'), '--label', 'ada', '--threads', '1');
  assert.match(result.stderr, /large\.png: .*memory/);
  assert.deepEqual(await labels(), ['ada']);
});

test('a kill during the write leaves the old gallery or the new', async () => {
  const { run, attempt, file, folder } = workspace();
  await run('enroll', 'g', `${samples}/enrolled`, '--preset', 'pixels', '--size', '64x64');
  const before = fs.readFileSync(file('g'));
  await run('remove', 'g', '001');
  const after = fs.readFileSync(file('g'));

  for (const share of [0, 0.01, 0.5, 1]) {
    fs.writeFileSync(file('g'), before);
    fs.rmSync(file('.g.sparseye-draft'), { force: true });
    const removal = attempt('remove', 'g', '001');
    const written = () => fs.statSync(file('.g.sparseye-draft'), { throwIfNoEntry: false })?.size ?? -1;
    while (removal.exitCode === null && written() < share * after.length) await setImmediate();
    removal.kill('SIGKILL');
    await removal;
    assert.ok([before, after].some((whole) => whole.equals(fs.readFileSync(file('g')))));
  }
  await run('remove', 'g', '002');
  assert.deepEqual(fs.readdirSync(folder), ['g']);
});

test('a truncated, altered or newer gallery is refused and left untouched', async () => {
  const { run, attempt, file, folder } = workspace();
  await run('enroll', 'g', probe('001'), '--label', 'ada');
  const sound = fs.readFileSync(file('g'));
  for (const [bytes, message] of [
    [Buffer.alloc(0), /empty/],
    [sound.subarray(0, -1), /cut short/],
    [Buffer.from(sound.with(900, sound[900] ^ 1)), /altered/],
    [Buffer.from(sound.with(8, 2)), /update Sparseye/],
  ]) {
    fs.writeFileSync(file('g'), bytes);
    for (const args of [
      ['enroll', 'g', probe('002'), '--label', 'bob'],
      ['remove', 'g', 'ada'],
    ]) {
      assert.match((await attempt(...args)).stderr, message);
    }
    assert.deepEqual(fs.readFileSync(file('g')), bytes);
    assert.deepEqual(fs.readdirSync(folder), ['g']);
  }
});

test('a draft that was lying about is never written to', async () => {
  const { run, attempt, file } = workspace({ notes: 'my notes' });
  fs.linkSync(file('notes'), file('.g.sparseye-draft'));
  await run('enroll', 'g', probe('001'), '--label', 'ada');
  assert.equal(fs.statSync(file('g')).mode & 0o777, 0o600);
  fs.symlinkSync('notes', file('.g.sparseye-draft'));
  assert.match((await attempt('remove', 'g', 'ada')).stderr, /cannot take over .*draft/);
  assert.equal(fs.readFileSync(file('notes'), 'utf8'), 'my notes');
});

test('a link to a gallery that is yet to be made stays a link', async () => {
  const { run, file, labels } = workspace();
  fs.symlinkSync('g', file('link'));
  await run('enroll', 'link', probe('001'), '--label', 'ada');
  assert.deepEqual(await labels(), ['ada']);
});

test('a change by root leaves the gallery its owner’s', { skip: process.getuid() !== 0 }, async () => {
  const { run, file } = workspace();
  await run('enroll', 'g', probe('001'), '--label', 'ada');
  fs.chownSync(file('g'), 1234, 1234);
  await run('rename', 'g', 'ada', 'eve');
  assert.equal(fs.statSync(file('g')).uid, 1234);
});

test('labels and paths stay text on a terminal', async () => {
  const name = 'a\x1b[2J\nb.jpg';
  const { run, attempt } = workspace({ [name]: { from: probe('001') }, [`bad ${name}`]: 'no image' });
  await run('enroll', 'g', name, '--label', 'ada\x9b2J');
  const { stdout, stderr } = await attempt('identify', 'g', '.');
  assert.match(stdout, /^\.\/a\\x1b\[2J\\x0ab\.jpg: ada\\x9b2J\n/);
  assert.doesNotMatch(stdout + stderr + (await run('list', 'g')).stdout, /(?!\n)\p{Cc}/u);
});

test('labels stay text in a report, and name no file', async () => {
  const people = { '001': '=1+1', '002': '../../up', '003': '<script>alert(1)</script>' };
  const rows = Object.entries(people).flatMap(([person, label]) =>
    [probe(person), enrolled(person, 'neutral-front')].map((image) => `${image},${label}\n`),
  );
  const { attempt, file, folder } = workspace({ 'list.csv': `path,label\n${rows.join('')}<b>.jpg,<i>\n` });
  await attempt('evaluate', '--gallery', 'list.csv', '--probes', 'list.csv', '--report', 'a/b');
  assert.deepEqual(fs.readdirSync(folder, { recursive: true }).sort(), [
    'a',
    'a/b',
    'a/b/report.html',
    'a/b/scores.csv',
    'list.csv',
  ]);
  const report = fs.readFileSync(file('a/b/report.html'), 'utf8');
  assert.ok(/&[#\w]+;i&/.test(report) && !/<script|<i>|<b>\.jpg/.test(report));
  const scores = fs.readFileSync(file('a/b/scores.csv'), 'utf8');
  assert.match(scores, /"'=1\+1"/);
  assert.doesNotMatch(scores, /,"?=/);
});
