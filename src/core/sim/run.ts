// One run of a course. `step` is the whole game: the page, the prover and the command all call it.

import type { Course, CourseArea, Spot } from './course';
import { Encounters } from './encounters';
import type { Harm } from './events';
import { Hero } from './hero';
import { RUNNING, type Input } from './input';
import { PressPlayer, type Press } from './presses';
import { RunState } from './run-state';
import { Tally } from './tally';
import { World } from './world';

export interface RunOptions {
  /** The player steers: walls do not hurt, standing still is allowed, and hazards go by time. */
  readonly steering?: boolean;
  /** Whether to keep a score. A proof does not. */
  readonly scored?: boolean;
  /** Begin here, such as at a checkpoint, instead of at the course's start. It is the checkpoint. */
  readonly from?: Spot;
}

export class Run {
  readonly world: World;
  private readonly encounters: Encounters;

  constructor(
    readonly course: Course,
    { steering = false, scored = true, from }: RunOptions = {},
  ) {
    this.world = new World(course, steering, new RunState(scored ? new Tally() : null));
    this.encounters = new Encounters(this.world);
    this.state.hearts = course.rules.hearts;
    this.state.checkpoint = from ?? null;
    this.enter(from ?? course.areas[0].start);
  }

  get state(): RunState {
    return this.world.state;
  }

  /** Carries on from another state of the same course, which `step` will change in place. */
  set state(state: RunState) {
    this.world.state = state;
  }

  get area(): CourseArea {
    return this.course.areas[this.state.area] as CourseArea;
  }

  step(input: Input): void {
    const { world, encounters } = this;
    const { state, rules } = world;
    if (state.outcome !== 'running') return;
    const { hero } = state;
    const { x: fromX, y: fromY } = hero;
    // A running hero crosses each trigger once, even if it is knocked back over it.
    const crossedTo = world.steering ? fromX : state.farthest;

    world.focus();
    state.tick++;
    if (state.invulnerableLeft > 0) state.invulnerableLeft--;
    if (world.steering) world.holdBackSlabs();
    hero.step(input, world);
    this.keepInLine(fromX);
    this.measureProgress();
    state.tally?.passTime(rules, state.tick);

    encounters.meet(crossedTo, fromY);
    if (encounters.hitBy) this.hit(encounters.hitBy);
    else if (hero.blocked && !world.steering && state.invulnerableLeft === 0) this.hit('wall');

    if (state.hearts === 0) this.die(state.lastHarm);
    else if (hero.y > this.fallLine()) this.die('fall');
    else if (state.stalled >= rules.stallTicks) this.die('stuck');
    else if (encounters.door) this.goThrough(this.areaNamed(encounters.door.text).start);
    else if (hero.x >= this.area.finishX || state.score >= this.course.targetScore)
      this.reachFinish();
  }

  /** Runs to the end. It always comes, since a running hero that gets no further stalls. */
  play(presses: Iterable<Press>): RunState {
    if (this.world.steering) throw new Error('A steered run may never end, so step it instead.');
    const player = new PressPlayer(presses);
    const { state } = this;
    while (state.outcome === 'running') this.step(RUNNING[player.jumpAt(state.tick)]);
    return state;
  }

  private enter(spot: Spot): void {
    const { state, world } = this;
    const { usedEarnedJump } = state.hero;
    state.hero.copyFrom(Hero.standingAt(world.rules, spot, world.steering ? 0 : spot.speed));
    state.hero.usedEarnedJump = usedEarnedJump;
    state.area = spot.area;
    state.farthest = spot.x;
    state.stalled = 0;
    world.focus();
  }

  private keepInLine(fromX: number): void {
    const { world, area } = this;
    const { hero, farthest } = world.state;
    hero.keepBetween(world.rules, area.left, area.right);

    const { entry, room, arrivalSpeed, speed } = world.current.plan;
    if (world.steering || fromX >= entry.x || hero.x < entry.x) return;
    // An unhurt hero arrives exactly here. One that a hit put out of step loses less than a
    // tick's ground, and the room's stored proof holds for it too.
    if (room !== null) hero.x = entry.x;
    if (speed > arrivalSpeed && farthest < entry.x) world.tell('speedUp');
  }

  private measureProgress(): void {
    const { state, steering } = this.world;
    const gained = state.hero.x - state.farthest;
    if (gained > 0) {
      state.farthest += gained;
      state.distance += gained;
      state.stalled = 0;
    } else if (!steering && state.hero.stunLeft === 0) {
      state.stalled++;
    }
  }

  /** Over a gap, the lower of its two sides counts. */
  private fallLine(): number {
    const { current, next, state } = this.world;
    const isInGap = next !== undefined && state.hero.x > current.right;
    return isInGap ? Math.max(current.fallLine, next.fallLine) : current.fallLine;
  }

  private hit(harm: Harm): void {
    const { world } = this;
    const { state } = world;
    state.hearts--;
    state.hits++;
    state.lastHarm = harm;
    state.invulnerableLeft = world.rules.invulnerableTicks;
    state.tally?.takeHit();
    world.tell('hit');
    state.hero.takeHit(world);
    state.hero.keepBetween(world.rules, this.area.left, this.area.right);
  }

  private die(harm: Harm | null): void {
    const { state } = this;
    state.lastHarm = harm;
    state.outcome = 'dead';
    state.hero.state = 'dead';
    this.world.tell('dead');
  }

  private reachFinish(): void {
    const { wayBack } = this.area;
    if (wayBack) {
      this.goThrough(wayBack);
      return;
    }
    const { state, rules } = this.world;
    state.tally?.bankGraze(rules);
    state.outcome = 'finished';
    state.hero.state = 'won';
    this.world.tell('finish');
  }

  private goThrough(to: Spot): void {
    this.enter(to);
    this.world.tell('door');
  }

  private areaNamed(name: string): CourseArea {
    const area = this.course.areas.find((candidate) => candidate.name === name);
    if (!area) throw new Error(`A door leads to "${name}", which is not an area of this course.`);
    return area;
  }
}
