// Waits for something to become true in a page.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Frame, Page } from 'playwright-core';

const POLL_MS = 20;
/** Only there to end a hang. */
const TIMEOUT_MS = 30_000;

/** Unlike `waitForFunction`, it awaits a promise, outlasts a reload and needs no `eval`. */
export async function until(page: Page | Frame, condition: string): Promise<void> {
  const deadline = Date.now() + TIMEOUT_MS;
  while (!(await page.evaluate(condition).catch(() => false))) {
    if (Date.now() > deadline) throw new Error(`Never reached ${condition}`);
    await sleep(POLL_MS);
  }
}
