import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { workspace } from './sparseye.ts';

const list = process.env.SPARSEYE_DATA && path.resolve(process.env.SPARSEYE_DATA, 'ubipr/left-six.csv');
const skip = !(list && existsSync(list)) && 'SPARSEYE_DATA does not hold ubipr/';

for (const [method, floor] of Object.entries({ ren: 0.9, tssr: 0.85 })) {
  test(`the paper preset with ${method} on UBIPr, in six folds`, { skip }, async (t) => {
    const [result] = await workspace().json(
      'evaluate',
      list,
      '--leave-one-out',
      '--preset',
      'paper',
      '--method',
      method,
    );
    const { value } = result.identification.rank1;
    t.diagnostic(`rank-1 ${(100 * value).toFixed(1)} % of ${result.probes}`);
    assert.ok(value >= floor);
  });
}
