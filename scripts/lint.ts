import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { buildPackage } from './build.ts';
import { clangTidy } from './clang_tidy.ts';
import { select } from './select.ts';
import { condaProgram } from './setup/conda.ts';
import { capture, run, TaskError } from './setup/shell.ts';

interface Linter {
  reads: RegExp;
  check(files: string[]): Promise<void>;
  format?(files: string[]): Promise<void>;
}

/** The package and the site import types that the WebAssembly build writes. */
async function buildTypesFor(files: string[]): Promise<void> {
  if (files.some((file) => /^(wasm|web|bench|examples)\//.test(file))) await buildPackage();
}

const linters: Record<string, Linter> = {
  'clang-format': {
    reads: /\.[ch]pp$/,
    check: async (files) => run(await condaProgram('lint', 'clang-format'), ['--dry-run', '--Werror', ...files]),
    format: async (files) => run(await condaProgram('lint', 'clang-format'), ['-i', ...files]),
  },
  prettier: {
    reads: /\.([cm]?[jt]sx?|json|css|html|md|ya?ml)$/,
    check: (files) => run('prettier', ['--check', ...files]),
    format: (files) => run('prettier', ['--write', '--log-level=warn', ...files]),
  },
  ruff: {
    reads: /\.py$/,
    async check(files) {
      await run(await condaProgram('lint', 'ruff'), ['check', ...files]);
      await run(await condaProgram('lint', 'ruff'), ['format', '--check', ...files]);
    },
    format: async (files) => run(await condaProgram('lint', 'ruff'), ['format', ...files]),
  },
  mypy: {
    reads: /(?<!(test_\w+|conftest))\.py$/,
    check: async (files) => run(await condaProgram('python', 'python'), ['-m', 'mypy', ...files]),
  },
  tsc: {
    reads: /(^|\/)tsconfig\.json$/,
    async check(projects) {
      await buildTypesFor(projects);
      for (const project of projects) await run('tsc', ['--noEmit', '--project', project]);
    },
  },
  eslint: {
    reads: /\.[cm]?[jt]sx?$/,
    async check(files) {
      await buildTypesFor(files);
      await run('eslint', ['--max-warnings=0', ...files]);
    },
  },
  actionlint: {
    reads: /^\.github\/workflows\//,
    check: async (files) => run(await condaProgram('actionlint', 'actionlint'), files),
  },
  'clang-tidy': { reads: /\.cpp$/, check: clangTidy },
};

/** Arguments name linters, or files and folders. Pairs each chosen linter with the chosen files that it reads. */
async function choose(args: string[]): Promise<[Linter, string[]][]> {
  const paths = args.filter((arg) => existsSync(arg));
  const listing = await capture('git', [
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
    '--',
    ...paths,
  ]);
  const files = listing.split('\0').filter((file) => statSync(path.resolve(file), { throwIfNoEntry: false })?.isFile());
  const names = args.filter((arg) => !paths.includes(arg));
  return select(linters, names)
    .map((linter): [Linter, string[]] => [linter, files.filter((file) => linter.reads.test(file))])
    .filter(([, chosen]) => chosen.length > 0);
}

export async function lint(args: string[]): Promise<void> {
  const failures: string[] = [];
  for (const [linter, files] of await choose(args)) {
    await linter.check(files).catch((error: unknown) => {
      if (!(error instanceof TaskError)) throw error;
      failures.push(error.message);
    });
  }
  if (failures.length > 0) throw new TaskError(failures.join('\n'));
}

export async function format(args: string[]): Promise<void> {
  for (const [linter, files] of await choose(args)) await linter.format?.(files);
}
