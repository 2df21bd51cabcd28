// A first visit, on a slow connection and a slow phone.

import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'playwright-core';
import { part } from '../part';
import { read, slowCpu, visit } from '../visit';

const BITS_PER_BYTE = 8;
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / BITS_PER_BYTE,
  uploadThroughput: 750_000 / BITS_PER_BYTE,
};
/** The load is over when nothing has been asked for in this long. */
const QUIET_MS = 500;

async function slowEverything(cdp: CDPSession): Promise<void> {
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', SLOW_4G);
  await slowCpu(cdp);
}

export const load = part({
  summary: 'A first visit on slow 4G, with a 4x slower CPU',
  suitsAnyGame: true,
  figures: {
    bytes: { label: 'gzipped, before the first run', unit: 'B', target: { atMost: 130_000 } },
    requests: { label: 'requests', unit: '' },
    firstDraw: { label: 'first draw', unit: 'ms', target: { atMostTimesPeer: 1.6 } },
    playable: { label: 'first frame of play', unit: 'ms' },
  },
  measure: (browser, game) =>
    visit(browser, game, { beforeLoad: slowEverything }, async ({ phone, site: { sent } }) => {
      const playable = game.playable ? await read(phone, 'playableMs') : undefined;
      let requests;
      do {
        requests = sent.length;
        await sleep(QUIET_MS);
      } while (sent.length > requests);
      const bytes = sent.reduce((sum, size) => sum + size);
      return { bytes, requests, firstDraw: await read(phone, 'watcher.firstDrawMs'), playable };
    }),
});
