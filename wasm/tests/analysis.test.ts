import assert from 'node:assert/strict';
import { test } from 'node:test';
import { coherence, lassoPath, signRecovery, solve } from 'sparseye';

const identity = { rows: 2, columns: 2, data: [1, 0, 0, 1] };

test('three atoms at 120° are as incoherent as three in a plane can be', async () => {
  const sine = Math.sqrt(3) / 2;
  const result = await coherence({ rows: 2, columns: 3, data: [1, -0.5, -0.5, 0, sine, -sine] });
  assert.ok(Math.abs(result.coherence - 0.5) < 1e-12);
  assert.deepEqual([result.leastCoherence, result.sparsityBound, result.guaranteedSparsity], [0.5, 3, 1]);
});

test('orthonormal atoms enter the path at their correlations', async () => {
  assert.deepEqual((await lassoPath(identity, [1, -3])).knots, [
    { l1: 3, atoms: [], weights: [] },
    { l1: 1, atoms: [1], weights: [-2] },
    { l1: 0, atoms: [0, 1], weights: [1, -3] },
  ]);
  await assert.rejects(lassoPath(identity, [1]), { code: 'invalid-argument' });
  await assert.rejects(lassoPath(identity, [1, 2], { sparsity: 1 }), { message: /sparsity/ });
});

test('signs are recovered while l1 lies between the noise and the spike', async () => {
  const check = (l1) => signRecovery(identity, [3, 1], [1, 0], { solver: 'lasso', l1 });
  assert.deepEqual(await check(1.5), { holds: true, independent: true, signMargin: 1.5, exclusionMargin: 0.5 });
  assert.equal((await check(0.5)).holds, false);
  assert.equal((await check(4)).holds, false);
});

test('the stages of TSSR are chosen by name', async () => {
  const options = { solver: 'tssr', firstStage: 'fista', secondStage: 'omp', basis: 'omp', l1: 1, sparsity: 2 };
  const { codes } = await solve(identity, { rows: 2, columns: 1, data: [3, 0.5] }, options);
  assert.ok(Math.abs(codes.data[0] - 2) < 1e-8);
  assert.equal(codes.data[1], 0);
});
