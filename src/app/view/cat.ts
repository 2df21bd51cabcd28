// The sprite of a cat, the hero or a ghost, which chooses its animation from the state of a run.

import { Tile } from '../../core/content/tiles';
import { CABLE } from '../../core/rules/toys';
import { PIXEL } from '../../core/rules/units';
import type { RunState } from '../../core/sim/run-state';
import type { CatSprite } from '../../generated/sprites';
import { LAYOUTS } from './atlas';
import { AtlasSprite, type Page } from './atlas-sprite';

/** The ground covered by each frame of the run, so that the legs keep pace with any speed. */
const STRIDE = 7 * PIXEL;
const TICKS_PER_FRAME = {
  idle: 14,
  stand: 30,
  flutter: 5,
  glide: 9,
  flip: 3,
  land: 3,
  hurt: 6,
  dead: 6,
  swim: 7,
  victory: 9,
};
const TAKE_OFF_TICKS = 4;
/** Slower than this, up or down, is the top of a jump. */
const APEX_SPEED = 1.2 * PIXEL;

export class Cat extends AtlasSprite {
  animation: CatSprite = 'cat-idle';
  /** When it last left the ground, jumped in the air, and landed, on the animation clock. */
  jumpedAt = -Infinity;
  flippedAt = -Infinity;
  landedAt = -Infinity;

  /** @param coat Has the cat's frames where the atlas has them. */
  constructor(public coat: Page) {
    super();
  }

  reset(): void {
    this.jumpedAt = this.flippedAt = this.landedAt = -Infinity;
  }

  pose({ hero, tick }: RunState, now: number): void {
    if (tick === 0) return this.loop('cat-idle', now, TICKS_PER_FRAME.idle);
    const depth = hero.footing === Tile.Cable ? hero.y - hero.ledgeY : 0;
    if (depth > 0 && depth < CABLE.hang)
      return this.loop('cat-flip', depth, CABLE.hang / LAYOUTS['cat-flip'].frames);
    if (hero.isGliding) return this.loop('cat-rise', now, TICKS_PER_FRAME.glide);
    switch (hero.state) {
      case 'dead':
        return this.loop('cat-dead', now, TICKS_PER_FRAME.dead);
      case 'won':
        return this.loop('cat-victory', now, TICKS_PER_FRAME.victory);
      case 'hurt':
        return this.loop('cat-hurt', now, TICKS_PER_FRAME.hurt);
      case 'swim':
        return this.loop('cat-swim', now, TICKS_PER_FRAME.swim);
      case 'idle':
      case 'run':
        if (this.once('cat-land', now - this.landedAt, TICKS_PER_FRAME.land)) return;
        if (hero.state === 'idle') return this.loop('cat-stand', now, TICKS_PER_FRAME.stand);
        return this.loop('cat-run', Math.abs(hero.x), STRIDE);
      default:
        if (this.once('cat-flip', now - this.flippedAt, TICKS_PER_FRAME.flip)) return;
        if (this.once('cat-takeoff', now - this.jumpedAt, TAKE_OFF_TICKS)) return;
        if (Math.abs(hero.vy) < APEX_SPEED) return this.loop('cat-apex', now, 1);
        return this.loop(hero.vy < 0 ? 'cat-rise' : 'cat-fall', now, TICKS_PER_FRAME.flutter);
    }
  }

  /** Under a cable it runs upside down, with its paws on the wire. */
  stand({ hero }: RunState, x: number, y: number): void {
    const isUpsideDown = hero.hanging && hero.y - hero.ledgeY === CABLE.hang;
    this.place(x, isUpsideDown ? (hero.ledgeY + CABLE.thickness) / PIXEL - 1 : y, hero.facing < 0);
    this.scaleY = isUpsideDown ? -1 : 1;
  }

  private loop(sprite: CatSprite, progress: number, perFrame: number): void {
    this.animation = sprite;
    this.show(this.coat, sprite, Math.floor(progress / perFrame));
  }

  /** Shows an animation that began `age` ticks ago, and returns false if it is over. */
  private once(sprite: CatSprite, age: number, ticksPerFrame: number): boolean {
    if (age >= LAYOUTS[sprite].frames * ticksPerFrame) return false;
    this.loop(sprite, age, ticksPerFrame);
    return true;
  }
}
