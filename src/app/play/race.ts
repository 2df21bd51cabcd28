// A race against a recording. Both cats run at one speed, so a lead in points is shown as a lead in
// distance: the rival is seen at a later or an earlier tick of its own run. Loaded late.

import { clamp } from '../../core/physics/numbers';
import { compareEndings, endingOf, type Ending } from '../../core/replay/course-kinds';
import { marginOf } from '../../core/replay/margin';
import { InputPlayer } from '../../core/replay/recording';
import { replay } from '../../core/replay/replay';
import { ms, px, seconds } from '../../core/rules/units';
import type { Run } from '../../core/sim/run';
import type { RunState } from '../../core/sim/run-state';
import type { Rival } from '../view/scene';
import type { Outputs } from './feedback';
import type { Ghost } from './mode';

/**
 * In ticks. The least keeps the cats a body apart. The rest goes by the root of the gap, so that one
 * near miss shows and a rout still fits. Little is in view behind the cat, so a point is less there.
 */
export const LEAD = { least: 12, perRootPoint: { ahead: 2.2, behind: 0.8 }, most: seconds(4) };
/** Of the way to its place, each tick, and the most ticks gained or lost in one: it never stops. */
const EASING = { share: 0.08, gain: 1, loss: 0.7 };
/** The lead changes hands only by so many points, held for so long, and no sooner than this again. */
const OVERTAKING = { points: 20, ticks: ms(400), restTicks: seconds(2) };
/** Hits and falls put the two runs out of step, which is made up for as far as this. */
const MOST_DRIFT = seconds(5);
/** More than any cat runs in a tick. */
const ABREAST = px(4);
const TRAIL_TICKS = 2 * (LEAD.most + MOST_DRIFT + 1);
const VIBRATION_MS = 30;

export class Race implements Rival {
  readonly name: string;
  gap = 0;
  isAhead = true;
  state: RunState;
  place = { ahead: 0, y: 0 };
  lastPlace = this.place;

  private readonly inputs: InputPlayer;
  /** The rival's latest states, by tick, round and round. */
  private readonly trail: RunState[];
  /** How many ticks later than the player the rival came to the same place. */
  private drift = 0;
  private lead: number;
  /** Who leads on points: 1 for the rival, which begins a nose in front, and -1 for the player. */
  private side = 1;
  private contestedTicks = 0;
  private restsUntil = 0;
  private ending: Ending | undefined;

  constructor(
    private readonly ghost: Ghost,
    private readonly run: Run,
    private readonly outputs: Outputs,
  ) {
    this.name = ghost.name ?? 'Your best';
    this.inputs = new InputPlayer(ghost.recording);
    this.trail = [ghost.run.state.clone()];
    // A resumed run takes up the race as it stands.
    this.state = this.present;
    this.gap = this.state.score - run.state.score;
    this.isAhead = this.gap >= 0;
    this.side = this.isAhead ? 1 : -1;
    this.lead = this.wantedLead();
    this.locate();
    // It waits at the start, a nose in front.
    if (run.state.tick === 0) [this.state, this.place.y] = [this.present, run.state.hero.y];
    this.lastPlace = this.place;
  }

  /** The rival after as many ticks as the player has run. */
  get present(): RunState {
    return this.stateAt(this.run.state.tick);
  }

  get isRunning(): boolean {
    return this.goesOnFrom(this.state);
  }

  /** Call it after each of the player's steps. */
  step(): void {
    this.gap = this.present.score - this.run.state.score;
    this.judge();
    const gained = clamp((this.wantedLead() - this.lead) * EASING.share, -EASING.loss, EASING.gain);
    this.lead += gained;
    this.keepAbreast(gained);
    this.locate();
    if (this.lead * (this.isAhead ? 1 : -1) < 0) this.overtake();
  }

  /** How the run that has ended compares with the player's own best. */
  againstBest(): string {
    const { recording } = this.ghost;
    const [ours, best] = [
      endingOf(this.run.state),
      (this.ending ??= endingOf(replay(recording).state)),
    ];
    const lead = compareEndings(recording, ours, best);
    if (lead === 0) return 'Level with your best run';
    return `${lead > 0 ? 'You beat your best run' : 'Your best run won'} ${marginOf(recording, ours, best)}`;
  }

  private judge(): void {
    const { tick } = this.run.state;
    const isContested = this.gap * this.side <= -OVERTAKING.points;
    this.contestedTicks = isContested ? this.contestedTicks + 1 : 0;
    if (this.contestedTicks < OVERTAKING.ticks || tick < this.restsUntil) return;
    this.side = -this.side;
    this.contestedTicks = 0;
    this.restsUntil = tick + OVERTAKING.restTicks;
  }

  private wantedLead(): number {
    const scale = LEAD.perRootPoint[this.side > 0 ? 'ahead' : 'behind'];
    const earned = scale * Math.sqrt(Math.max(0, this.gap * this.side));
    return this.side * Math.min(LEAD.most, LEAD.least + earned);
  }

  /** Or a rival that leads on points could be drawn behind, for a stumble long ago. */
  private keepAbreast(gained: number): void {
    const { tick, distance } = this.run.state;
    const theirs = this.stateAt(Math.floor(tick + this.drift));
    const behind = distance - theirs.distance;
    if (Math.abs(behind) < ABREAST || !this.goesOnFrom(theirs)) return;
    // What the lead's easing leaves over, so that the two together never stop it either.
    const change = (behind > 0 ? EASING.gain : -EASING.loss) - gained;
    this.drift = clamp(this.drift + change, -MOST_DRIFT, MOST_DRIFT);
  }

  private locate(): void {
    const { tick, hero } = this.run.state;
    const shown = tick + this.drift + this.lead;
    const whole = Math.floor(shown);
    const [from, next] = [this.stateAt(whole), this.stateAt(whole + 1)];
    const to = next.area === from.area ? next : from;
    const along = (axis: 'x' | 'y'): number =>
      from.hero[axis] + (to.hero[axis] - from.hero[axis]) * (shown - whole);
    const place = { ahead: along('x') - hero.x, y: along('y') };
    this.lastPlace = from.area === this.state.area ? this.place : place;
    this.place = place;
    this.state = from;
  }

  /** Told as the cats are seen to cross. */
  private overtake(): void {
    const { outputs } = this;
    this.isAhead = !this.isAhead;
    outputs.sound.play(this.isAhead ? 'overtaken' : 'overtake');
    if (this.isAhead) return;
    outputs.scene.celebrate();
    outputs.vibrate(VIBRATION_MS);
  }

  /** Plays the rival's run as far as is needed. After its end, it stays as it ended. */
  private stateAt(tick: number): RunState {
    const { run } = this.ghost;
    const { state } = run;
    while (state.tick < tick && this.goesOnFrom(state)) {
      run.step(this.inputs.inputAt(state.tick));
      (this.trail[state.tick % TRAIL_TICKS] ??= state.clone()).copyFrom(state);
    }
    return this.trail[clamp(tick, 0, state.tick) % TRAIL_TICKS] as RunState;
  }

  private goesOnFrom({ outcome, tick }: RunState): boolean {
    return outcome === 'running' && tick < this.ghost.recording.ticks;
  }
}
