// One page of the production build, played forward by real touches under a clock that only this moves.

import type { Browser } from 'playwright-core';
import { PNG } from 'pngjs';
import { seconds, TICKS_PER_SECOND } from '../../src/core/rules/units';
import type { Press } from '../../src/core/sim/presses';
import { openPhone, type Phone } from '../../test/browser/support/phone';

export interface Screen {
  readonly width: number;
  readonly height: number;
}

/** The way to a picture is played in long frames, but for this much, so that the scarf can settle. */
const SETTLING_TICKS = seconds(1);

export class Sitting {
  /** The ticks at which the finger is still to go down and up, by turns. */
  private edges: number[] = [];
  private isDown = false;

  private constructor(private readonly phone: Phone) {}

  static async open(browser: Browser, viewport: Screen, query: string): Promise<Sitting> {
    const phone = await openPhone(browser, {
      query: `debug=state&${query}`,
      manualClock: true,
      isSilent: true,
      deviceScaleFactor: 1,
      context: { viewport },
    });
    await phone.page.locator('.boot').waitFor({ state: 'detached' });
    await phone.page.waitForLoadState('networkidle');
    // The first frame only sets the game's clock.
    await phone.advanceFrames(1);
    return new Sitting(phone);
  }

  async start(presses: readonly Press[]): Promise<void> {
    this.edges = presses.flat();
    await this.phone.tap();
  }

  async playTo(tick: number): Promise<void> {
    await this.advance(tick - SETTLING_TICKS);
    await this.advance(tick, TICKS_PER_SECOND);
  }

  wait(ticks: number): Promise<void> {
    return this.phone.advanceFrames(ticks, TICKS_PER_SECOND);
  }

  async picture(): Promise<PNG> {
    const { page } = this.phone;
    // A headline goes by real time, so it would be in some takes and not in others.
    await page.locator('.headline:empty').waitFor({ state: 'attached' });
    return PNG.sync.read(await page.screenshot({ animations: 'disabled' }));
  }

  close(): Promise<void> {
    return this.phone.close();
  }

  private async advance(tick: number, hz?: number): Promise<void> {
    const { phone, edges } = this;
    if (tick <= (await phone.state()).tick) return;
    while ((edges[0] ?? Infinity) < tick) {
      await phone.advanceToTick(edges.shift() as number, hz);
      await (this.isDown ? phone.touchUp() : phone.touchDown());
      this.isDown = !this.isDown;
    }
    await phone.advanceToTick(tick, hz);
  }
}
