// Turns what happens in a run into sound, vibration and headlines.

import { DISTRICT_NAMES, type District } from '../../core/level/districts';
import { seconds } from '../../core/rules/units';
import type { RunEvent } from '../../core/sim/events';
import type { Run } from '../../core/sim/run';
import type { Display } from './display';
import type { Scene } from '../view/scene';
import type { Sound } from '../audio/sound';

const VIBRATION_MS: Partial<Record<RunEvent, number>> = {
  graze: 12,
  stomp: 20,
  spring: 15,
  shatter: 20,
  hit: 70,
  dead: 140,
};
const HEADLINES: Partial<Record<RunEvent, string>> = {
  speedUp: 'Faster!',
  checkpoint: 'Checkpoint',
  keepsake: 'Keepsake found!',
};
/** Fish taken within this long of each other climb the scale. */
const FISH_CHAIN_TICKS = seconds(0.5);

export interface Outputs {
  readonly scene: Scene;
  readonly display: Display;
  readonly sound: Sound;
  vibrate(milliseconds: number): void;
}

export class Feedback {
  district: District;
  private multiplier = 0;
  private fishInChain = 0;
  private lastFishTick = -FISH_CHAIN_TICKS;

  /** @param metresToBeat 0 when there is no record to pass. */
  constructor(
    private readonly run: Run,
    private readonly outputs: Outputs,
    private metresToBeat: number,
  ) {
    this.district = run.world.current.plan.district;
  }

  react(event: RunEvent, x: number, y: number, value: number): void {
    const { outputs } = this;
    outputs.scene.react(event, x, y, value);
    outputs.sound.play(event, this.scaleStep(event));
    const vibration = VIBRATION_MS[event];
    if (vibration) outputs.vibrate(vibration);
    const headline = HEADLINES[event];
    if (headline) outputs.display.announce(headline);
  }

  /** Call it after each step. */
  watch(): void {
    const { scene, display, sound } = this.outputs;
    const { state, world } = this.run;
    const { district } = world.current.plan;
    if (district !== this.district) {
      this.district = district;
      display.announce(DISTRICT_NAMES[district]);
      sound.playMusic(district);
    }
    const multiplier = state.tally?.multiplier ?? 1;
    if (multiplier !== this.multiplier) sound.setMultiplier((this.multiplier = multiplier));
    if (this.metresToBeat > 0 && state.metres > this.metresToBeat) {
      this.metresToBeat = 0;
      display.announce('Furthest yet!');
      sound.play('newBest');
      scene.celebrate();
    }
  }

  private scaleStep(event: RunEvent): number {
    const { tick } = this.run.state;
    // Not yet raised by this graze, so the first of a chain is the scale's first step.
    if (event === 'graze') return this.multiplier - 1;
    if (event !== 'fish') return 0;
    this.fishInChain = tick - this.lastFishTick <= FISH_CHAIN_TICKS ? this.fishInChain + 1 : 0;
    this.lastFishTick = tick;
    return this.fishInChain;
  }
}
