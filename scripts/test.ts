import { readdirSync } from 'node:fs';
import { build, buildFolder, jobs, type Platform } from './cmake.ts';
import { buildPackage, buildSite } from './build.ts';
import { select } from './select.ts';
import { chromiumPath, firefoxPath } from './setup/browser.ts';
import { condaProgram } from './setup/conda.ts';
import { run, runScript } from './setup/shell.ts';

async function runNativeTests(platform: Platform, targets?: string[]): Promise<void> {
  const env = await build(platform, targets);
  const report = ['--output-on-failure', '--no-tests=error'];
  await run('ctest', ['--test-dir', buildFolder(platform), '--parallel', jobs, ...report], env);
}

const suites = {
  core: () => runNativeTests('native'),
  sanitizers: () => runNativeTests('sanitized', ['sparseye_tests']),
  async command() {
    await build('native', ['sparseye']);
    const files = readdirSync('cli/tests').filter((file) => file.endsWith('.test.ts'));
    await run('tsx', ['--test', '--test-reporter=spec', ...files.map((file) => `cli/tests/${file}`)]);
  },
  async 'cross-checks'() {
    await build('native', ['sparseye']);
    await buildPackage();
    await run(await condaProgram('python', 'python'), ['-m', 'pytest']);
  },
  async node() {
    await build('native', ['sparseye']);
    await buildPackage();
    await runScript('test:node');
  },
  async browser() {
    await build('native', ['sparseye']);
    await buildSite();
    await runScript('test:browser', { CHROMIUM_PATH: await chromiumPath(), FIREFOX_PATH: await firefoxPath() });
  },
  async packages() {
    const env = await build('native', ['sparseye']);
    await buildPackage();
    await runScript('test:packages', { ...env, CHROMIUM_PATH: await chromiumPath() });
  },
};

/** Runs the named suites, or all. */
export async function test(names: string[]): Promise<void> {
  for (const suite of select(suites, names)) await suite();
}
