import assert from 'node:assert/strict';
import { test } from 'node:test';
import { execa } from 'execa';
import { program, workspace } from './sparseye.ts';

const { run, attempt } = workspace();

test('--version names the vector unit', async () => {
  assert.match((await run('--version')).stdout, /^sparseye \d+\.\d+\.\d+ \((avx512|avx2|sse2|neon)\)$/);
});

test('--help lists the commands, and each has its own', async () => {
  const { stdout } = await run('--help');
  for (const command of [
    'enroll',
    'identify',
    'verify',
    'calibrate',
    'evaluate',
    'list',
    'rename',
    'remove',
    'decompose',
    'solve',
  ]) {
    assert.match(stdout, new RegExp(`\n +${command} `));
    assert.match((await run(command, '--help')).stdout, new RegExp(`${command} \\[OPTIONS\\]`));
  }
});

test('--help says which presets are for teaching', async () => {
  assert.match((await run('enroll', '--help')).stdout, /teaching\s+and\s+research/);
});

test('a mistyped command line exits with 2 and names the mistake', async () => {
  for (const [args, message] of [
    [[], /enroll/],
    [['identfy'], /identfy/],
    [['identify', 'g'], /SOURCE/],
    [['identify', 'g', 'a.jpg', '--method', 'magic'], /magic/],
    [['identify', 'g', 'a.jpg', '--threads', '0'], /--threads/],
    [['calibrate', 'g'], /--strangers or --reset/],
    [['evaluate', 'people'], /--leave-one-out/],
    [['evaluate', 'people', '--leave-one-out', '--train-per-class', '2'], /excludes/],
    [['evaluate', '--probes', 'people'], /--gallery/],
    [['enroll', 'g', 'a.jpg', '--size', '12'], /12x11/],
  ]) {
    const result = await attempt(...args);
    assert.equal(result.exitCode, 2);
    assert.match(result.stderr, message);
  }
});

test('the command needs only the C library', { skip: process.platform !== 'linux' }, async () => {
  const needed = (await execa('ldd', [program])).stdout.match(/\S+(?= =>)/g);
  assert.deepEqual(
    needed.filter((name) => !/^lib(c|m|pthread)\.so/.test(name)),
    [],
  );
});
