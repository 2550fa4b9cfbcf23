import path from 'node:path';
import { build, buildFolder } from './cmake.ts';
import { select } from './select.ts';
import { condaProgram } from './setup/conda.ts';
import { run, TaskError } from './setup/shell.ts';

function dataFolder(variable: string, ...below: string[]): string {
  const folder = process.env[variable];
  if (!folder) throw new TaskError(`${variable} is not set; docs/accuracy.md says what it should name.`);
  return path.join(folder, ...below);
}

async function measure(...args: string[]): Promise<void> {
  await build('native', ['sparseye_accuracy']);
  await run(path.join(buildFolder('native'), 'bench/sparseye_accuracy'), args);
}

const measurements = {
  ubipr: () => measure('ubipr', dataFolder('SPARSEYE_DATA', 'ubipr'), 'samples'),
  async lbph() {
    const folder = dataFolder('SPARSEYE_DATA', 'ubipr');
    await run(await condaProgram('opencv', 'python'), ['bench/accuracy/lbph.py', folder]);
  },
  muct: () => measure('muct', dataFolder('SPARSEYE_MUCT')),
};

/** Runs the named measurements, or all. */
export async function accuracy(names: string[]): Promise<void> {
  for (const measurement of select(measurements, names)) await measurement();
}
