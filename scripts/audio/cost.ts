// Plays the busiest piece live in Chromium, and prints what the sound costs the main thread.

import { buildSync } from 'esbuild';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { LOOPBACK, startServer } from '../../src/cli/server';
import { launchChromium } from '../../test/browser/support/chromium';
import { PROJECT_ROOT } from '../assets/source';

const SECONDS = 8;

/** A busy run: four effects a second, and grazing for a quarter of the time. */
const PAGE = `<script type="module">
  import { createSound } from './index.js';
  const sound = createSound();
  sound.playMusic('market');
  sound.setMultiplier(8);
  const effects = ['jump', 'land', 'fish', 'graze'];
  let frame = 0;
  window.playEffects = function next() {
    requestAnimationFrame(next);
    if (++frame % 15 === 0) sound.play(effects[(frame / 15) % 4], 3);
    if (frame % 60 < 15) sound.play('grazing');
  };
</script>`;

interface TraceEvent {
  name: string;
  /** In microseconds: as the clock ran, and as the thread did. */
  dur?: number;
  tdur?: number;
}

async function trace(
  browser: Browser,
  page: Page,
  act?: () => Promise<void>,
): Promise<TraceEvent[]> {
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await act?.();
  await sleep(SECONDS * 1000);
  return (JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] })
    .traceEvents;
}

function millisecondsOf(events: TraceEvent[], names: RegExp, clock: 'dur' | 'tdur'): number[] {
  return events.filter(({ name }) => names.test(name)).map((event) => (event[clock] ?? 0) / 1000);
}

async function measure(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage();
  await page.goto(url);
  const start = await trace(browser, page, () => page.mouse.click(1, 1));
  const longest = (names: RegExp, clock: 'dur' | 'tdur'): string =>
    Math.max(...millisecondsOf(start, names, clock)).toFixed(1);
  console.log(`First gesture: ${longest(/EventDispatch/, 'dur')} ms blocked`);
  console.log(`Longest task while starting: ${longest(/Timer|Microtasks/, 'tdur')} ms of CPU`);

  for (const name of ['Music', 'Music and effects']) {
    if (name !== 'Music') await page.evaluate('playEffects()');
    const calls = millisecondsOf(await trace(browser, page), /FunctionCall/, 'tdur');
    const perSecond = calls.reduce((sum, ms) => sum + ms, 0) / SECONDS;
    console.log(`${name}: ${perSecond.toFixed(1)} ms of script a second`);
  }
}

async function main(): Promise<void> {
  const outdir = mkdtempSync(join(tmpdir(), 'whisker-audio-'));
  const entryPoints = [join(PROJECT_ROOT, 'src/app/audio/index.ts')];
  buildSync({ entryPoints, outdir, bundle: true, splitting: true, format: 'esm', minify: true });
  for (const file of readdirSync(outdir)) {
    console.log(`${file}: ${gzipSync(readFileSync(join(outdir, file))).length} B gzipped`);
  }
  writeFileSync(join(outdir, 'index.html'), PAGE);
  const browser = await launchChromium(['--autoplay-policy=document-user-activation-required']);
  const server = await startServer({ folder: outdir, host: LOOPBACK, port: 0 });
  try {
    await measure(browser, `http://${LOOPBACK}:${server.port}/`);
  } finally {
    await browser.close();
    await server.close();
    rmSync(outdir, { recursive: true });
  }
}

main().catch((error: unknown) => {
  console.error(error);
  process.exitCode = 1;
});
