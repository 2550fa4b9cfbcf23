import { mkdir, readdir, rm } from 'node:fs/promises';
import path from 'node:path';
import which from 'which';
import { cached } from './cache.ts';
import { run } from './shell.ts';

export const hasApt = which.sync('apt-get', { nothrow: true }) !== null;

/** Unpacks Debian packages into the cache and returns their prefix. apt gets its own lists, so this needs no root. */
export async function debianPrefix(packages: string[]): Promise<string> {
  const unpacked = await cached('debian', packages.join(' '), async (folder) => {
    const downloads = path.join(folder, 'apt');
    await mkdir(path.join(downloads, 'lists/partial'), { recursive: true });
    const settings = [`Dir::State::Lists=${downloads}/lists`, `Dir::Cache=${downloads}`, 'APT::Sandbox::User=root'];
    const options = ['-qq', ...settings.flatMap((setting) => ['-o', setting])];
    await run('apt-get', ['update', ...options]);
    await run('apt-get', ['download', ...packages, ...options], {}, downloads);
    for (const file of await readdir(downloads)) {
      if (file.endsWith('.deb')) await run('dpkg', ['-x', file, folder], {}, downloads);
    }
    await rm(downloads, { recursive: true });
  });
  return path.join(unpacked, 'usr');
}
