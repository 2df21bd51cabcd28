// Follows a proof to find its path, and how much earlier or later each of its jumps could be.

import type { Point } from '../physics/box';
import { ms } from '../rules/units';
import { Jump } from '../sim/input';
import { delayPresses, PressPlayer, type Press } from '../sim/presses';
import type { RunState } from '../sim/run-state';
import { fingerprint } from './fingerprint';
import { Trial, type Challenge } from './trial';

/** The hero's feet, in subpixels. */
export interface AreaPoint extends Readonly<Point> {
  readonly area: number;
}

export interface TightJump extends AreaPoint {
  /** On how many ticks in a row the jump can begin, with the other jumps left as they are. */
  readonly windowTicks: number;
}

/** A jump with a window this wide is as good as free, and is measured no further. */
const WIDEST_WINDOW = ms(1000);
/** They find each end of a window by halves, as far off as half the widest. */
const CENTRING_STRIDES = [16, 8, 4, 2];
/** A changed jump that is unhurt for this long has found a way of its own. */
const LONGEST_DETOUR = ms(4000);

export class ProvenLine {
  /** Before each step, and after the last. */
  private readonly states: RunState[];
  private readonly trial: Trial;

  /** @param presses They must finish unhurt. */
  constructor(
    readonly challenge: Challenge,
    readonly presses: readonly Press[],
  ) {
    this.trial = new Trial(challenge);
    const state = this.trial.start.clone();
    const player = new PressPlayer(presses);
    this.states = [state.clone()];
    while (state.outcome === 'running') {
      this.trial.step(state, player.jumpAt(state.tick));
      this.states.push(state.clone());
    }
  }

  get path(): AreaPoint[] {
    return this.states.map(pointOf);
  }

  /** Null when no jump has a window narrower than `narrowerThan`. */
  tightestJump(narrowerThan = WIDEST_WINDOW): TightJump | null {
    let tightest: TightJump | null = null;
    for (const [index, [down]] of this.presses.entries()) {
      const enough: number = tightest?.windowTicks ?? narrowerThan;
      const state = this.states[down];
      if (!state || this.survives(index, 1, [])) continue;
      const windowTicks = this.windowOf(index, enough);
      if (windowTicks < enough) tightest = { ...pointOf(state), windowTicks };
    }
    return tightest;
  }

  /** For each press, the shift that puts its whole flight in the middle of the room that it has. */
  centringShifts(): number[] {
    const shifts: number[] = [];
    while (shifts.length < this.presses.length) {
      const index = shifts.length;
      const flight = this.flightFrom(index);
      const room = (step: number): number => {
        let shift = 0;
        for (const stride of CENTRING_STRIDES) {
          const tried = shift + step * stride;
          if (this.survives(index, flight.length, delayPresses(flight, tried))) shift = tried;
        }
        return shift;
      };
      shifts.push(...Array<number>(flight.length).fill(Math.trunc((room(-1) + room(1)) / 2)));
    }
    return shifts;
  }

  private windowOf(index: number, enough: number): number {
    let ticks = 1;
    for (const step of [-1, 1])
      for (let shift = step; ticks < enough && this.canShift(index, shift); shift += step) ticks++;
    return ticks;
  }

  /** A player who jumps earlier or later also holds, and jumps again in the air, to suit. */
  private canShift(index: number, shift: number): boolean {
    const flight = this.flightFrom(index);
    const moved = delayPresses(flight, shift);
    const [down, up] = moved[0] as Press;
    const { holdTicks, apexSpeed, apexGravity, jumpSpeed, gravity } =
      this.trial.challenge.course.rules;
    const longestHold = Math.ceil(holdTicks + jumpSpeed / gravity + (2 * apexSpeed) / apexGravity);
    return (
      [up, up - shift, down + 1, down + longestHold].some((end) =>
        this.survives(index, 1, [[down, end]]),
      ) ||
      (flight.length > 1 && this.survives(index, flight.length, moved))
    );
  }

  /** A press, and those after it that are made before the next landing. */
  flightFrom(index: number): Press[] {
    let end = index + 1;
    while (this.states[this.presses[end]?.[0] ?? -1]?.hero.grounded === false) end++;
    return this.presses.slice(index, end);
  }

  /** Whether the line still holds when `count` presses from `index` on are replaced. */
  private survives(index: number, count: number, changed: readonly Press[]): boolean {
    const { presses, states, trial } = this;
    const old = presses.slice(index, index + count);
    const from = Math.min(...[...old, ...changed].map(([down]) => down));
    const until = Math.max(...[...old, ...changed].map(([, up]) => up));
    const earlier = presses.slice(Math.max(0, index - 1), index);
    let end = index + count;
    while ((presses[end]?.[0] ?? Infinity) < until + LONGEST_DETOUR) end++;
    const line = apart([...earlier, ...changed, ...presses.slice(index + count, end)]);
    const state = states[from]?.clone();
    if (!state || !line) return false;

    const { rules } = trial.challenge.course;
    const player = new PressPlayer(line);
    while (state.outcome === 'running' && state.tick < until + LONGEST_DETOUR) {
      const jump = player.jumpAt(state.tick);
      if (!trial.step(state, jump)) return false;
      const proven = states[state.tick];
      const isSettled = state.tick > until && jump === Jump.Released;
      if (isSettled && proven && fingerprint(rules, state) === fingerprint(rules, proven)) break;
    }
    return true;
  }
}

function pointOf({ area, hero }: RunState): AreaPoint {
  return { area, x: hero.x, y: hero.y };
}

/** Each press let go in time for the next. Null if they are out of order. */
function apart(presses: readonly Press[]): Press[] | null {
  const line = presses.map(([down, up], at): Press => [
    down,
    Math.min(up, presses[at + 1]?.[0] ?? up),
  ]);
  return line.every(([down, up]) => down < up) ? line : null;
}
