// A first visit and a later one, on a slow connection and a slow phone.

import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'playwright-core';
import { part } from '../part';
import type { Phone } from '../../../test/browser/support/phone';
import { read, slowCpu, visit, type Game } from '../visit';

const BITS_PER_BYTE = 8;
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / BITS_PER_BYTE,
  uploadThroughput: 750_000 / BITS_PER_BYTE,
};
/** The load is over when nothing has been asked for in this long. */
const QUIET_MS = 500;
/** Long enough for a game that keeps itself for offline play to have done so. */
const FIRST_STAY_MS = 6000;

async function slowEverything(cdp: CDPSession): Promise<void> {
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', SLOW_4G);
  await slowCpu(cdp);
}

/** When the run has taken its first step. Another game's is taken to be its first draw. */
async function playableMs(phone: Phone, { playable }: Game): Promise<number> {
  return read(phone, playable ? 'playableMs' : 'watcher.firstDrawn');
}

export const load = part({
  summary: 'A first visit on slow 4G, with a 4x slower CPU',
  suitsAnyGame: true,
  figures: {
    bytes: { label: 'gzipped, before the first run', unit: 'B', target: { atMost: 130_000 } },
    requests: { label: 'requests', unit: '' },
    firstDraw: { label: 'first draw', unit: 'ms' },
    playable: { label: 'playable', unit: 'ms', target: { atMostTimesPeer: 2 } },
  },
  measure: (browser, game) =>
    visit(browser, game, { beforeLoad: slowEverything }, async ({ phone, site: { sent } }) => {
      const playable = await playableMs(phone, game);
      let requests;
      do {
        requests = sent.length;
        await sleep(QUIET_MS);
      } while (sent.length > requests);
      const bytes = sent.reduce((sum, size) => sum + size);
      return { bytes, requests, firstDraw: await read(phone, 'watcher.firstDrawMs'), playable };
    }),
});

export const revisit = part({
  summary: 'The same, on a later visit',
  suitsAnyGame: true,
  figures: { playable: { label: 'playable', unit: 'ms', target: { atMostTimesPeer: 1 } } },
  measure: (browser, game) =>
    visit(browser, game, { keepsOffline: true }, async ({ phone, start }) => {
      await start();
      await sleep(FIRST_STAY_MS);
      const address = phone.page.url();
      await phone.page.goto('about:blank');
      await slowEverything(phone.cdp);
      await phone.page.goto(address, { waitUntil: 'commit' });
      return { playable: await playableMs(phone, game) };
    }),
});
