import path from 'node:path';
import { execa } from 'execa';

export const root = path.resolve(import.meta.dirname, '../..');

/** Variables to set on top of this process's own. */
export type Environment = Record<string, string | undefined>;

/** A failure that one line explains. */
export class TaskError extends Error {}

/** Prints a command, then runs it on the user's terminal. */
export async function run(file: string, args: string[], env: Environment = {}, cwd = root): Promise<void> {
  const name = path.basename(file);
  const command = [name, ...args].join(' ');
  console.log(`$ ${command.length > 200 ? `${command.slice(0, 200)}…` : command}`);
  const result = await execa(file, args, { cwd, env, stdio: 'inherit', reject: false });
  if (result.code === 'ENOENT') throw new TaskError(`${name} is missing: install it and put it on PATH.`);
  if (result.failed) throw new TaskError(`${name} failed (${String(result.exitCode ?? result.signal)}).`);
}

/** Runs a command and returns what it printed. */
export async function capture(file: string, args: string[], env: Environment = {}): Promise<string> {
  return (await execa(file, args, { cwd: root, env, stderr: 'inherit' })).stdout;
}

export async function runScript(name: string, env: Environment = {}): Promise<void> {
  await run('npm', ['run', '--loglevel=warn', name], env);
}

/** PATH with these folders in front. */
export function pathWith(...folders: string[]): string {
  return [...folders, process.env.PATH].join(path.delimiter);
}
