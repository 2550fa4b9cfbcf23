import { existsSync } from 'node:fs';
import path from 'node:path';
import { accuracy } from './accuracy.ts';
import { bench } from './bench.ts';
import { buildPackage, buildSite } from './build.ts';
import { build, buildFolder } from './cmake.ts';
import { format, lint } from './lint.ts';
import { select } from './select.ts';
import { root, run, runScript, TaskError } from './setup/shell.ts';
import { test } from './test.ts';

const tasks: Record<string, (args: string[]) => Promise<unknown>> = {
  async start() {
    await buildSite();
    await runScript('serve');
  },
  async build() {
    await build('native', ['sparseye']);
    await buildSite();
  },
  'build:native': (targets) => build('native', targets.length > 0 ? targets : ['sparseye']),
  'build:wasm': (targets) => (targets.length > 0 ? build('wasm', targets) : buildPackage()),
  'build:site': buildSite,
  async learn([london = path.join(process.env.SPARSEYE_DATA ?? '', 'london')]) {
    await build('native', ['sparseye_learn']);
    await run(path.join(buildFolder('native'), 'learn/sparseye_learn'), [london, 'samples', 'core/models']);
  },
  test,
  bench,
  accuracy,
  lint,
  format,
};

const nearbyData = path.resolve(root, '../shared/data');
if (existsSync(nearbyData)) process.env.SPARSEYE_DATA ??= nearbyData;

const [name = '', ...args] = process.argv.slice(2);
try {
  for (const task of select(tasks, [name])) await task(args);
} catch (error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
