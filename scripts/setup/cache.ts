import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import envPaths from 'env-paths';
import { lock } from 'proper-lockfile';

const cacheFolder = process.env.SPARSEYE_CACHE ?? envPaths('sparseye', { suffix: '' }).cache;

/** Runs `work` while no other process does so for this folder. The lock of a killed process lapses. */
export async function exclusively(folder: string, work: () => Promise<void>): Promise<void> {
  await mkdir(path.dirname(folder), { recursive: true });
  const options = { realpath: false, stale: 30_000 };
  const release = await lock(folder, options).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    console.log(`Waiting for another run to finish with ${folder}`);
    return lock(folder, { ...options, retries: { forever: true, maxTimeout: 1000 } });
  });
  try {
    await work();
  } finally {
    await release();
  }
}

/**
 * Returns a folder of the user's cache that `install` has filled, and calls it the first time only.
 * Each recipe has its own folder, so checkouts of different ages share the cache. A half-filled folder is redone.
 */
export async function cached(
  name: string,
  recipe: string,
  install: (folder: string) => Promise<void>,
): Promise<string> {
  const folder = path.resolve(cacheFolder, `${name}-${createHash('sha256').update(recipe).digest('hex').slice(0, 8)}`);
  const marker = path.join(folder, '.complete');
  if (existsSync(marker)) return folder;
  await exclusively(folder, async () => {
    if (existsSync(marker)) return;
    await rm(folder, { recursive: true, force: true });
    await install(folder);
    await writeFile(marker, recipe);
  });
  return folder;
}
