import { cpus } from 'node:os';
import { buildPackage, buildSite } from './build.ts';
import { build } from './cmake.ts';
import { select } from './select.ts';
import { chromiumPath } from './setup/browser.ts';
import { condaProgram } from './setup/conda.ts';
import { run } from './setup/shell.ts';

const benchmarks = {
  async kernels() {
    await build('native', ['sparseye_bench']);
    await build('wasm', ['sparseye_bench']);
    await run(await condaProgram('python', 'python'), ['bench/kernels.py'], {
      PYTHONPATH: 'cross-checks',
      // Where these are set, they hold the peers' BLAS to an older processor's code.
      OPENBLAS_CORETYPE: undefined,
      OPENBLAS_L2_SIZE: undefined,
    });
  },
  async 'end-to-end'() {
    await build('native', ['sparseye']);
    await buildPackage();
    await run('tsx', ['bench/end_to_end.ts']);
  },
  async page() {
    await buildSite();
    await run('tsx', ['bench/page.ts'], { CHROMIUM_PATH: await chromiumPath() });
  },
  async lessons() {
    await buildSite();
    await run('tsx', ['bench/lessons.ts'], { CHROMIUM_PATH: await chromiumPath() });
  },
};

/** Runs the named benchmarks, or all. */
export async function bench(names: string[]): Promise<void> {
  console.log(`${cpus()[0]?.model ?? 'Unknown processor'}, one thread`);
  for (const benchmark of select(benchmarks, names)) await benchmark();
}
