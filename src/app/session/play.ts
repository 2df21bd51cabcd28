// One run as it is played: the clock steps it with what the controls have latched.

import { LESSONS } from '../../core/courses/endless/pacing';
import type { BestRun, Save } from '../../core/progress/save';
import { FULL_PERCENT, type Assists } from '../../core/progress/settings';
import { ms, TICKS_PER_SECOND } from '../../core/rules/units';
import { Jump } from '../../core/sim/input';
import { PressPlayer } from '../../core/sim/presses';
import { Run } from '../../core/sim/run';
import type { Controls } from '../input/controls';
import type { HudFigures, RunResult } from './display';
import { Feedback, type Outputs } from './feedback';
import type { Mode } from './mode';
import { Teacher } from './teacher';
import { TickClock } from './tick-clock';

/** The picture stops for this long at a hit, so that its cause can be seen. */
const HIT_FREEZE_TICKS = ms(85);
const AUTOPLAY_FINGER = 'autoplay';

export class Play {
  readonly run: Run;
  readonly feedback: Feedback;
  readonly teacher: Teacher;
  /** The most help that the run has had at any time. */
  assists: Assists = { speedPercent: FULL_PERCENT, autoHold: false };
  private readonly clock = new TickClock();
  private readonly autoplay: PressPlayer | null;
  private readonly figures: HudFigures = {
    hearts: 0,
    maxHearts: 0,
    score: 0,
    multiplier: 1,
    metres: 0,
    seconds: 0,
  };
  private speedPercent = FULL_PERCENT;

  constructor(
    mode: Mode,
    save: Save,
    private readonly controls: Controls,
    private readonly outputs: Outputs,
  ) {
    const { course, autoplay } = mode.nextOuting();
    const bestMetres = mode.keepsRecords ? (save.best?.metres ?? 0) : 0;
    this.run = new Run(course, { steering: mode.steering });
    this.autoplay = autoplay && new PressPlayer(autoplay);
    controls.dropJump();
    this.feedback = new Feedback(this.run, outputs, bestMetres);
    this.teacher = new Teacher(this.run, autoplay ? LESSONS : save.learned);
    this.run.world.listener = (event, x, y, value) => {
      if (event === 'hit') this.clock.freeze(HIT_FREEZE_TICKS);
      this.feedback.react(event, x, y, value);
      this.teacher.notice(event);
    };
    outputs.scene.show(this.run, bestMetres);
  }

  get isAutomatic(): boolean {
    return this.autoplay !== null;
  }

  /** Call it whenever play begins or goes on, since settings can change in a pause. */
  useAssists({ speedPercent, autoHold }: Assists): void {
    this.speedPercent = speedPercent;
    this.controls.autoHold = autoHold && !this.isAutomatic;
    this.assists = {
      speedPercent: Math.min(speedPercent, this.assists.speedPercent),
      autoHold: this.controls.autoHold || this.assists.autoHold,
    };
    this.updateHud();
  }

  /** Plays and draws a frame of `elapsed` ticks. */
  advance(elapsed: number): void {
    const { run, clock, outputs } = this;
    clock.advance((elapsed * this.speedPercent) / FULL_PERCENT);
    while (clock.takeTick()) {
      outputs.scene.beforeStep();
      if (run.state.outcome !== 'running') continue;
      if (this.autoplay) this.pressAsTold(this.autoplay.jumpAt(run.state.tick));
      run.step(this.controls.take());
      this.feedback.watch();
      outputs.display.showHint(this.teacher.hint(this.controls.autoHold));
    }
    this.updateHud();
    outputs.scene.draw(clock);
  }

  /** Draws a frame in which the scene lives but the run waits. */
  idle(elapsed: number): void {
    this.clock.elapsed = elapsed;
    this.outputs.scene.draw(this.clock);
  }

  result(best: BestRun | null, isNewBest: boolean): RunResult {
    const { outcome, lastHarm, score, metres, tally } = this.run.state;
    const ending = outcome === 'dead' && lastHarm ? lastHarm : 'finish';
    const { assists, figures } = this;
    const counts = { fish: tally?.fish ?? 0, grazes: tally?.grazes ?? 0 };
    return { ending, score, metres, seconds: figures.seconds, ...counts, assists, best, isNewBest };
  }

  /** The proven line goes through the same latch as a thumb. */
  private pressAsTold(jump: Jump): void {
    if (jump === Jump.Pressed) this.controls.press(AUTOPLAY_FINGER);
    if (jump === Jump.Released) this.controls.release(AUTOPLAY_FINGER);
  }

  private updateHud(): void {
    const { figures } = this;
    const { state, course } = this.run;
    figures.hearts = state.hearts;
    figures.maxHearts = course.rules.hearts;
    figures.score = state.score;
    figures.multiplier = state.tally?.multiplier ?? 1;
    figures.metres = state.metres;
    figures.seconds = Math.floor(state.tick / TICKS_PER_SECOND);
    this.outputs.display.updateHud(figures);
  }
}
