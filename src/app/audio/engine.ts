// Joins the music and the effects to the speakers, and keeps the one timer that drives them.

import { PIECES } from '../../generated/music';
import { EFFECTS } from '../../generated/sounds';
import type { Effect, Tune } from './sound';
import { Band } from './band';
import { EffectPlayer } from './effects';
import { Sequencer } from './sequencer';
import { Sources } from './sources';

/** What the game last asked for. It outlives any one engine. */
export interface Wishes {
  /** Absent while the music is stopped. */
  tune?: Tune;
  isPlaying: boolean;
  multiplier: number;
  isLifted?: boolean;
  /** Volumes, in percent. */
  music: number;
  effects: number;
}

export const TICK_MS = 60;
const LIFTED_TEMPO = 1.2;
const VOLUME_EASE_SECONDS = 0.02;
const LIMITER = { threshold: -7, knee: 0, ratio: 20, attack: 0.001, release: 0.12 };
/** A browser's limiter raises its output, and lets the very start of a peak through. */
const HEADROOM_GAIN = 0.82;
/** Makes the steps of a volume slider sound about even. */
const VOLUME_CURVE = 1.6;

function gainOf(percent: number): number {
  return percent > 0 ? Math.min(percent / 100, 1) ** VOLUME_CURVE : 0;
}

class Volume {
  readonly node: GainNode;

  constructor(
    output: AudioNode,
    private percent: number,
  ) {
    this.node = new GainNode(output.context, { gain: gainOf(percent) });
    this.node.connect(output);
  }

  set(percent: number): void {
    if (percent === this.percent) return;
    this.percent = percent;
    const { gain, context } = this.node;
    gain.setTargetAtTime(gainOf(percent), context.currentTime, VOLUME_EASE_SECONDS);
  }
}

export class Engine {
  private readonly sources: Sources;
  private readonly musicVolume: Volume;
  private readonly effectsVolume: Volume;
  private readonly effects: EffectPlayer;
  private readonly sequencer = new Sequencer();
  private readonly bands = new Map<Tune, Band>();
  private scaleRoot = PIECES['old-town'].scaleRoot;
  private isHidden = false;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly wishes: Readonly<Wishes>,
  ) {
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    limiter.connect(new GainNode(context, { gain: HEADROOM_GAIN })).connect(context.destination);
    this.sources = new Sources(context);
    this.musicVolume = new Volume(limiter, wishes.music);
    this.effectsVolume = new Volume(limiter, wishes.effects);
    this.effects = new EffectPlayer(this.sources, this.effectsVolume.node);
  }

  /** Acts on a change of the wishes, or of the page's visibility. */
  follow(isHidden: boolean): void {
    const { tune, isPlaying, music, effects } = this.wishes;
    this.isHidden = isHidden;
    this.musicVolume.set(music);
    this.effectsVolume.set(effects);
    if (!tune) this.sequencer.stop(this.context.currentTime);
    else if (isPlaying && music > 0 && !isHidden) this.sequencer.play(this.bandOf(tune));
    else this.sequencer.pause(this.context.currentTime);
    if (isHidden) this.close();
    else this.startTimer();
  }

  play(effect: Effect, step: number): void {
    const { tune, effects } = this.wishes;
    if (this.isHidden || !(effects > 0)) return;
    // Between pieces, effects stay in the last key.
    const piece = this.sequencer.sounding?.piece ?? (tune && PIECES[tune]);
    if (piece) this.scaleRoot = piece.scaleRoot;
    this.effects.play(EFFECTS[effect], this.scaleRoot, step);
    this.startTimer();
  }

  /** Stops the timer. The context is its owner's to close. */
  close(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private startTimer(): void {
    this.timer ??= setInterval(this.tick, TICK_MS);
  }

  private bandOf(tune: Tune): Band {
    const band =
      this.bands.get(tune) ?? new Band(PIECES[tune], this.sources, this.musicVolume.node);
    this.bands.set(tune, band);
    return band;
  }

  private readonly tick = (): void => {
    let isBusy = false;
    try {
      const now = this.context.currentTime;
      // Whatever the game sends, the first layer plays.
      const { multiplier } = this.wishes;
      this.sequencer.setTempo(this.wishes.isLifted ? LIFTED_TEMPO : 1);
      this.sequencer.advance(now, multiplier > 1 ? multiplier : 1);
      isBusy = this.effects.room.settle(now) || this.sequencer.isPlaying;
      for (const band of this.bands.values()) {
        if (band.room.settle(now)) isBusy = true;
      }
    } catch {
      // The game plays on in silence.
    }
    if (!isBusy) this.close();
  };
}
