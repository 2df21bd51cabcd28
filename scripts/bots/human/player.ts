// One person's attempt: looks, means a press, makes it with an error, and is slow to notice.

import type { Random } from '../../../src/core/rules/random';
import { ms, MS_PER_TICK } from '../../../src/core/rules/units';
import type { Harm } from '../../../src/core/sim/events';
import { Jump, RUNNING } from '../../../src/core/sim/input';
import { InputRecorder } from '../../../src/core/replay/recording';
import type { Run } from '../../../src/core/sim/run';
import type { Foresight, Moment } from './foresight';
import type { Judge, Plan } from './judge';
import type { Profile } from './profiles';

/** No thumb is down, or up again, for less than this. */
const QUICKEST_TICKS = ms(50);
const RANDOM_STEPS = 1_000_000;

/** A hit, or a death that no hit caused. */
export interface Mishap {
  readonly harm: Harm;
  readonly tick: number;
  readonly area: number;
  readonly x: number;
  readonly room: string | null;
}

interface Stroke {
  readonly down: number;
  readonly up: number;
  /** Where the player believes that it leads, and on which tick. */
  readonly expected: { readonly moment: Moment; readonly tick: number } | null;
}

export class Player {
  readonly mishaps: Mishap[] = [];
  readonly recorder = new InputRecorder(false);
  private readonly reactionTicks: number;
  private stroke: Stroke | null = null;
  /** The first tick on which a press can answer the last surprise. */
  private alertAt = 0;
  /** Whether the last look showed a press coming. If so, it can be brought forward with no delay. */
  private isPoised = false;

  constructor(
    readonly run: Run,
    private readonly profile: Profile,
    private readonly random: Random,
    private readonly foresight: Foresight,
    private readonly judge: Judge,
  ) {
    this.reactionTicks = ms(profile.reactionMs);
  }

  /** Plays on what the screen shows now, up to `x`, a door or the end. */
  playTo(x: number): void {
    const { state } = this.run;
    const { area } = state;
    if (!this.stroke) this.look(this.isPoised ? 0 : this.reactionTicks, x);
    while (state.outcome === 'running' && state.area === area && state.hero.x < x) {
      const { hits, fling } = state;
      const input = RUNNING[this.jumpAt(state.tick)];
      this.recorder.record(state.tick, input);
      this.run.step(input);
      // A fling is long enough to see where it ends, and to be ready there.
      if (fling) {
        this.stroke = null;
        if (!state.fling) this.look(0, x);
      } else if (state.hits > hits || this.run.state.outcome === 'dead') this.suffer(x);
      else if (this.stroke && state.tick >= this.stroke.up) this.letGo(this.stroke, x);
    }
    if (state.area !== area) this.stroke = null;
  }

  private jumpAt(tick: number): Jump {
    if (!this.stroke || tick < this.stroke.down) return Jump.Released;
    return tick === this.stroke.down ? Jump.Pressed : Jump.Held;
  }

  /** Settles on a press if it would be too late to change it after the next look, at `nextLookX`. */
  private look(soonest: number, nextLookX: number): void {
    const { state, world } = this.run;
    if (state.fling) return;
    const wait = Math.max(soonest, this.alertAt - state.tick);
    const plan = this.judge.plan(this.foresight.now(state), wait);
    this.isPoised = plan !== null;
    const ticksToLook = (nextLookX - state.hero.x) / world.speed;
    const isStalling = state.hero.vx < world.speed / 2;
    if (plan && (isStalling || plan.ticks <= this.reactionTicks + ticksToLook))
      this.attempt(plan, state.tick, this.alertAt);
  }

  /** A press that follows too soon to allow for how the last one went is made as it was meant. */
  private letGo({ down, expected }: Stroke, nextLookX: number): void {
    const { tick } = this.run.state;
    this.stroke = null;
    this.alertAt = Math.max(this.alertAt, down + this.reactionTicks, tick + QUICKEST_TICKS);
    const meant = expected && this.judge.plan(expected.moment, 0);
    if (meant && expected.tick + meant.ticks < this.alertAt)
      this.attempt(meant, expected.tick, tick + QUICKEST_TICKS);
    else this.look(0, nextLookX);
  }

  private suffer(nextLookX: number): void {
    const { state, world } = this.run;
    const { tick, area, hero, lastHarm } = state;
    const { room } = world.current.plan;
    this.mishaps.push({ harm: lastHarm ?? 'fall', tick, area, x: hero.x, room });
    if (state.outcome !== 'running') return;
    this.alertAt = tick + this.reactionTicks;
    // A press that is already on its way cannot be called back.
    const { stroke } = this;
    const isOnItsWay = stroke !== null && stroke.down < this.alertAt && stroke.up > tick;
    this.stroke = isOnItsWay ? { ...stroke, expected: null } : null;
    if (!this.stroke) this.look(0, nextLookX);
  }

  private attempt(plan: Plan, plannedOn: number, earliest: number): void {
    const { timingMs, holdMs, lapses, airLapses } = this.profile;
    const isLapse = this.uniform() < (plan.isAirJump ? airLapses : lapses);
    const error = this.errorTicks(timingMs) + (isLapse ? this.reactionTicks : 0);
    const down = Math.max(
      Math.round(plannedOn + plan.ticks + error),
      earliest,
      this.run.state.tick,
    );
    const hold = Math.max(Math.round(plan.holdTicks + this.errorTicks(holdMs)), QUICKEST_TICKS);
    const { after } = plan;
    const expected = after && { moment: after.moment, tick: plannedOn + after.ticks };
    this.stroke = { down, up: down + hold, expected };
  }

  /** Gaussian, by the Box-Muller transform. */
  private errorTicks(deviationMs: number): number {
    const radius = Math.sqrt(-2 * Math.log(this.uniform()));
    return (radius * Math.cos(2 * Math.PI * this.uniform()) * deviationMs) / MS_PER_TICK;
  }

  /** Over 0, and up to 1. */
  private uniform(): number {
    return this.random.between(1, RANDOM_STEPS) / RANDOM_STEPS;
  }
}
