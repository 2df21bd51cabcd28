// Moves a second, translucent cat as another run goes.

import type { HeroState } from '../../core/sim/hero';
import type { Run } from '../../core/sim/run';
import type { FrameTime } from './scene';
import type { Cat } from './cat';
import type { FrameContext } from './frame-context';
import { RunSubject } from './subject';

export const GHOST_ALPHA = 0.55;
export const FADE_TICKS = 45;

export class GhostView {
  readonly subject: RunSubject;
  private lastState: HeroState = 'idle';
  private area: number;
  /** When both runs were last seen to be going on, on the animation clock. */
  private runningAt = -Infinity;

  constructor(
    private readonly cat: Cat,
    private readonly run: Run,
  ) {
    this.subject = new RunSubject(run);
    this.area = run.state.area;
    cat.reset();
  }

  update(frame: FrameContext, time: FrameTime): void {
    const { cat, subject } = this;
    const { state } = this.run;
    if (state.area !== this.area) subject.cut();
    this.area = state.area;
    // It would hang in the air once the player's run ends, so it fades then too.
    if (state.outcome === 'running' && frame.run.state.outcome === 'running') {
      this.runningAt = frame.tick;
    }
    const presence = 1 - (frame.tick - this.runningAt) / FADE_TICKS;
    cat.visible = state.tick > 0 && state.area === frame.run.state.area && presence > 0;
    if (!cat.visible) return;

    subject.read(time);
    this.noticeChange(state.hero.state, frame.tick);
    cat.pose(state, frame.tick);
    cat.place(subject.x, subject.y, state.hero.facing < 0);
    cat.alpha = GHOST_ALPHA * presence;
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
