import { readFile } from 'node:fs/promises';
import path from 'node:path';
import pMap from 'p-map';
import { buildFolder, configure, jobs, type Platform } from './cmake.ts';
import { condaProgram } from './setup/conda.ts';
import { capture, run, TaskError } from './setup/shell.ts';

/** The arguments that let clang-tidy see a platform's sources as its compiler does. */
async function argumentsFor(platform: Platform): Promise<string[]> {
  const env = await configure(platform);
  const database = path.join(buildFolder(platform), 'compile_commands.json');
  const [{ command }] = JSON.parse(await readFile(database, 'utf8')) as [{ command: string }];
  const compiler = command.slice(0, command.indexOf(' -'));
  const flags =
    platform === 'wasm'
      ? (await capture(compiler, ['--cflags', '-msimd128', '-msse4.2', '-fwasm-exceptions'], env)).split(' ')
      : [`--sysroot=${await capture(compiler, ['-print-sysroot'], env)}`];
  flags.push('-Wno-unused-command-line-argument'); // Some are for the compiler's own driver, such as emcc's -msse4.2.
  return ['--quiet', '-p', buildFolder(platform), ...flags.map((flag) => `--extra-arg=${flag}`)];
}

export async function clangTidy(files: string[]): Promise<void> {
  const program = await condaProgram('lint', 'clang-tidy');
  const failed: string[] = [];
  for (const platform of ['native', 'wasm'] as const) {
    const sources = files.filter((file) => file.startsWith('wasm/') === (platform === 'wasm'));
    if (sources.length === 0) continue;
    const args = await argumentsFor(platform);
    const check = (file: string) => run(program, [file, ...args]).catch(() => failed.push(file));
    await pMap(sources, check, { concurrency: Number(jobs) });
  }
  if (failed.length > 0) throw new TaskError(`clang-tidy failed on ${failed.join(', ')}.`);
}
