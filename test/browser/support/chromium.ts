// Starts the Chrome or Chromium that scripts/chromium.mjs finds.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import type * as Playwright from 'playwright-core';
import { LOOPBACK } from '../../../src/cli/server';

// Loaded outside jest's sandbox, where it would be compiled again for each file and run slowly.
const { chromium } = runInThisContext("process.getBuiltinModule('module')").createRequire(
  __filename,
)('playwright-core') as typeof Playwright;

const FINDER = join(__dirname, '../../../scripts/chromium.mjs');

/** Keeps the browser off the network: only the page makes requests, and only to this machine. */
const QUIET = [
  `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${LOOPBACK}`,
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

function findChromium(): string {
  // Jest loads tests as CommonJS and cannot import the script, so it runs as a program.
  return execFileSync(process.execPath, [FINDER], { encoding: 'utf8' }).trim();
}

export function launchChromium(extraArgs: string[] = []): Promise<Playwright.Browser> {
  const executablePath = process.env.CHROMIUM || findChromium();
  return chromium.launch({ executablePath, args: [...QUIET, ...extraArgs] });
}
