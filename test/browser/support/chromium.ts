// Starts the Chrome or Chromium that scripts/chromium.mjs finds.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

const FINDER = join(__dirname, '../../../scripts/chromium.mjs');

/** Keeps the browser itself off the network, so that only the page makes requests. */
const QUIET = [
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

export function launchChromium(extraArgs: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: [...QUIET, ...extraArgs] });
}
