// One visit to a game, ours or another, on a fresh emulated phone with the watcher in its page.

import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, CDPSession } from 'playwright-core';
import { NEWEST_RULESET } from '../../src/core/rulesets/look-up';
import { WWW } from '../../test/browser/support/build';
import { openPhone, type Phone, type PhoneOptions } from '../../test/browser/support/phone';
import { bundle } from './bundle';
import { serve, type Site } from './site';

/** Some games choose their controls by it. */
const USER_AGENT =
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36';
const TAP = { holdMs: 120, restMs: 250 };
const POLL = { ms: 100, most: 300 };
const KEY_HOLD_MS = 100;
const CPU_SLOWDOWN = 4;
const SAMPLE_BYTES = 256;

export interface Game {
  readonly folder: string;
  /** With its query, if it has one. */
  readonly page: string;
  /** Pressed once, for a game that a tap does not start. */
  readonly startKey?: string;
  /** Where a thumb keeps it going, as shares of the screen's width and height. */
  readonly tap: readonly [x: number, y: number];
  /** Matches an element once the game can be played. */
  readonly playable?: string;
}

/** One course for every round, so that rounds differ by noise alone. */
export const SEED = 1;
const COURSE = `seed=${SEED}&rules=${NEWEST_RULESET.rules.id}`;
export const OUR_GAME: Game = {
  folder: WWW,
  page: `index.html?autoplay&${COURSE}`,
  tap: [0.5, 0.5],
  playable: '#ui.playing',
};

export function ourGameWith(query: string): Game {
  return { ...OUR_GAME, page: `index.html?${COURSE}&${query}` };
}

export interface VisitOptions extends Pick<PhoneOptions, 'size' | 'manualClock' | 'isSilent'> {
  readonly beforeLoad?: (cdp: CDPSession) => Promise<unknown>;
  /** Allows a service worker. */
  readonly keepsOffline?: boolean;
}

export interface Visit {
  readonly phone: Phone;
  readonly site: Site;
  /** Taps over and over, as a player does. */
  readonly play: (seconds: number) => Promise<void>;
  readonly start: () => Promise<void>;
}

/** tsx names each function through this helper, also in those that are sent to the page. */
const NAMING_HELPER = 'globalThis.__name ??= (named) => named;';

/** Calls `measure` once the game has drawn something. An error in our own page fails the visit. */
export async function visit<Result>(
  browser: Browser,
  game: Game,
  { beforeLoad, keepsOffline, ...options }: VisitOptions,
  measure: (visit: Visit) => Promise<Result>,
): Promise<Result> {
  const site = await serve(game.folder);
  const playable = game.playable && `watcher.whenShown(${JSON.stringify(game.playable)})`;
  const phone = await openPhone(browser, {
    ...options,
    server: site,
    path: game.page,
    context: { userAgent: USER_AGENT, serviceWorkers: keepsOffline ? 'allow' : 'block' },
    initScript: `${NAMING_HELPER} ${bundle('watcher.ts')}; window.playableMs = ${playable};`,
    beforeLoad: async (page) => beforeLoad?.(await page.context().newCDPSession(page)),
  });
  const { page } = phone;
  const { width = 0, height = 0 } = page.viewportSize() ?? {};
  const thumb = { x: game.tap[0] * width, y: game.tap[1] * height, holdMs: TAP.holdMs };
  const play = async (seconds: number): Promise<void> => {
    const end = performance.now() + seconds * 1000;
    while (performance.now() < end) {
      await phone.tap(thumb);
      await sleep(TAP.restMs);
    }
  };
  const start = (): Promise<void> =>
    game.startKey ? page.keyboard.press(game.startKey, { delay: KEY_HOLD_MS }) : phone.tap(thumb);
  try {
    await page.waitForLoadState('networkidle');
    for (let polls = 0; (await read(phone, 'watcher.firstDrawMs')) === 0; polls++) {
      if (polls === POLL.most)
        throw new Error(`${join(game.folder, game.page)} drew on no canvas.`);
      await sleep(POLL.ms);
    }
    return await measure({ phone, site, play, start });
  } finally {
    if (game.folder !== WWW) phone.takeErrors();
    await phone.close();
  }
}

export async function slowCpu(cdp: CDPSession): Promise<void> {
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
}

interface HeapNode {
  readonly selfSize: number;
  readonly children: readonly HeapNode[];
}

function bytesUnder({ selfSize, children }: HeapNode): number {
  return children.reduce((sum, child) => sum + bytesUnder(child), selfSize);
}

/** The bytes that the page's script allocates for each frame, whether or not they are kept. */
export async function allocationDuring(phone: Phone, work: () => Promise<void>): Promise<number> {
  await phone.cdp.send('HeapProfiler.startSampling', {
    samplingInterval: SAMPLE_BYTES,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  const before = await read(phone, 'watcher.frames');
  await work();
  const frames = (await read(phone, 'watcher.frames')) - before;
  const { profile } = await phone.cdp.send('HeapProfiler.stopSampling');
  return bytesUnder(profile.head) / frames;
}

/** Unlike `page.evaluate`, this is no gesture, which would start the sound's download. */
export async function read(phone: Phone, expression: string): Promise<number> {
  const { result } = await phone.cdp.send('Runtime.evaluate', { expression, awaitPromise: true });
  if (typeof result.value !== 'number') throw new Error(`The page has no number ${expression}.`);
  return result.value;
}
