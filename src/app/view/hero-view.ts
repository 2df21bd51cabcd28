// The hero's sprite and scarf, as display objects for the world container.

import type { Rules } from '../../core/rules/rules';
import type { RunEvent } from '../../core/sim/events';
import { COLLARS } from '../../generated/sprites';
import type { Atlas } from './atlas';
import { Cat } from './cat';
import { FIRST_SCARF, Scarf } from './scarf';
import { toPixels, type FrameContext } from './frame-context';
import { HeldUmbrella } from './held-umbrella';
import { surfaceAt } from './surfaces';

/** Two and a half blinks a second, and never out of sight. */
const BLINK = { ticks: 12, alpha: 0.4 };
/** After the run, in pixels and ticks: a knocked-out cat pops up, and any cat then falls. */
const ENDING = { pop: -4, gravity: 0.25, longest: 120 };

export class HeroView {
  readonly cat: Cat;
  readonly scarf = new Scarf();
  readonly umbrella: HeldUmbrella;
  private endedAt = 0;

  constructor(atlas: Atlas) {
    this.cat = new Cat(atlas.image);
    this.umbrella = new HeldUmbrella(atlas.image);
  }

  dress(coat: HTMLImageElement, scarfColours = FIRST_SCARF): void {
    this.cat.coat = coat;
    this.scarf.colours = scarfColours;
  }

  /** The hero is somewhere new. */
  reset(rules: Rules): void {
    this.cat.reset();
    this.scarf.reset(rules);
  }

  react(event: RunEvent, tick: number): void {
    const { cat } = this;
    if (event === 'jump' || event === 'spring' || event === 'stomp') cat.jumpedAt = tick;
    if (event === 'airJump') cat.flippedAt = tick;
    if (event === 'land') cat.landedAt = tick;
    if (event === 'dead' || event === 'finish') this.endedAt = tick;
  }

  update(frame: FrameContext): void {
    const { cat } = this;
    const { state } = frame.run;
    cat.pose(state, frame.tick);
    cat.stand(state, frame.heroX, frame.heroY + this.endingDrop(frame));
    if (frame.isLookingBack) cat.scaleX = -1;
    const isBlinking =
      state.outcome === 'running' && Math.floor(state.invulnerableLeft / BLINK.ticks) % 2 === 0;
    cat.alpha = isBlinking && state.invulnerableLeft > 0 ? BLINK.alpha : 1;

    // An x and a y for each frame, from the cat's anchor.
    const [x = 0, y = 0] = COLLARS[cat.animation].slice(2 * cat.currentFrame);
    this.scarf.follow(frame, cat.x + cat.scaleX * x, cat.y + cat.scaleY * y);
    this.umbrella.follow(frame, cat, state);
  }

  /** The run has stopped, so what is left of the cat's movement is only for looks. */
  private endingDrop(frame: FrameContext): number {
    const { state, world } = frame.run;
    if (state.outcome === 'running') return 0;
    const { hero } = state;
    const ticks = Math.min(frame.tick - this.endedAt, ENDING.longest);
    const isKnockedOut = state.outcome === 'dead' && state.lastHarm !== 'fall';
    const speed = isKnockedOut ? ENDING.pop : toPixels(hero.vy);
    const drop = Math.round(speed * ticks + (ENDING.gravity * ticks * ticks) / 2);
    if (state.outcome === 'dead') return drop;
    const floor = surfaceAt(world.platforms, hero.x, hero.y) ?? hero.y;
    return Math.min(drop, Math.max(0, toPixels(floor) - frame.heroY));
  }
}
