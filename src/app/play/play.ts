// One run as it is played: the clock steps it, and its race, with what the controls have latched.

import { LESSONS } from '../../core/content/lesson';
import type { BestRun, Save } from '../../core/progress/save';
import { scoresUnder } from '../../core/progress/scores';
import { FULL_PERCENT, NO_ASSISTS, type Assists } from '../../core/replay/assists';
import { InputPlayer, InputRecorder, type Recording } from '../../core/replay/recording';
import { ms, seconds, TICKS_PER_SECOND } from '../../core/rules/units';
import type { Harm } from '../../core/sim/events';
import { Jump, type Input } from '../../core/sim/input';
import { needsNoPress, wayHomeOf } from '../../core/sim/looking-ahead';
import { PressPlayer } from '../../core/sim/presses';
import { Run } from '../../core/sim/run';
import type { Tally } from '../../core/sim/tally';
import { CUES } from '../content/things';
import type { Finger } from '../input/commands';
import type { Controls } from '../input/controls';
import { Captioner } from './captioner';
import { Feedback, type Outputs } from './feedback';
import type { MissionCaller } from './mission-caller';
import type { Ghost, Mode, RunSetup } from './mode';
import type { Race } from './race';
import { Teacher } from './teacher';
import { TickClock } from './tick-clock';

/** The picture stops for this long at a hit, so that its cause can be seen. */
const HIT_FREEZE_TICKS = ms(85);
/** A hold of the picture delays all that follows, so none comes this soon before a press is needed. */
const CALM_AFTER_HOLD_TICKS = ms(600);
/** How long a run that teaches waits at the first gap for a newcomer's first touch. */
const FIRST_JUMP_WAIT_TICKS = seconds(4);
const AUTOPLAY_FINGER = 'autoplay';

export interface RunResult {
  /** 'finish' when a level was run to its end; otherwise what ended the run. */
  readonly ending: Harm | 'finish';
  readonly score: number;
  readonly metres: number;
  readonly seconds: number;
  readonly fish: number;
  readonly grazes: number;
  /** Under rules that grade near misses. */
  readonly graded: Pick<Tally, 'graded' | 'bestChain'> | null;
  readonly wayHome: ReturnType<typeof wayHomeOf>;
  readonly assists: Assists;
  /** The record, this run included. */
  readonly best: BestRun | null;
  readonly isNewBest: boolean;
}

export class Play {
  readonly setup: RunSetup;
  readonly run: Run;
  readonly feedback: Feedback;
  readonly teacher: Teacher;
  /** Only the player's own runs remember what was met, so no others name it. */
  readonly captioner: Captioner | undefined;
  /** Given to the player's own runs, once its late part has come. */
  missions: MissionCaller | undefined;
  /** The help that the run has now, and the most that it has had at any time. */
  assistsNow = NO_ASSISTS;
  private assists: Assists;
  /** Its id in the save, once it has been stored there unfinished. */
  keptAs: number | undefined;
  /** Against the ghost, once that part of the game has come. */
  race: Race | undefined;

  private readonly clock = new TickClock();
  private readonly recorder: InputRecorder;
  private readonly autoplay: PressPlayer | undefined;
  private lastJump = Jump.Released;
  /** Asked for by an event of the present step. */
  private holdTicks = 0;

  constructor(
    readonly mode: Mode,
    save: Save,
    private readonly controls: Controls,
    private readonly outputs: Outputs,
  ) {
    this.setup = mode.setUp(save);
    const { course, steering = false, from, autoplay, ghost, resumed } = this.setup;
    this.run = new Run(course, { steering, from });
    this.recorder = new InputRecorder(steering);
    this.autoplay = autoplay && new PressPlayer(autoplay.presses);
    this.assists = resumed?.assists ?? NO_ASSISTS;
    this.keptAs = resumed?.id;
    controls.reset(steering);
    if (resumed) this.catchUp(resumed);

    const bestMetres = mode.setsBest ? (scoresUnder(save, course.rules.id).best?.metres ?? 0) : 0;
    this.feedback = new Feedback(
      this.run,
      outputs,
      this.run.state.metres > bestMetres ? 0 : bestMetres,
      this.setup.goals,
    );
    this.teacher = new Teacher(this.run, autoplay ? LESSONS : save.learned);
    this.captioner = this.isOwn ? new Captioner(this.run, outputs.scene, save.met) : undefined;
    this.run.world.listener = (event, x, y, value) => {
      this.holdTicks ||= CUES[event]?.holdTicks ?? 0;
      if (event === 'hit') this.clock.freeze(HIT_FREEZE_TICKS);
      this.feedback.react(event, x, y, value);
      this.teacher.notice(event);
      this.missions?.hear(event);
    };
    outputs.scene.show(this.run, bestMetres);
    if (ghost) this.fetchRace(ghost).catch(() => undefined);
  }

  get isAutomatic(): boolean {
    return this.autoplay !== undefined;
  }

  get isOwn(): boolean {
    return this.mode.purpose === 'own';
  }

  get isOver(): boolean {
    const { outcome, tick } = this.run.state;
    return outcome !== 'running' || tick === this.setup.autoplay?.ticks;
  }

  /** Whether it ended in a death that a recording can repeat: practice begins where none can say. */
  get isCoachable(): boolean {
    const { from, checkpoint, steering } = this.setup;
    const isRecorded = !from || Boolean(checkpoint);
    return this.run.state.outcome === 'dead' && isRecorded && !steering && !this.isAutomatic;
  }

  /** Call it whenever play begins or goes on, since settings can change in a pause. */
  goOn(settings: Assists): void {
    const { speedPercent } = settings;
    const autoHold = settings.autoHold && !this.isAutomatic;
    this.assistsNow = { speedPercent, autoHold };
    this.assists = {
      speedPercent: Math.min(speedPercent, this.assists.speedPercent),
      autoHold: autoHold || this.assists.autoHold,
    };
    this.controls.autoHold = autoHold;
    this.controls.resume();
    this.updateHud();
  }

  suspend(): void {
    if (!this.isAutomatic) this.controls.suspend(this.lastJump !== Jump.Released);
  }

  press(finger: Finger): void {
    if (this.isAutomatic) return;
    this.controls.press(finger);
    if (this.teacher.awaitsFirstJump) this.clock.freeze(0);
  }

  /** Plays and draws a frame of `elapsed` ticks. */
  advance(elapsed: number): void {
    const { run, clock, outputs } = this;
    clock.advance((elapsed * this.assistsNow.speedPercent) / FULL_PERCENT);
    while (clock.takeTick()) {
      outputs.scene.beforeStep();
      if (this.isOver) continue;
      if (this.autoplay) this.pressAsTold(this.autoplay.jumpAt(run.state.tick));
      this.step(this.controls.take());
      if (!run.state.hero.holding && run.state.hero.bufferLeft === 0) this.controls.endJump();
      this.controls.isGliding = run.state.hero.isGliding;
      this.holdPicture();
      this.captioner?.watch();
      this.feedback.watch();
      this.missions?.watch();
      outputs.display.showHint(this.teacher.hint(this.controls.autoHold));
      if ('teaches' in this.setup.id && this.teacher.shouldWait())
        clock.freeze(FIRST_JUMP_WAIT_TICKS);
    }
    this.updateHud();
    outputs.scene.draw(clock);
  }

  /** Draws a frame in which the scene lives but the run waits. */
  idle(elapsed: number): void {
    this.clock.elapsed = elapsed;
    this.updateHud();
    this.outputs.scene.draw(this.clock);
  }

  recording(): Recording {
    const { run, setup, assists } = this;
    const { id: course, checkpoint = 0 } = setup;
    return {
      rules: run.course.rules.id,
      course,
      checkpoint,
      ...this.recorder.log(),
      ticks: run.state.tick,
      assists,
    };
  }

  result(best: BestRun | null, isNewBest: boolean): RunResult {
    const { outcome, lastHarm, score, metres, tick, tally } = this.run.state;
    const ending = outcome === 'dead' && lastHarm ? lastHarm : 'finish';
    const assists = this.setup.autoplay?.assists ?? this.assists;
    const graded = this.run.course.rules.nearMiss ? tally : null;
    const counts = {
      seconds: Math.floor(tick / TICKS_PER_SECOND),
      fish: tally?.fish ?? 0,
      grazes: tally?.grazes ?? 0,
      graded,
      wayHome: wayHomeOf(this.run),
    };
    return { ending, score, metres, ...counts, assists, best, isNewBest };
  }

  private step(input: Input): void {
    const { tick } = this.run.state;
    this.lastJump = input.jump;
    this.recorder.record(tick, input);
    this.run.step(input);
    this.race?.step();
  }

  private async fetchRace(ghost: Ghost): Promise<void> {
    const { Race } = await import('./race');
    this.race = new Race(ghost, this.run, this.outputs);
    this.outputs.scene.showGhost(this.race, this.run);
  }

  /** Never while a thumb is timing the height of a jump. */
  private holdPicture(): void {
    const { run, holdTicks } = this;
    this.holdTicks = 0;
    if (holdTicks === 0 || run.world.steering || run.state.hero.holdLeft > 0) return;
    if (needsNoPress(run, CALM_AFTER_HOLD_TICKS)) this.clock.freeze(holdTicks);
  }

  /** Plays a recording through at once, before anything is listening. */
  private catchUp(recording: Recording): void {
    const inputs = new InputPlayer(recording);
    const { state } = this.run;
    while (!this.isOver && state.tick < recording.ticks) this.step(inputs.inputAt(state.tick));
    this.suspend();
  }

  /** The proven line goes through the same latch as a thumb. */
  private pressAsTold(jump: Jump): void {
    if (jump === Jump.Pressed) this.controls.press(AUTOPLAY_FINGER);
    if (jump === Jump.Released) this.controls.release(AUTOPLAY_FINGER);
  }

  private updateHud(): void {
    const { state, course } = this.run;
    this.outputs.display.updateHud({
      hearts: state.hearts,
      maxHearts: course.rules.hearts,
      target: course.targetScore === Infinity ? 0 : course.targetScore,
      score: state.score,
      // Where near misses are graded, the multiplier rides with the cat instead.
      multiplier: course.rules.nearMiss ? 1 : (state.tally?.multiplier ?? 1),
      wayHome: wayHomeOf(this.run)?.share ?? null,
      metres: state.metres,
      seconds: Math.floor(state.tick / TICKS_PER_SECOND),
    });
  }
}
