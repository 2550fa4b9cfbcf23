import assert from 'node:assert/strict';
import { existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { execa } from 'execa';
import { enrolled, probe, program, samples, workspace } from './sparseye.ts';

async function adaAndBob(files = {}) {
  const space = workspace(files);
  await space.run('enroll', 'g', probe('001'), '--label', 'ada');
  await space.run('enroll', 'g', probe('002'), '--label', 'bob');
  return space;
}

test('a gallery is created, added to, listed, renamed and removed from', async () => {
  const { run, labels } = await adaAndBob();
  await run('enroll', 'g', enrolled('001'), '--label', 'ada');
  assert.match((await run('list', 'g')).stdout, /^2 people, 12 images.*\n +11 +ada\n +1 +bob$/);
  await run('rename', 'g', 'bob', 'Zoë 李');
  assert.match((await run('remove', 'g', 'ada')).stdout, /11 images/);
  assert.deepEqual(await labels(), ['Zoë 李']);
});

test('enrolling an image twice adds it once', async () => {
  const { run, labels } = await adaAndBob();
  assert.match((await run('enroll', 'g', probe('001'), '--label', 'ada')).stdout, /1 already there/);
  assert.deepEqual(await labels(), ['ada', 'bob']);
});

test('a bad image is reported and the rest are enrolled', async () => {
  const { attempt, labels } = workspace({ 'bad.jpg': 'not an image' });
  const result = await attempt('enroll', 'g', 'bad.jpg', 'absent.jpg', probe('001'), '--label', 'ada');
  assert.equal(result.exitCode, 1);
  assert.match(result.stderr, /bad\.jpg: .*\n.*absent\.jpg: .*No such file/);
  assert.deepEqual(await labels(), ['ada']);
});

test('a gallery keeps its preset', async () => {
  const { run, attempt, json } = workspace();
  await run('enroll', 'g', probe('001'), '--label', 'ada', '--preset', 'pixels', '--size', '12x11');
  await run('enroll', 'g', probe('002'), '--label', 'bob');
  await run('enroll', 'g', probe('003'), '--label', 'cy', '--preset', 'pixels');
  for (const conflict of [
    ['--preset', 'paper'],
    ['--size', '8x8'],
  ]) {
    const result = await attempt('enroll', 'g', probe('004'), '--label', 'di', ...conflict);
    assert.match(result.stderr, /keeps the preset/);
  }
  const [{ preset, records }] = await json('list', 'g');
  assert.deepEqual([preset.preset, preset.size, records.length], ['pixels', { width: 12, height: 11 }, 3]);
});

test('a failed command changes nothing and leaves nothing behind', async () => {
  const { attempt, file, folder } = await adaAndBob({ 'notes.md': 'my notes' });
  const before = readFileSync(file('g'));
  for (const [args, message] of [
    [['remove', 'g', 'nobody'], /nobody/],
    [['rename', 'g', 'ada', 'bob'], /bob/],
    [['remove', 'absent', 'ada'], /absent: .*No such file/],
    [['enroll', 'g', probe('003')], /--label/],
    [['enroll', 'g', `${samples}/probes`, '--label', 'cy'], /drop --label/],
    [['enroll', 'new', 'notes.md', '--label', 'cy'], /notes\.md/],
    [['enroll', 'notes.md', probe('003'), '--label', 'cy'], /notes\.md: .*gallery/],
    [['enroll', 'no/folder/g', probe('003'), '--label', 'cy'], /cannot write/],
  ]) {
    const result = await attempt(...args);
    assert.equal(result.exitCode, 1, args.join(' '));
    assert.match(result.stderr, message);
  }
  assert.deepEqual(readFileSync(file('g')), before);
  assert.equal(readFileSync(file('notes.md'), 'utf8'), 'my notes');
  assert.deepEqual(readdirSync(folder), ['g', 'notes.md']);
});

test('only its owner can read a gallery', async () => {
  const { file } = await adaAndBob();
  assert.equal(statSync(file('g')).mode & 0o777, 0o600);
});

test('a link to a gallery stays a link', async () => {
  const { run, file, labels } = await adaAndBob();
  symlinkSync('g', file('link'));
  await run('remove', 'link', 'ada');
  assert.ok(lstatSync(file('link')).isSymbolicLink());
  assert.deepEqual(await labels(), ['bob']);
});

test('commands that run at once all take effect', async () => {
  const { run, labels } = workspace();
  const people = ['001', '002', '003', '004', '005', '006'];
  await Promise.all(people.map((person) => run('enroll', 'g', enrolled(person), '--label', person)));
  assert.deepEqual(
    (await labels()).sort(),
    people.flatMap((person) => Array(10).fill(person)),
  );
});

test('a write that runs out of room leaves the old gallery', async () => {
  const { folder, labels } = await adaAndBob();
  const args = ['-c', 'ulimit -f 1; exec "$@"', 'sh', program, 'rename', 'g', 'ada', 'eve'];
  const result = await execa('sh', args, { cwd: folder, reject: false });
  assert.match(result.stderr, /cannot write the gallery/);
  assert.deepEqual(await labels(), ['ada', 'bob']);
});

test('a killed command leaves the old gallery, and its draft is erased', async () => {
  const { run, attempt, file, folder, labels } = await adaAndBob();
  const draft = file('.g.sparseye-draft');
  const enrolment = attempt('enroll', 'g', ...Array(50).fill(`${samples}/enrolled`), '--threads', '1');
  while (!existsSync(draft) && enrolment.exitCode === null) await setTimeout(5);
  enrolment.kill('SIGKILL');
  assert.equal((await enrolment).signal, 'SIGKILL');
  writeFileSync(draft, Buffer.alloc(1 << 20, 'half-written'));

  await run('remove', 'g', 'ada');
  assert.deepEqual(await labels(), ['bob']);
  assert.deepEqual(readdirSync(folder), ['g']);
});
