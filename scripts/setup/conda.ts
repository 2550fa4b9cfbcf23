import { readFile } from 'node:fs/promises';
import path from 'node:path';
import which from 'which';
import { cached } from './cache.ts';
import { root, run, TaskError } from './shell.ts';

export const conda = ['micromamba', process.env.MAMBA_EXE, 'mamba', 'conda', process.env.CONDA_EXE]
  .map((name) => name && which.sync(name, { nothrow: true }))
  .find(Boolean);

/** Installs environments/NAME.txt, once, and returns its prefix. */
export async function condaEnvironment(name: string): Promise<string> {
  const text = await readFile(path.join(root, 'environments', `${name}.txt`), 'utf8');
  const packages = text.split(/\r?\n/).filter((line) => line && !line.startsWith('#'));
  return cached(name, packages.join(' '), async (prefix) => {
    if (!conda) {
      throw new TaskError(
        'micromamba, mamba or conda is missing: see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html',
      );
    }
    const source = ['--override-channels', '--channel', 'conda-forge'];
    await run(conda, ['create', '--yes', '--prefix', prefix, ...source, ...packages]);
  });
}

export async function condaProgram(environment: string, program: string): Promise<string> {
  return path.join(await condaEnvironment(environment), 'bin', program);
}
