import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decompose, defaults, preview, solve, vectorUnit } from 'sparseye';
import { probeOf } from './samples.ts';

const eye = probeOf('001');
const valuesOf = ({ channels }, wanted) => channels.find(({ name }) => name === wanted).values;

// Orthonormal atoms, and not symmetric, so that a transposed matrix would give another answer.
const dictionary = { rows: 3, columns: 2, data: [0, 1, 0, 0, 1, 0] };
const signals = { rows: 3, columns: 2, data: new Float32Array([3, 0.25, 9, 9, -2, 1]) };

test('the module is the SIMD build', async () => {
  assert.equal(await vectorUnit(), 'simd128');
});

test('decompose returns the pixels that it was given, row after row', async () => {
  const data = new Uint8ClampedArray([255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 0, 255, 0, 255]);
  const result = await decompose({ width: 2, height: 2, data });
  assert.deepEqual(valuesOf(result, 'green'), new Float32Array([0, 1, 0, 1]));
  assert.deepEqual(valuesOf(result, 'blue'), new Float32Array([0, 0, 1, 0]));
});

test('decompose follows its options, and its defaults are those that the core reports', async () => {
  const plain = await decompose(eye);
  assert.deepEqual(await decompose(eye, (await defaults()).decompose), plain);
  const changed = await decompose(eye, { tv: { iterations: 3 } });
  assert.equal(changed.tv.iterations, 3);
  assert.notDeepEqual(valuesOf(changed, 'cartoon'), valuesOf(plain, 'cartoon'));
  assert.deepEqual(valuesOf(changed, 'red'), valuesOf(plain, 'red'));
  await assert.rejects(decompose(eye, { tv: { lamda: 1 } }), { code: 'invalid-argument', message: /lamda/ });
});

test('preview shrinks to maxSide', async () => {
  const { width, height, data } = await preview(eye, { maxSide: 80 });
  assert.deepEqual([width, height, data.length], [80, 72, 80 * 72 * 4]);
  assert.ok(data instanceof Uint8ClampedArray);
});

test('the lasso over orthonormal atoms is soft thresholding', async () => {
  const seen = [];
  const onProgress = ({ done }) => seen.push(done);
  const { codes, summaries } = await solve(dictionary, signals, { solver: 'lasso', l1: 0.5, onProgress });
  assert.deepEqual(codes, { rows: 2, columns: 2, data: new Float64Array([-1.5, 0.5, 2.5, 0]) });
  assert.deepEqual(
    summaries.map(({ stop }) => stop),
    ['converged', 'converged'],
  );
  assert.deepEqual(seen, [1, 2]);
});

test('an abort stops solve between signals', async () => {
  const controller = new AbortController();
  let calls = 0;
  const onProgress = () => controller.abort(++calls);
  await assert.rejects(solve(dictionary, signals, { signal: controller.signal, onProgress }), { code: 'aborted' });
  await vectorUnit();
  assert.equal(calls, 1);
});

test('solve refuses problems that make no sense', async (t) => {
  const calls = [
    () => solve({ ...dictionary, rows: 4 }, signals),
    () => solve(dictionary, { rows: 2, columns: 1, data: [1, 2] }),
    () => solve(dictionary, { rows: 3, columns: 1, data: [1, NaN, 2] }),
    () => solve({ rows: 3, columns: 1, data: [1, Infinity, 2] }, signals),
    () => solve(dictionary, signals, { solver: 'lasso', sparsity: 2 }),
    () => solve(dictionary, signals, { l1: -1 }),
  ];
  for (const call of calls) await t.test(String(call), () => assert.rejects(call, { code: 'invalid-argument' }));
});
