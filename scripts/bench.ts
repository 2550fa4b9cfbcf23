import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import path from 'node:path';
import { buildPackage, buildSite } from './build.ts';
import { build, buildFolder } from './cmake.ts';
import { select } from './select.ts';
import { chromiumPath } from './setup/browser.ts';
import { condaProgram } from './setup/conda.ts';
import { run } from './setup/shell.ts';

async function python(environment: 'python' | 'opencv', ...args: string[]): Promise<void> {
  await run(await condaProgram(environment, 'python'), args, {
    PYTHONPATH: 'cross-checks',
    // Where these are set, they hold the peers' BLAS to an older processor's code.
    OPENBLAS_CORETYPE: undefined,
    OPENBLAS_L2_SIZE: undefined,
  });
}

/** Gives the script a folder of made-up photos, with galleries of these sizes. */
async function runOnMadeUpPhotos(script: string, ...sizes: string[]): Promise<void> {
  await build('native', ['sparseye']);
  await buildPackage();
  const scratch = await mkdtemp(path.join(tmpdir(), 'sparseye-'));
  try {
    await python('python', 'bench/made_up_photos.py', scratch, ...sizes);
    await run('tsx', [script, scratch]);
  } finally {
    await rm(scratch, { recursive: true });
  }
}

const benchmarks = {
  async kernels() {
    await build('native', ['sparseye_bench']);
    await build('wasm', ['sparseye_bench']);
    await python('python', 'bench/coding.py');
    await python('python', 'bench/total_variation.py');
    await run(path.join(buildFolder('native'), 'bench/sparseye_bench'), ['limits']);
    await run('node', [path.join(buildFolder('wasm'), 'bench/sparseye_bench.cjs'), 'limits']);
  },
  async 'end-to-end'() {
    await runOnMadeUpPhotos('bench/features.ts');
    const folder = path.join(process.env.SPARSEYE_DATA ?? '', 'ubipr');
    if (existsSync(folder)) await python('opencv', 'bench/identify.py', folder);
    else console.log('\nSPARSEYE_DATA does not hold ubipr/, so the race with LBPH is left out.');
  },
  scale: () => runOnMadeUpPhotos('bench/scale.ts', '750', '7500'),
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
