// Keeps the hero within a horizontal and a vertical band of the screen. It follows the roofs
// rather than the hero, so a jump does not move the view. All lengths are logical pixels.

import type { Point } from '../../core/physics/box';
import { clamp } from '../../core/physics/numbers';
import { TILE_PIXELS } from '../../core/rules/units';
import { LEAST_HEIGHT, type Viewport } from './viewport';

/** What the camera is told on each frame. Heights are world y, which grows downward. */
export interface Subject {
  x: number;
  y: number;
  /** The top of the present jump, with room for a tap of any air jump in hand. */
  apexY: number;
  /** The roof last stood on, and the range and mean of those coming up. */
  ledgeY: number;
  highestAhead: number;
  lowestAhead: number;
  meanAhead: number;
  /** How fast a running hero is dropping behind its usual pace, in pixels a tick. */
  slowing: number;
  /** A steered hero's speed to the right, or null for a running hero. */
  steeredSpeed: number | null;
  /** The edges of the level. */
  left: number;
  right: number;
}

/** Where on the screen the hero's feet may be. */
export interface Bands {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

interface Passing {
  /** Ticks since the last frame. */
  readonly elapsed: number;
}

/** How far a hit may carry a running hero back across the screen. */
const RUNNING_BAND = 16;
const CATCH_UP_RATE = 0.05;
/** A steered hero stays this far, in widths, from the side that it is heading away from. */
const STEERING_SHARE = 0.35;
/** On turning round, the view swings over by this much for each pixel walked. */
const SWING = 0.7;
/** Room for the cat above its feet, and under them. */
const TOP_MARGIN = 20;
const BOTTOM_MARGIN = 4;
/** A roof ahead is kept this far inside the top and the bottom of the screen. */
const LANDING_TOP_MARGIN = (5 * TILE_PIXELS) / 2;
const LANDING_BOTTOM_MARGIN = (3 * TILE_PIXELS) / 2;
/** Roofs within the dead zone of the last do not move the view. */
const DEAD_ZONES_IN_HEIGHT = 22;
/**
 * On a tall screen the dead zone is wider, so that the roofs are seen to climb and plunge. They may
 * use these shares of the height that is left over, above and below the ground line.
 */
const SPARE_SHARES = { above: 0.33, below: 0.15 };
/** A critically damped spring moves the view up and down. This is its natural frequency, per tick. */
const SPRING_RATE = 1 / 11;
/** Of the way to a place that it is shown, per tick. */
const GLIDE_RATE = 0.09;

export class Camera {
  /** The world's point at the top left of the screen, in whole pixels. */
  x = 0;
  y = 0;
  /** While set, the view leaves its subject and glides to put this pixel at the top left. */
  framing: Point | null = null;
  /** The view's place before rounding. */
  private glideX = 0;
  private glideY = 0;
  private viewport!: Viewport;
  private heroScreenX = 0;
  /** The world's height that is shown at the ground line, and its speed. */
  private level = 0;
  private speed = 0;
  private goal = 0;
  private isCut = true;

  fit(viewport: Viewport): void {
    this.viewport = viewport;
    this.cut();
  }

  /** The next frame jumps straight to its subject. */
  cut(): void {
    this.isCut = true;
  }

  bands(steering: boolean): Bands {
    const { width, height, heroX } = this.viewport;
    const side = Math.round(width * STEERING_SHARE);
    const across = steering
      ? { left: side, right: width - side }
      : { left: heroX - RUNNING_BAND, right: heroX };
    return { ...across, top: TOP_MARGIN, bottom: height - BOTTOM_MARGIN };
  }

  follow(subject: Subject, time: Passing): void {
    if (this.framing) {
      const share = this.isCut ? 1 : 1 - Math.exp(-GLIDE_RATE * time.elapsed);
      this.x = Math.round((this.glideX += (this.framing.x - this.glideX) * share));
      this.y = Math.round((this.glideY += (this.framing.y - this.glideY) * share));
    } else {
      this.followAcross(subject, time);
      this.followUpAndDown(subject, time);
      this.glideX = this.x;
      this.glideY = this.y;
    }
    this.isCut = false;
  }

  private followAcross(subject: Subject, time: Passing): void {
    const { width, heroX } = this.viewport;
    if (subject.steeredSpeed === null) {
      if (this.isCut) this.heroScreenX = heroX;
      const lag = (heroX - this.heroScreenX) * Math.exp(-CATCH_UP_RATE * time.elapsed);
      this.heroScreenX = heroX - clamp(lag + subject.slowing * time.elapsed, 0, RUNNING_BAND);
      // From the hero's own whole pixel, so that the cat does not shiver against the screen.
      this.x = subject.x - Math.round(this.heroScreenX);
      return;
    }
    const side = Math.round(width * STEERING_SHARE);
    const swung = this.isCut
      ? side
      : this.heroScreenX - subject.steeredSpeed * time.elapsed * SWING;
    this.heroScreenX = clamp(swung, side, width - side);
    const x = subject.x - Math.round(this.heroScreenX);
    this.x = Math.max(subject.left, Math.min(x, subject.right - width));
  }

  private followUpAndDown(subject: Subject, time: Passing): void {
    const { height, groundY } = this.viewport;
    const below = height - groundY;
    const deadZone = Math.floor(height / DEAD_ZONES_IN_HEIGHT);
    const roofs = Math.floor((subject.ledgeY + subject.meanAhead) / 2);
    const spare = Math.max(0, height - LEAST_HEIGHT);
    const mayRise = deadZone + Math.floor(spare * SPARE_SHARES.above);
    const maySink = deadZone + Math.floor(spare * SPARE_SHARES.below);
    this.goal = this.isCut ? roofs : clamp(this.goal, roofs - maySink, roofs + mayRise);

    // Each later need overrides the earlier ones.
    let goal = Math.min(this.goal, subject.highestAhead + groundY - LANDING_TOP_MARGIN);
    goal = Math.max(goal, subject.lowestAhead - below + LANDING_BOTTOM_MARGIN);
    goal = Math.min(goal, subject.apexY + groundY - TOP_MARGIN);

    const lowest = subject.y + groundY - TOP_MARGIN;
    const highest = subject.y - below + BOTTOM_MARGIN;
    if (this.isCut) [this.level, this.speed] = [goal, 0];
    this.spring(goal, time);
    this.level = clamp(this.level, highest, lowest);
    this.y = Math.round(this.level) - groundY;
  }

  /** The exact solution, so that the view moves alike at any frame rate. */
  private spring(goal: number, { elapsed }: Passing): void {
    const offset = this.level - goal;
    const travel = (this.speed + SPRING_RATE * offset) * elapsed;
    const decay = Math.exp(-SPRING_RATE * elapsed);
    this.level = goal + (offset + travel) * decay;
    this.speed = (this.speed - SPRING_RATE * travel) * decay;
  }
}
