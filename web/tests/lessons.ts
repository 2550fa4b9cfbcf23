// Drives the lessons as a student does, for their tests and their benchmark.
import type { Locator, Page } from 'playwright-core';

export const LESSON_PATHS = ['sparse', 'spikes', 'reweighting', 'race', 'channels', 'name', 'stages', 'strangers'];

/** Waits until every picture shows the current settings. */
export async function drawn(page: Page): Promise<void> {
  await page.waitForFunction(() => document.querySelector('.panel') && !document.querySelector('[aria-busy=true]'));
}

/** Waits for the pictures that fill in as well. */
export async function filledIn(page: Page): Promise<void> {
  await drawn(page);
  await page.waitForFunction(() => !/\b(\d+) of (?!\1\b)\d{3}/.test(document.body.innerText));
  await drawn(page);
}

/** Moves a slider by keyboard, this many stops to the right. */
export async function slide(page: Page, name: string, stops: number): Promise<void> {
  await page.getByRole('slider', { name, exact: true }).first().focus();
  for (let left = Math.abs(stops); left > 0; left--) await page.keyboard.press(stops > 0 ? 'ArrowRight' : 'ArrowLeft');
  await drawn(page);
}

export function panel(page: Page, name: string): Locator {
  return page.getByRole('figure', { name, exact: true });
}

export function readout(within: Page | Locator, name: string): Promise<string> {
  return within.locator(`.readouts dt:text-is("${name}") + dd`).first().innerText();
}

/** A table's row, by column. */
export async function row(table: Locator, name: string): Promise<Record<string, string | undefined>> {
  const columns = await table.locator('thead th').allInnerTexts();
  const cells = await table.locator(`tr:has(th:text-is("${name}")) > *`).allInnerTexts();
  return Object.fromEntries(columns.map((column, index) => [column, cells[index]]));
}
