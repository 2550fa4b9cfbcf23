import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { workspace } from './sparseye.ts';

const list = process.env.SPARSEYE_DATA && path.resolve(process.env.SPARSEYE_DATA, 'ubipr/left-six.csv');
const skip = !(list && existsSync(list)) && 'SPARSEYE_DATA does not hold ubipr/';

/** Fold k probes with each person's k-th image. */
function readFolds() {
  const seen = new Map();
  return readFileSync(list, 'utf8')
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => {
      const [file, label] = line.split(',');
      const fold = seen.get(label) ?? 0;
      seen.set(label, fold + 1);
      return { file: path.resolve(list, '..', file), label, fold };
    });
}

test('the paper preset on UBIPr, in six folds', { skip }, async (t) => {
  const rows = readFolds();
  const methods = [
    { name: 'ren', floor: 90, right: 0 },
    { name: 'tssr', floor: 85, right: 0 },
  ];
  for (let fold = 0; fold < 6; fold++) {
    const probes = rows.filter((row) => row.fold === fold);
    const others = rows.filter((row) => row.fold !== fold).map((row) => `"${row.file}",${row.label}`);
    const { run, json } = workspace({ 'list.csv': ['path,label', ...others].join('\n') });
    await run('enroll', 'g', 'list.csv', '--preset', 'paper');
    for (const method of methods) {
      const results = await json('identify', 'g', ...probes.map((row) => row.file), '--method', method.name);
      method.right += results.filter((result, i) => result.candidates[0].label === probes[i].label).length;
    }
  }
  const percent = ({ right }) => (100 * right) / rows.length;
  for (const method of methods)
    t.diagnostic(`${method.name}: rank-1 ${percent(method).toFixed(1)} % of ${rows.length}`);
  for (const method of methods) assert.ok(percent(method) >= method.floor, `${method.name} is below ${method.floor} %`);
});
