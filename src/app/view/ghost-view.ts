// Shows a rival: a second, translucent cat, and the tag that follows it. Loaded late.

import Container from '@createjs/easeljs/src/display/Container';
import type { HeroState } from '../../core/sim/hero';
import { INKS } from '../content/inks';
import { Cat } from './cat';
import { between, toPixels, type FrameContext } from './frame-context';
import { HeldUmbrella } from './held-umbrella';
import { RivalTag } from './rival-tag';
import type { FrameTime, Rival } from './scene';

export const GHOST_ALPHA = 0.8;
export const FADE_TICKS = 45;
/** Within so many pixels of the hero it thins to this share, so that the two are never confused. */
const PASSING = { pixels: 20, share: 0.3 };

/** In the colour of its tag. Merely faint, it would look like the hero blinking after a hit. */
function dyed(coat: HTMLImageElement): HTMLCanvasElement {
  const { width, height } = coat;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Kept off the GPU, so that it outlives a lost context.
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = INKS.rival;
  context.fillRect(0, 0, width, height);
  for (const operation of ['multiply', 'destination-in'] as const) {
    context.globalCompositeOperation = operation;
    context.drawImage(coat, 0, 0);
  }
  return canvas;
}

/** It stands at the screen's left edge. */
export class GhostView extends Container {
  readonly cat: Cat;
  readonly umbrella: HeldUmbrella;
  /** No child of this: it goes on the stage, where the haze does not dim it. */
  readonly tag: RivalTag;
  private lastState: HeroState = 'idle';
  /** When both runs were last seen to be going on, on the animation clock. */
  private runningAt = -Infinity;

  constructor(
    coat: HTMLImageElement,
    private readonly rival: Rival,
  ) {
    super();
    this.cat = new Cat(dyed(coat));
    this.umbrella = new HeldUmbrella(coat);
    this.tag = new RivalTag(rival);
    this.addChild(this.umbrella, this.cat);
  }

  update(frame: FrameContext, { blend, elapsed }: FrameTime): void {
    const { cat, umbrella, rival } = this;
    const { state, place, lastPlace } = rival;
    const ours = frame.run.state;
    // From the hero's own whole pixel, so that it does not shiver against the screen.
    const ahead = toPixels(between(lastPlace.ahead, place.ahead, blend));
    const x = frame.heroX - frame.left + ahead;
    const y = toPixels(between(lastPlace.y, place.y, blend));
    // It would hang in the air once the player's run ends, so it fades then too.
    if (rival.isRunning && ours.outcome === 'running') this.runningAt = frame.tick;
    const presence = 1 - (frame.tick - this.runningAt) / FADE_TICKS;
    umbrella.visible = cat.visible = state.area === ours.area && presence > 0;
    this.x = frame.left;
    this.tag.update(frame, elapsed, cat.visible ? x : null);
    if (!cat.visible) return;

    this.noticeChange(state.hero.state, frame.tick);
    cat.pose(state, frame.tick);
    cat.stand(state, x, y);
    umbrella.follow(frame, cat, state);
    const apart = Math.hypot(ahead, y - frame.heroY) / PASSING.pixels;
    umbrella.alpha = cat.alpha =
      GHOST_ALPHA * presence * Math.min(1, Math.max(PASSING.share, apart));
  }

  /** The scene hears no events from this run, so jumps and landings are read from its state. */
  private noticeChange(state: HeroState, tick: number): void {
    const { cat, lastState } = this;
    if (state === lastState) return;
    if (state === 'jump') cat.jumpedAt = tick;
    if (state === 'airJump') cat.flippedAt = tick;
    if (state === 'run' && lastState !== 'idle') cat.landedAt = tick;
    this.lastState = state;
  }
}
