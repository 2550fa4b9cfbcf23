import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { probe, workspace } from './sparseye.ts';

test('decompose writes a PNG of each channel', async () => {
  const { run, file } = workspace();
  await run('decompose', probe('001'), '--out', 'new/channels', '--max-side', '80');
  assert.equal(readdirSync(file('new/channels')).length, 19);
  const png = readFileSync(file('new/channels/texture.png'));
  assert.deepEqual([png.toString('ascii', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ['PNG', 80, 72]);
});

test('the TV options change the cartoon and leave the colours', async () => {
  const { run, file } = workspace();
  await run('decompose', probe('001'), '--out', 'a', '--npy');
  await run('decompose', probe('001'), '--out', 'b', '--npy', '--tv-lambda', '0.5');
  const same = (name) => readFileSync(file(`a/${name}`)).equals(readFileSync(file(`b/${name}`)));
  assert.deepEqual([same('cartoon.npy'), same('red.npy')], [false, true]);
});

test('decompose does not write over its own input', async () => {
  const { attempt, file } = workspace({ 'red.png': { from: probe('001') } });
  assert.match((await attempt('decompose', 'red.png', '--out', '.')).stderr, /overwrite/);
  assert.deepEqual(readFileSync(file('red.png')), readFileSync(probe('001')));
});
