// Reads from a run what the camera needs to know, at a moment between two ticks.

import { LOOK_AHEAD, type Rules } from '../../core/rules/rules';
import { PIXEL, TILE } from '../../core/rules/units';
import type { Run } from '../../core/sim/run';
import type { FrameTime } from './scene';
import type { Subject } from './camera';
import { between, toPixels } from './frame-context';
import { surfaceAt } from './surfaces';

/** A jump keeps its speed for some ticks, and only then slows. */
function riseFrom({ gravity }: Rules, speed: number, keptTicks: number): number {
  return speed * keptTicks + Math.floor((speed * speed) / (2 * gravity));
}

export class RunSubject implements Subject {
  x = 0;
  y = 0;
  apexY = 0;
  ledgeY = 0;
  highestAhead = 0;
  lowestAhead = 0;
  meanAhead = 0;
  slowing = 0;
  steeredSpeed: number | null = null;
  left = 0;
  right = 0;
  /** Where the hero was a tick ago, in subpixels. */
  private lastX = 0;
  private lastY = 0;
  /** The roofs ahead are surveyed again only when one of these changes. */
  private surveyedColumn = 0;
  private surveyedLedgeY: number | null = null;

  constructor(private readonly run: Run) {
    this.cut();
  }

  /** The hero has arrived from somewhere else. */
  cut(): void {
    this.remember();
    this.surveyedLedgeY = null;
  }

  remember(): void {
    const { hero } = this.run.state;
    this.lastX = hero.x;
    this.lastY = hero.y;
  }

  read({ blend }: Pick<FrameTime, 'blend'>): void {
    const { state, world, area } = this.run;
    const { hero } = state;
    this.x = toPixels(between(this.lastX, hero.x, blend));
    this.y = toPixels(between(this.lastY, hero.y, blend));
    const { rules } = world;
    const keptTicks = hero.liftLeft + (hero.holding ? hero.holdLeft : 0);
    const rise = hero.vy < 0 ? riseFrom(rules, -hero.vy, keptTicks) : 0;
    // The view cannot follow an air jump from the very top of the screen without a jerk.
    const spare =
      hero.airJumps > 0 && rise > 0 ? riseFrom(rules, rules.jumpSpeed, rules.tapTicks) : 0;
    this.apexY = toPixels(hero.y - rise - spare);
    // A glide is long, so the view goes down with it, and does not wait for the landing.
    const level = hero.umbrella
      ? Math.max(hero.ledgeY, Math.floor(hero.y / TILE) * TILE)
      : hero.ledgeY;
    this.ledgeY = toPixels(level);
    const isHeldBack = state.outcome === 'running' && (hero.stunLeft > 0 || hero.blocked);
    this.slowing = isHeldBack ? (world.speed - hero.vx) / PIXEL : 0;
    if (world.steering) {
      this.steeredSpeed = state.outcome === 'running' ? hero.vx / PIXEL : 0;
      this.left = toPixels(area.left);
      this.right = toPixels(area.right);
    }

    const column = Math.floor(hero.x / TILE);
    if (column === this.surveyedColumn && level === this.surveyedLedgeY) return;
    this.surveyedColumn = column;
    this.surveyedLedgeY = level;
    this.survey(level);
  }

  private survey(level: number): void {
    const { hero } = this.run.state;
    const { platforms } = this.run.world;
    let highest = level;
    let lowest = level;
    let sum = 0;
    let count = 0;
    // A tile further than is promised, so that the view has moved by the time that it matters.
    for (let distance = 0; distance <= LOOK_AHEAD + TILE; distance += TILE) {
      const x = hero.x + hero.facing * distance;
      const y = surfaceAt(platforms, x, level);
      if (y === null) continue;
      highest = Math.min(highest, y);
      // Under a ledge that it does not climb, the hero comes down on what is beneath.
      lowest = Math.max(lowest, y < level ? (surfaceAt(platforms, x, level, level) ?? y) : y);
      sum += y;
      count++;
    }
    this.highestAhead = toPixels(Math.min(highest, this.highRoadTop()));
    this.lowestAhead = toPixels(lowest);
    this.meanAhead = toPixels(count > 0 ? Math.round(sum / count) : level);
  }

  /** A high road must be seen to be taken, so it counts as a roof ahead, a tile over its prizes. */
  private highRoadTop(): number {
    const { world, state } = this.run;
    const { x } = state.hero;
    const prizes = world.platforms
      .filter(({ left, right }) => right > x && left < x + LOOK_AHEAD)
      .flatMap(({ things }) => things.filter((thing) => thing.kind === 'prize' && thing.x > x));
    return Math.min(...prizes.map(({ y }) => y - TILE));
  }
}
