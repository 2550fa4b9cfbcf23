import { existsSync } from 'node:fs';
import which from 'which';
import { hasApt } from './debian.ts';
import { run } from './shell.ts';

/** The path of a Chromium for the browser tests, installed if there is none. */
export async function chromiumPath(): Promise<string> {
  const found = [process.env.CHROMIUM_PATH, 'chromium', 'chromium-browser', 'google-chrome']
    .map((name) => name && which.sync(name, { nothrow: true }))
    .find(Boolean);
  if (found) return found;

  // Only Debian itself: Ubuntu's package of this name is a stub for a snap.
  if (hasApt && process.getuid?.() === 0 && !existsSync('/etc/lsb-release')) {
    await run('apt-get', ['update', '-qq']);
    await run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], {
      DEBIAN_FRONTEND: 'noninteractive',
    });
    return which('chromium');
  }

  const { chromium } = await import('playwright-core');
  if (!existsSync(chromium.executablePath())) await run('playwright-core', ['install', '--no-shell', 'chromium']);
  return chromium.executablePath();
}
