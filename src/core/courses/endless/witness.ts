// The proven line that an endless course is built around: where it is on each tick, and its presses.

import type { Thing } from '../../level/things';
import { emptyBox, overlaps, setBox } from '../../physics/box';
import { FAIR_MARGIN, type Rules } from '../../rules/rules';
import { seconds } from '../../rules/units';
import type { Pacing } from '../../rulesets/ruleset';
import { PACING } from '../../rulesets/v1/pacing';
import { findHitBox } from '../../sim/hazards';
import { Hero } from '../../sim/hero';
import { Jump, RUNNING } from '../../sim/input';
import { easeSpeed } from '../../sim/platform';
import { delayPresses, type Press } from '../../sim/presses';
import { emptyAir, heightAt, spanAbove, type Flight } from './flight';
import { along } from './pacing';

/** Every hazard is slower than the hero or comes at it, so they are close only for this long. */
const MEETING_TICKS = seconds(0.6);

export class Witness {
  /** The first tick on which every shifted variant is standing, and free to press again. */
  tick = 0;
  /** The height of the roof that they stand on. */
  y = 0;
  speed = 0;
  /** Of the last flight: the latest tick on which any variant takes off, and the earliest landing. */
  takeOff = 0;
  touchdown = 0;
  /** Presses made since the last `takePresses`. */
  private presses: Press[] = [];
  /** Since this tick and x, the speed has been steady. */
  private steadyTick = 0;
  private steadyX = 0;

  constructor(
    private readonly rules: Rules /** Of the course that is being built around it. */,
    readonly pacing: Pacing = PACING,
  ) {}

  get x(): number {
    return this.xAt(this.tick);
  }

  /** The value of one of the pacing's curves at this stage of the run. */
  now(curve: keyof Pacing['curves']): number {
    return along(this.pacing.curves[curve], this.tick, this);
  }

  xAt(tick: number): number {
    return this.steadyX + (tick - this.steadyTick) * this.speed;
  }

  /** The last tick on which the hero has not passed `x`. */
  tickAt(x: number): number {
    return this.steadyTick + Math.floor((x - this.steadyX) / this.speed);
  }

  /** Runs on, stepping the real hero, until a new speed has been eased into. */
  speedUp(from: number, to: number): void {
    const startX = this.x;
    const hero = Hero.standingAt(this.rules, { x: startX, y: 0 }, this.speed);
    const air = emptyAir(this.rules, from);
    for (; hero.vx !== to; this.tick++) {
      air.speed = easeSpeed(this.rules, from, to, hero.x - startX);
      hero.step(RUNNING[Jump.Released], air);
    }
    this.speed = to;
    this.steadyTick = this.tick;
    this.steadyX = hero.x;
  }

  /** Makes a flight that begins at `start`, and lands on a roof `rise` higher. */
  fly(flight: Flight, start: number, rise: number): void {
    const lastInAir = spanAbove(flight.high, rise)?.last ?? 0;
    this.press(flight.presses, start);
    this.takeOff = start + 2 * FAIR_MARGIN;
    this.touchdown = start + (spanAbove(flight.low, rise)?.last ?? 0);
    // One step to touch down, and the tick after it is the first that begins standing.
    this.tick = start + Math.max(lastInAir + 2, flight.released);
    this.y -= rise;
  }

  press(presses: readonly Press[], start: number): void {
    this.presses.push(...delayPresses(presses, start));
  }

  takePresses(): Press[] {
    return this.presses.splice(0);
  }

  /**
   * Whether every variant of a flight that begins at `start` misses a hazard. Without a flight,
   * the hero runs. Over a roof, no variant sinks below it.
   */
  clears(hazard: Thing, flight: Flight | null, start: number, overRoof: boolean): boolean {
    const { rules, speed } = this;
    // The whole height of the body, so that no variant stomps either, and a tick's ground to
    // spare on each side for a hero that a hit has put out of step.
    const width = rules.hurtBox.width + 2 * speed;
    const hitBox = emptyBox();
    const band = emptyBox();
    const floor = overRoof ? 0 : -Infinity;
    const meeting = this.tickAt(hazard.x);
    for (let tick = meeting - MEETING_TICKS; tick <= meeting + MEETING_TICKS; tick++) {
      const x = this.xAt(tick + 1);
      const low = Math.max(floor, flight ? heightAt(flight.low, tick - start) : 0);
      const top =
        Math.max(floor, flight ? heightAt(flight.high, tick - start) : 0) + rules.body.height;
      setBox(band, x - width / 2, this.y - top, width, top - low + 1);
      const clock = Math.floor((x - hazard.x) / speed);
      if (findHitBox(rules, hazard, clock, this.y, hitBox) && overlaps(band, hitBox)) return false;
    }
    return true;
  }
}
