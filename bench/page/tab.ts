// The page in a new Chromium, driven as a user would, with a stopwatch and a watch on its memory.
import { readFileSync } from 'node:fs';
import { type BrowserContext, chromium, type Page } from 'playwright-core';

const PATIENCE = 30 * 60_000;

/** The proportional set size of a process, which counts shared pages once. Linux only. */
function megabytesOf(pid: number): number {
  try {
    const own = Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1] ?? 0);
    return own / 1000;
  } catch {
    return 0; // It has ended.
  }
}

export class Tab {
  readonly page: Page;
  readonly #context: BrowserContext;

  private constructor(context: BrowserContext, page: Page) {
    this.#context = context;
    this.page = page;
  }

  /** `profile` is a folder, and `cores` what the page is told that the machine has. */
  static async open(profile: string, cores?: number): Promise<Tab> {
    const context = await chromium.launchPersistentContext(profile, { executablePath: process.env.CHROMIUM_PATH });
    context.setDefaultTimeout(PATIENCE);
    if (cores)
      await context.addInitScript(`Object.defineProperty(navigator, 'hardwareConcurrency', { value: ${cores} })`);
    return new Tab(context, context.pages()[0] ?? (await context.newPage()));
  }

  close(): Promise<void> {
    return this.#context.close();
  }

  press(name: string): Promise<void> {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  async choose(label: string, files: string | string[]): Promise<void> {
    await this.page.locator(`label:text-is("${label}") > input:enabled:not([aria-label])`).setInputFiles(files);
  }

  /** Waits until an element that the selector finds has this text. Playwright's own waiting is too coarse to time by. */
  async see(selector: string, text = ''): Promise<void> {
    await this.page.waitForFunction(
      ([selector, text]) =>
        [...document.querySelectorAll(selector)].some(({ textContent }) => textContent.includes(text)),
      [selector, text] as const,
      { polling: 20 },
    );
  }

  /** Prints how long `work` takes, and the most memory that all the browser's processes held meanwhile. */
  async time(task: string, work: () => Promise<unknown>): Promise<void> {
    const session = await this.#context.browser()?.newBrowserCDPSession();
    let peak = 0;
    const sample = async () => {
      const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {};
      peak = Math.max(
        peak,
        processInfo.reduce((total, { id }) => total + megabytesOf(id), 0),
      );
    };
    const sampler = setInterval(() => void sample(), 500);
    const start = performance.now();
    await work().finally(() => clearInterval(sampler));
    const seconds = (performance.now() - start) / 1000;
    await sample();
    console.log(
      `    ${task.padEnd(52)}${seconds.toFixed(2).padStart(8)} s${peak ? `${peak.toFixed(0).padStart(7)} MB` : ''}`,
    );
  }
}
