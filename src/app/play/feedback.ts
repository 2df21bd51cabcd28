// Turns what happens in a run into sound, vibration and headlines.

import { DISTRICT_NAMES, type District } from '../../core/level/districts';
import type { RunEvent } from '../../core/sim/events';
import type { Run } from '../../core/sim/run';
import type { Sound, Tune } from '../audio/sound';
import type { Cue } from '../content/presentation';
import { BILLINGS } from '../content/set-piece';
import { CUES, hitCueOf } from '../content/things';
import type { Display } from '../ui/display';
import type { Scene } from '../view/scene';
import { SetPieceCues } from './set-piece-cues';

const CLIMAX_VIBRATION_MS = 60;

export interface Outputs {
  readonly scene: Scene;
  readonly display: Display;
  readonly sound: Sound;
  vibrate(milliseconds: number): void;
}

export interface Goal {
  readonly score: number;
  readonly headline: string;
}

export class Feedback {
  district: District;
  private readonly setPieces: SetPieceCues;
  private multiplier = 0;
  /** For each event whose sound climbs in a chain: the last one's step and tick. */
  private readonly chains = new Map<RunEvent, { step: number; tick: number }>();

  /** @param metresToBeat 0 when there is no record to pass. */
  constructor(
    private readonly run: Run,
    private readonly outputs: Outputs,
    private metresToBeat: number,
    private goals: readonly Goal[] = [],
  ) {
    this.goals = goals.filter(({ score }) => score > run.state.score);
    this.district = run.world.current.plan.district;
    outputs.sound.liftMusic(Boolean(run.state.tally?.zoomLeft));
    this.setPieces = new SetPieceCues(run, (name, moment) => {
      outputs.sound.play(`${name}-${moment}`);
      if (moment !== 'pulse') outputs.display.announce(BILLINGS[name][moment]);
      if (moment === 'climax') outputs.vibrate(CLIMAX_VIBRATION_MS);
    });
  }

  get tune(): Tune {
    return this.setPieces.playing ?? this.district;
  }

  react(event: RunEvent, x: number, y: number, value: number): void {
    const { outputs } = this;
    outputs.scene.react(event, x, y, value);
    const cue = CUES[event] ?? {};
    const ownSound = event === 'hit' ? hitCueOf(this.run.state.lastHarm)?.sound : undefined;
    outputs.sound.play(ownSound ?? event, this.scaleStep(event, cue));
    if (cue.vibrationMs) outputs.vibrate(cue.vibrationMs);
    if (event === 'zoomies' || event === 'zoomiesEnd') outputs.sound.liftMusic(event === 'zoomies');
    if (cue.headline) outputs.display.announce(cue.headline);
  }

  /** Call it after each step. */
  watch(): void {
    const { display, sound } = this.outputs;
    const { state, world } = this.run;
    const { district } = world.current.plan;
    const { tune } = this;
    if (district !== this.district) {
      this.district = district;
      display.announce(DISTRICT_NAMES[district]);
    }
    this.setPieces.watch();
    if (this.tune !== tune) sound.playMusic(this.tune);
    const multiplier = state.tally?.multiplier ?? 1;
    if (multiplier !== this.multiplier) sound.setMultiplier((this.multiplier = multiplier));
    if (this.metresToBeat > 0 && state.metres > this.metresToBeat) {
      this.metresToBeat = 0;
      this.cheer('Furthest yet!');
    }
    const goal = this.goals[0];
    if (goal && state.score >= goal.score) {
      this.goals = this.goals.slice(1);
      this.cheer(goal.headline);
    }
  }

  private cheer(headline: string): void {
    const { scene, display, sound } = this.outputs;
    display.announce(headline);
    sound.play('newBest');
    scene.celebrate();
  }

  private scaleStep(
    event: RunEvent,
    { climbsWithMultiplier, climbsWithChain, chainTicks }: Cue,
  ): number {
    if (climbsWithChain) return (this.run.state.tally?.chain ?? 1) - 1;
    // Not yet raised by this event, so the first of a chain is the scale's first step.
    if (climbsWithMultiplier) return this.multiplier - 1;
    if (chainTicks === undefined) return 0;
    const { tick } = this.run.state;
    const last = this.chains.get(event);
    const step = last && tick - last.tick <= chainTicks ? last.step + 1 : 0;
    this.chains.set(event, { step, tick });
    return step;
  }
}
