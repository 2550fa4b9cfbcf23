import assert from 'node:assert/strict';
import { test } from 'node:test';
import { samples, workspace } from './sparseye.ts';

const face = (person, look) => `${samples}/faces/${person}/${look}-front.jpg`;
const pair = `${samples}/../web/samples/pair.jpg`;
const { run, attempt, json, labels } = workspace();
for (const person of ['001', '004']) await run('enroll', 'g', face(person, 'neutral'), '--label', person);

test('a face gives both its eyes, and is recognised in another photo', async () => {
  assert.deepEqual(await labels(), ['001', '001', '004', '004']);
  const [{ label, eyes, faces }] = await json('identify', 'g', face('001', 'smiling'));
  assert.deepEqual([label, eyes.length, faces], ['001', 2, undefined]);
});

test('several faces are each answered', async () => {
  const [{ label, faces }] = await json('identify', 'g', pair);
  assert.deepEqual([label, ...faces.map((one) => one.label)], ['004', '004', null]);
  const { stdout } = await run('identify', 'g', pair);
  assert.match(stdout, /pair\.jpg, face 1 at \(\d+, \d+\): 004\n[^]*pair\.jpg, face 2 at \(\d+, \d+\): unknown/);
});

test('one of several faces is enrolled only when it is chosen', async () => {
  const enrol = (...options) => attempt('enroll', 'g', pair, '--label', 'guest', ...options);
  assert.match((await enrol()).stderr, /shows 2 faces; choose one with --face N/);
  assert.match((await enrol('--face', '3')).stderr, /no face 3: it shows 2 faces/);
  assert.equal((await enrol('--face', '0')).exitCode, 2);
  assert.equal((await labels()).length, 4);

  assert.equal((await enrol('--face', '2')).exitCode, 0);
  assert.equal((await json('identify', 'g', face('022', 'neutral')))[0].label, 'guest');
});
