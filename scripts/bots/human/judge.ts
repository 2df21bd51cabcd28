// Chooses the next press as a person does: from what is on screen, and for the middle of its window.
// A press is worth the average of what follows, over the errors that this player makes.

import { clamp, range } from '../../../src/core/physics/numbers';
import { ms, MS_PER_TICK, TILE } from '../../../src/core/rules/units';
import { Jump } from '../../../src/core/sim/input';
import { MOMENT_TICKS, type Ending, type Foresight, type Moment } from './foresight';
import type { Profile } from './profiles';

/** Worth is counted in hearts. */
const ENDINGS: Readonly<Record<Ending, number>> = { hit: -1, dead: -2, away: 0 };
/**
 * A player who is after a score would give a heart for about what it lets them go on to earn,
 * before the multiplier. That is more where near misses are graded.
 */
const POINTS_PER_HEART = { plain: 600, graded: 1500 };
/** A flight with a worse outlook than this makes the player think of the air jump. */
const WORRYING = -0.4;
/** A careful player looks no further for a press that is better than this. */
const GOOD_ENOUGH = -0.03;
const AIR_JUMP_COST = 0.02;
/** For leaving the screen over a drop: without an air jump, and for each tile under the best height. */
const UNSEEN = { spent: 0.1, perTile: 0.02, bestHeight: 4 * TILE };
const SAME_WORTH = 1e-6;
/** A player may also aim half-way between two moments. */
const HALF = 0.5;

/** A leap, a floating leap, a tap and a half leap. The last two cost more, as their length matters. */
const HOLDS = [
  { ticks: ms(250), cost: 0.002 },
  { ticks: ms(450), cost: 0.003 },
  { ticks: ms(100), cost: 0.008 },
  { ticks: ms(150), cost: 0.012 },
] as const;
/** Where a moment's notes keep what is not the worth of a hold. */
const DRIFT = HOLDS.length;
const BEST = DRIFT + 1;

/** Errors of up to this many standard deviations are allowed for. */
const ERROR_REACH = 2.5;
/** In moments: the edges of a window are known only this well. */
const BLUR = 0.5;

export interface Plan {
  /** From now. */
  readonly ticks: number;
  readonly holdTicks: number;
  readonly isAirJump: boolean;
  /** Where the player expects to be just after letting go, and in how many ticks. */
  readonly after: { readonly moment: Moment; readonly ticks: number } | null;
}

/** A moment that comes if nothing is pressed. */
interface Stop {
  readonly moment: Moment;
  readonly ticks: number;
  readonly gain: number;
}

interface Aim {
  readonly worth: number;
  /** An index into the stops, or half-way between two. Null for no press. */
  readonly at: number | null;
  readonly hold: number;
}

export class Judge {
  /** The x of the edge of the screen. */
  horizon = 0;
  /** The chance of each error, in moments, when aiming at a moment and half-way to the next. */
  private readonly spreads: readonly (readonly number[])[];
  private readonly reach: number;
  private readonly airJumpCost: number;
  private readonly pointsPerHeart: number;

  constructor(
    private readonly foresight: Foresight,
    profile: Profile,
    private readonly isBold: boolean,
  ) {
    this.pointsPerHeart = POINTS_PER_HEART[foresight.course.rules.nearMiss ? 'graded' : 'plain'];
    this.airJumpCost = AIR_JUMP_COST + profile.airLapses;
    const deviation = Math.hypot(profile.timingMs / MS_PER_TICK / MOMENT_TICKS, BLUR);
    this.reach = Math.ceil(ERROR_REACH * deviation);
    this.spreads = [0, HALF].map((offset) => {
      const weights = range(-this.reach, this.reach + Math.ceil(offset)).map((error) =>
        Math.exp(-(((error - offset) / deviation) ** 2) / 2),
      );
      const total = weights.reduce((sum, weight) => sum + weight);
      return weights.map((weight) => weight / total);
    });
  }

  /** The best press that is at least `soonest` ticks away, or null if it is best to run on. */
  plan(now: Moment, soonest: number): Plan | null {
    const { stops, worth } = this.coast(now);
    const inTime = stops.findIndex(({ ticks }) => ticks >= soonest);
    const isCalm = this.drift(now) > WORRYING;
    const needed = isCalm ? stops.findIndex(({ moment }) => moment.isSupported) : 0;
    if (inTime < 0 || needed < 0) return null;
    const { at, hold } = this.bestAim(stops, worth, Math.max(inTime, needed));
    if (at === null) return null;
    const stop = stops[Math.floor(at)] as Stop;
    const holdTicks = HOLDS[hold]?.ticks ?? 0;
    const { to } = this.press(stop.moment, holdTicks);
    return {
      ticks: stop.ticks + (at % 1) * MOMENT_TICKS,
      holdTicks,
      isAirJump: needsAirJump(stop.moment),
      after:
        typeof to === 'string'
          ? null
          : { moment: to, ticks: stop.ticks + holdTicks + MOMENT_TICKS },
    };
  }

  /** Goes back from the last chance to press, as a person leaves a jump until it is needed. */
  private bestAim(stops: readonly Stop[], idleWorth: number, first: number): Aim {
    const isOnFeet = stops[first]?.moment.isSupported ?? false;
    let isContent = !this.isBold && idleWorth > GOOD_ENOUGH;
    let best = idleWorth;
    let bestHold = 0;
    // The run of aims that are all as good as the best.
    let latest = -1;
    let earliest = -1;
    for (let hold = 0; hold < HOLDS.length && !isContent; hold++) {
      for (let at = stops.length - 1; at >= first; at -= HALF) {
        const worth = this.aimWorth(stops, idleWorth, at, hold);
        if (worth > best + SAME_WORTH) {
          best = worth;
          bestHold = hold;
          latest = earliest = at;
          // Nobody runs off a roof to jump from the air without first thinking of a plain jump.
          const isOdd = isOnFeet && needsAirJump((stops[Math.floor(at)] as Stop).moment);
          isContent = !this.isBold && !isOdd && worth > GOOD_ENOUGH;
        } else if (worth > best - SAME_WORTH && hold === bestHold && earliest === at + HALF) {
          earliest = at;
        } else if (isContent) break;
      }
    }
    const at = latest < 0 ? null : Math.round(latest + earliest) * HALF;
    return { worth: best, at, hold: bestHold };
  }

  private aimWorth(stops: readonly Stop[], idleWorth: number, at: number, hold: number): number {
    const spread = this.spreads[at % 1 === 0 ? 0 : 1] as readonly number[];
    const earliest = Math.floor(at) - this.reach;
    let worth = 0;
    for (let error = 0; error < spread.length; error++) {
      const index = Math.max(0, earliest + error);
      const stop = index < stops.length ? stops[index] : undefined;
      const outcome = stop ? stop.gain + this.pressWorth(stop.moment, hold) : idleWorth;
      worth += (spread[error] as number) * outcome;
    }
    return worth - (HOLDS[hold]?.cost ?? 0);
  }

  private pressWorth(moment: Moment, hold: number): number {
    const notes = this.notesOf(moment);
    const known = notes[hold];
    if (known !== undefined) return known;
    const { to, gain } = this.press(moment, HOLDS[hold]?.ticks ?? 0);
    const isAirJump = needsAirJump(moment) && moment.state.hero.airJumps > 0;
    const cost = isAirJump ? this.airJumpCost : 0;
    return (notes[hold] = gain - cost + (typeof to === 'string' ? ENDINGS[to] : this.worth(to)));
  }

  /** Holds for `ticks` and lets go, unless the edge of the screen comes first. */
  private press(from: Moment, ticks: number): { to: Moment | Ending; gain: number } {
    let to: Moment | Ending = from;
    let gain = 0;
    for (let held = 0; held <= ticks; held += MOMENT_TICKS) {
      if (typeof to === 'string' || this.isUnseen(to)) break;
      const jump = held === 0 ? Jump.Pressed : held < ticks ? Jump.Held : Jump.Released;
      const way = this.foresight.follow(to, jump);
      gain += way.points / this.pointsPerHeart;
      to = way.to;
    }
    return { to, gain };
  }

  /** Of a moment with the thumb up, if played well from there. */
  private worth(moment: Moment): number {
    if (this.isUnseen(moment)) return this.guess(moment);
    const notes = this.notesOf(moment);
    const known = notes[BEST];
    if (known !== undefined) return known;
    const drift = moment.isSupported ? -Infinity : this.drift(moment);
    if (drift > WORRYING) return (notes[BEST] = drift);
    const { stops, worth } = this.coast(moment);
    const first = stops.findIndex((stop) => canJump(stop.moment));
    const best = first < 0 ? worth : this.bestAim(stops, worth, first).worth;
    return (notes[BEST] = Math.max(drift, best));
  }

  /** The same, but with no press before the cat is next on its feet. */
  private drift(moment: Moment): number {
    if (moment.isSupported || this.isUnseen(moment)) return this.worth(moment);
    const notes = this.notesOf(moment);
    const known = notes[DRIFT];
    if (known !== undefined) return known;
    const { to, points } = this.foresight.follow(moment, Jump.Released);
    const rest = typeof to === 'string' ? ENDINGS[to] : this.drift(to);
    return (notes[DRIFT] = points / this.pointsPerHeart + rest);
  }

  /** What comes of pressing nothing. */
  private coast(from: Moment): { stops: Stop[]; worth: number } {
    const stops: Stop[] = [];
    let moment: Moment | Ending = from;
    let ticks = 0;
    let gain = 0;
    while (typeof moment !== 'string' && !this.isUnseen(moment)) {
      stops.push({ moment, ticks, gain });
      const way = this.foresight.follow(moment, Jump.Released);
      ticks += way.ticks;
      gain += way.points / this.pointsPerHeart;
      moment = way.to;
    }
    const rest = typeof moment === 'string' ? ENDINGS[moment] : this.guess(moment);
    return { stops, worth: gain + rest };
  }

  private isUnseen(moment: Moment): boolean {
    return moment.state.hero.x >= this.horizon;
  }

  /** Where the far side of a gap is not yet in view, it is best to be high, with a jump in hand. */
  private guess(moment: Moment): number {
    const notes = this.notesOf(moment);
    const known = notes[BEST];
    if (known !== undefined) return known;
    if (moment.isSupported || !this.foresight.isOverDrop(moment)) return (notes[BEST] = 0);
    const { y, ledgeY, airJumps } = moment.state.hero;
    const tilesLow = clamp((y - ledgeY + UNSEEN.bestHeight) / TILE, 0, Infinity);
    return (notes[BEST] = -tilesLow * UNSEEN.perTile - (airJumps > 0 ? 0 : UNSEEN.spent));
  }

  private notesOf(moment: Moment): (number | undefined)[] {
    if (moment.horizon !== this.horizon) {
      moment.horizon = this.horizon;
      moment.worths = new Array<number | undefined>(BEST + 1);
    }
    return moment.worths;
  }
}

function needsAirJump(moment: Moment): boolean {
  return !moment.isSupported && moment.state.hero.graceLeft === 0;
}

function canJump(moment: Moment): boolean {
  return !needsAirJump(moment) || moment.state.hero.airJumps > 0;
}
