import { existsSync } from 'node:fs';
import which from 'which';
import { cached } from './cache.ts';
import { hasApt } from './debian.ts';
import { run } from './shell.ts';

/** The first of `names` on the PATH, or else Debian's package where it can be installed. */
async function systemBrowser(names: (string | undefined)[], debianName: string): Promise<string | undefined> {
  const found = [...names, debianName].map((name) => name && which.sync(name, { nothrow: true })).find(Boolean);
  if (found) return found;

  // Only Debian itself: Ubuntu's browser packages are stubs for snaps.
  if (!hasApt || process.getuid?.() !== 0 || existsSync('/etc/lsb-release')) return undefined;
  await run('apt-get', ['update', '-qq']);
  await run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', debianName], {
    DEBIAN_FRONTEND: 'noninteractive',
  });
  return which(debianName);
}

/** The path of a Chromium for the browser tests, installed if there is none. */
export async function chromiumPath(): Promise<string> {
  const names = [process.env.CHROMIUM_PATH, 'chromium', 'chromium-browser', 'google-chrome'];
  const found = await systemBrowser(names, 'chromium');
  if (found) return found;

  const { chromium } = await import('playwright-core');
  if (!existsSync(chromium.executablePath())) await run('playwright-core', ['install', '--no-shell', 'chromium']);
  return chromium.executablePath();
}

/** The same for Firefox. */
export async function firefoxPath(): Promise<string> {
  const found = await systemBrowser([process.env.FIREFOX_PATH, 'firefox'], 'firefox-esr');
  if (found) return found;

  const { Browser, computeExecutablePath, install } = await import('@puppeteer/browsers');
  const release = { browser: Browser.FIREFOX, buildId: 'stable_140.0' };
  const cacheDir = await cached('firefox', release.buildId, async (folder) => {
    await install({ ...release, cacheDir: folder });
  });
  return computeExecutablePath({ ...release, cacheDir });
}
