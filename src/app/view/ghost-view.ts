// A second, translucent cat, drawn from another run.

import type { HeroState } from '../../core/sim/hero';
import type { Run } from '../../core/sim/run';
import type { FrameTime } from './scene';
import type { Atlas } from './atlas';
import { CatPose } from './cat-pose';
import type { Shot } from './shot';
import { RunSubject } from './subject';

export const GHOST_ALPHA = 0.55;
export const FADE_TICKS = 45;

export class GhostView {
  readonly subject: RunSubject;
  private readonly pose = new CatPose();
  private lastState: HeroState = 'idle';
  private area: number;
  /** When both runs were last seen to be going on, on the scene's clock. */
  private runningAt = -Infinity;

  constructor(
    private readonly atlas: Atlas,
    private readonly run: Run,
  ) {
    this.subject = new RunSubject(run);
    this.area = run.state.area;
  }

  draw(context: CanvasRenderingContext2D, shot: Shot, time: FrameTime): void {
    const { atlas, subject, pose } = this;
    const { state } = this.run;
    if (state.area !== this.area) subject.cut();
    this.area = state.area;
    // It would hang in the air once the player's run ends, so it fades then too.
    if (state.outcome === 'running' && shot.run.state.outcome === 'running') {
      this.runningAt = shot.tick;
    }
    const presence = 1 - (shot.tick - this.runningAt) / FADE_TICKS;
    if (state.tick === 0 || state.area !== shot.run.state.area || presence <= 0) return;

    subject.read(time);
    this.noticeChange(state.hero.state, shot.tick);
    pose.update(state, shot.tick);
    const x = subject.x - shot.originX;
    context.globalAlpha = GHOST_ALPHA * presence;
    if (state.hero.facing < 0) atlas.drawMirrored(context, pose.sprite, x, subject.y, pose.frame);
    else atlas.draw(context, pose.sprite, x, subject.y, pose.frame);
    context.globalAlpha = 1;
  }

  /** The scene hears no events from this run, so jumps and landings are read from its state. */
  private noticeChange(state: HeroState, tick: number): void {
    const { pose, lastState } = this;
    if (state === lastState) return;
    if (state === 'jump') pose.jumpedAt = tick;
    if (state === 'airJump') pose.flippedAt = tick;
    if (state === 'run' && lastState !== 'idle') pose.landedAt = tick;
    this.lastState = state;
  }
}
