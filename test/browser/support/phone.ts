// A page of the production build on an emulated phone, played with real touch events.

import { REPEAT } from '../../../src/app/shell/input-guard';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, BrowserContextOptions, CDPSession, Page } from 'playwright-core';
import { LOOPBACK, startServer, type GameServer } from '../../../src/cli/server';
import type { Press } from '../../../src/core/sim/presses';
import { WWW } from './build';

export const SIZES = {
  small: { width: 320, height: 568, deviceScaleFactor: 2, hasTouch: true },
  upright: { width: 390, height: 844, deviceScaleFactor: 3, hasTouch: true },
  sideways: { width: 844, height: 390, deviceScaleFactor: 3, hasTouch: true },
  desktop: { width: 1440, height: 900, deviceScaleFactor: 1, hasTouch: false },
};

const USUAL_HZ = 60;
/** The same ticks for a sixth of the drawing, to pass time in which nothing is looked at. */
export const HASTY_HZ = 10;
const HASTY = { hz: USUAL_HZ, hastyHz: HASTY_HZ };
const POLL_MS = 10;
/** Only there to end a hang. */
const TIMEOUT_MS = 30_000;

export interface PhoneOptions {
  /** Upright unless given. */
  size?: keyof typeof SIZES;
  deviceScaleFactor?: number;
  /** What the server holds, if not the production build. */
  folder?: string;
  /** Or another server altogether, which is closed with the phone. */
  server?: GameServer;
  /** The page to open, such as `games/whisker/`. */
  path?: string;
  /** Such as `debug&seed=7`. */
  query?: string;
  /** Runs in the page before the game does. A function must be an arrow, not a method. */
  initScript?: string | (() => void);
  /** Stops time in the page, but for `advanceFrames`. */
  manualClock?: boolean;
  /** Takes Web Audio away, which saves the cost of playing sound that nothing listens to. */
  isSilent?: boolean;
  /** The place to make requests fail or hang. */
  beforeLoad?: (page: Page) => Promise<unknown>;
  /** Anything else, such as `reducedMotion`. */
  context?: BrowserContextOptions;
}

/** In CSS pixels; the middle of the screen unless given. */
export interface Touch {
  x?: number;
  y?: number;
  finger?: number;
}

/** What the game offers under `?debug`. */
export interface GameState {
  screen: string;
  tick: number;
  metres: number;
  score: number;
  hero: { x: number; y: number; state: string; airJumps: number; facing: number };
  view: Record<
    'x' | 'y' | 'width' | 'height' | 'scale' | 'drawnX' | 'drawnY' | 'displayObjects',
    number
  >;
  [more: string]: unknown;
}

type TouchType = 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel';
type Finger = { id: number; x: number; y: number };
type Rates = { hz: number; hastyHz?: number };

interface GameWindow {
  whisker?: { state?: GameState };
  frameClock: {
    advance(count: number, hz: number): Promise<void>;
    advanceToTick(tick: number, rates: Rates): Promise<void>;
    play(presses: readonly Press[], rates: Rates): Promise<void>;
    realFrame(): Promise<void>;
  };
}

export class Phone {
  /** Uncaught errors, console errors and requests to other origins. Any left here fail `close`. */
  readonly errors: string[] = [];
  private readonly fingers = new Map<number, Finger>();
  private lastTouch = { x: Infinity, y: Infinity };

  constructor(
    readonly page: Page,
    readonly cdp: CDPSession,
    private readonly server: GameServer,
    private readonly manualClock: boolean,
  ) {}

  async touchDown(touch: Touch = {}): Promise<void> {
    await this.placeFinger('touchStart', touch);
  }

  async touchMove(touch: Touch): Promise<void> {
    await this.placeFinger('touchMove', touch);
  }

  async touchUp(finger = 0): Promise<void> {
    const point = this.fingers.get(finger);
    if (!point) throw new Error(`Finger ${finger} is not down.`);
    this.fingers.delete(finger);
    // Unlike the other types, an end lists the fingers that leave.
    await this.sendTouch('touchEnd', [point]);
  }

  /** Takes every finger away, as a system gesture does. */
  async touchCancel(): Promise<void> {
    this.fingers.clear();
    await this.sendTouch('touchCancel', []);
  }

  /** Under the manual clock, the hold is that much of the page's time, in frames at 60 Hz. */
  async tap({ holdMs = 0, ...touch }: Touch & { holdMs?: number } = {}): Promise<void> {
    await this.touchDown(touch);
    if (this.manualClock) await this.advanceFrames(Math.round((holdMs * USUAL_HZ) / 1000));
    else await sleep(holdMs);
    await this.touchUp(touch.finger);
  }

  async advanceFrames(count: number, hz = USUAL_HZ): Promise<void> {
    if (!this.manualClock) throw new Error('Open the phone with manualClock to advance frames.');
    await this.page.evaluate(
      (run) => (window as unknown as GameWindow).frameClock.advance(run.count, run.hz),
      { count, hz },
    );
  }

  /** Fails if the run stops short of it. Without `hz`, all but the last few frames are hasty. */
  async advanceToTick(tick: number, hz?: number): Promise<GameState> {
    await this.state();
    const state = await this.page.evaluate(
      async (run) => {
        const game = window as unknown as GameWindow;
        await game.frameClock.advanceToTick(run.tick, run.rates);
        return game.whisker!.state!;
      },
      { tick, rates: hz ? { hz } : HASTY },
    );
    if (state.tick !== tick) throw this.neverReached(`tick ${tick}`, state);
    return state;
  }

  /** Plays presses with made-up touches, at a fraction of the cost of real ones. */
  async play(presses: readonly Press[]): Promise<void> {
    await this.page.evaluate(
      (run) => (window as unknown as GameWindow).frameClock.play(run.presses, run.rates),
      { presses, rates: HASTY },
    );
  }

  /** Touches the middle of the button that has this name, once a player could have seen it. */
  async tapButton(name: string, finger = 0): Promise<void> {
    const box = (await this.page.getByRole('button', { name, exact: true }).boundingBox())!;
    const place = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const { x, y } = this.lastTouch;
    if (name !== 'Pause' && Math.hypot(place.x - x, place.y - y) <= REPEAT.pixels)
      await this.look();
    await this.tap({ ...place, finger });
  }

  /** Waits until a touch is no longer taken for the second of a double tap. */
  async look(): Promise<void> {
    if (this.manualClock) await this.advanceFrames(1, 1000 / (REPEAT.ms + 1));
    else await sleep(REPEAT.ms);
  }

  async screen(): Promise<string> {
    return (await this.state()).screen;
  }

  /** The words that a player can see. */
  async text(): Promise<string> {
    return (await this.page.locator('#ui').innerText()).replace(/\s+/g, ' ');
  }

  /** Waits for the game to load, if it has not. */
  state(): Promise<GameState> {
    return this.waitForState(() => true);
  }

  /** Polls in real time, and advances no frames. */
  async waitForState(isReached: (state: GameState) => boolean): Promise<GameState> {
    for (const deadline = Date.now() + TIMEOUT_MS; ; await sleep(POLL_MS)) {
      const state = await this.page.evaluate(
        () => (window as unknown as GameWindow).whisker?.state,
      );
      if (state && isReached(state)) return state;
      if (Date.now() > deadline) throw this.neverReached(isReached, state);
    }
  }

  /** Advances `stride` frames at a time, and so stops within that many of the moment. */
  async advanceUntil(
    isReached: (state: GameState) => boolean,
    { hz = USUAL_HZ, stride = 1, maxFrames = 1200 } = {},
  ): Promise<GameState> {
    for (let frames = 0; ; frames += stride) {
      const state = await this.state();
      if (isReached(state)) return state;
      if (frames >= maxFrames) throw this.neverReached(isReached, state);
      await this.advanceFrames(stride, hz);
    }
  }

  /** For good: the server stops, and the browser's own cache is emptied. */
  async goOffline(): Promise<void> {
    await this.server.close();
    await this.cdp.send('Network.clearBrowserCache');
  }

  /** For a test that causes errors on purpose. */
  takeErrors(): string[] {
    return this.errors.splice(0);
  }

  async close(): Promise<void> {
    const errors = this.takeErrors();
    await this.page.context().close();
    await this.server.close();
    if (errors.length > 0) throw new Error(`The page had errors:\n${errors.join('\n')}`);
  }

  private async placeFinger(type: TouchType, touch: Touch): Promise<void> {
    const { width, height } = this.page.viewportSize()!;
    const id = touch.finger ?? 0;
    const from = this.fingers.get(id) ?? { x: width / 2, y: height / 2 };
    this.fingers.set(id, { id, x: touch.x ?? from.x, y: touch.y ?? from.y });
    if (type === 'touchStart') this.lastTouch = this.fingers.get(id)!;
    await this.sendTouch(type, [...this.fingers.values()]);
  }

  private async sendTouch(type: TouchType, touchPoints: Finger[]): Promise<void> {
    await this.cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
    if (!this.manualClock) return;
    // The browser hands over queued input before a real frame, so none can miss its tick.
    await this.page.evaluate(() => (window as unknown as GameWindow).frameClock.realFrame());
  }

  private neverReached(condition: unknown, state?: GameState): Error {
    const last = state ? JSON.stringify(state) : 'missing (it needs ?debug)';
    return new Error(
      [`Never reached ${condition}. The state is ${last}`, ...this.errors].join('\n'),
    );
  }
}

/** Each phone has its own server and storage. The caller closes it; see also `usePhones`. */
export async function openPhone(browser: Browser, options: PhoneOptions = {}): Promise<Phone> {
  const {
    size = 'upright',
    folder = WWW,
    path = '',
    query,
    initScript,
    manualClock = false,
  } = options;
  const { width, height, deviceScaleFactor, hasTouch } = SIZES[size];
  const server = options.server ?? (await startServer({ folder, host: LOOPBACK, port: 0 }));
  const origin = `http://${LOOPBACK}:${server.port}`;
  try {
    const context = await browser.newContext({
      viewport: { width, height },
      deviceScaleFactor: options.deviceScaleFactor ?? deviceScaleFactor,
      hasTouch,
      isMobile: hasTouch,
      // One would answer in place of the routes that tests set, and download the whole game.
      serviceWorkers: 'block',
      ...options.context,
    });
    const page = await context.newPage();
    const phone = new Phone(page, await context.newCDPSession(page), server, manualClock);

    page.on('pageerror', (error) => phone.errors.push(error.stack || error.message));
    page.on('console', (message) => {
      if (message.type() === 'error')
        phone.errors.push(`${message.text()} (${message.location().url})`);
    });
    // Listened for, since a route would hold up every request and switch the cache off.
    context.on('request', (request) => {
      const url = new URL(request.url());
      if (url.origin !== origin) phone.errors.push(`A request to another origin: ${url}`);
    });
    if (manualClock) await page.addInitScript({ path: join(__dirname, 'frame-clock.js') });
    if (options.isSilent) await page.addInitScript('delete window.AudioContext');
    if (initScript) await page.addInitScript(initScript);
    await options.beforeLoad?.(page);
    await page.goto(`${origin}/${path}${query ? `?${query.replace(/^\?/, '')}` : ''}`);
    return phone;
  } catch (error) {
    await server.close();
    throw error;
  }
}
