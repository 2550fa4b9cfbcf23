import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { exclusively } from './setup/cache.ts';
import { type Environment, root, run } from './setup/shell.ts';
import { nativeToolchain, sanitizedToolchain, wasmToolchain } from './setup/toolchain.ts';

const toolchains = { native: nativeToolchain, sanitized: sanitizedToolchain, wasm: wasmToolchain };

export type Platform = keyof typeof toolchains;

export const jobs = String(availableParallelism());

export function buildFolder(platform: Platform): string {
  return path.join(root, 'build', platform);
}

/** Configures build/PLATFORM, afresh if the toolchain has changed, and returns the environment to build it in. */
export async function configure(platform: Platform): Promise<Environment> {
  const toolchain = await toolchains[platform]();
  const folder = buildFolder(platform);
  const stamp = path.join(folder, 'toolchain.txt');
  const command = toolchain.configure.join('\n');
  await exclusively(folder, async () => {
    if (existsSync(stamp) && (await readFile(stamp, 'utf8')) === command) return;
    const [program, ...args] = toolchain.configure;
    await run(program, [...args, '--fresh', '-S', root, '-B', folder], toolchain.env);
    await writeFile(stamp, command);
  });
  return toolchain.env;
}

/** Builds these CMake targets, or the default ones. */
export async function build(platform: Platform, targets: string[] = []): Promise<Environment> {
  const env = await configure(platform);
  const folder = buildFolder(platform);
  const selection = targets.flatMap((target) => ['--target', target]);
  await exclusively(folder, () => run('cmake', ['--build', folder, '--parallel', jobs, ...selection], env));
  return env;
}
