// One run of a course. `step` is the whole game: the page, the prover and the command all call it.

import { Tile } from '../level/tiles';
import type { RescueRules } from '../rules/loop-rules';
import { TILE } from '../rules/units';
import type { Course, CourseArea, Spot } from './course';
import { Encounters } from './encounters';
import type { Harm } from './events';
import { flingTicks, pointOnFling, type Fling } from './fling';
import { Hero } from './hero';
import { Jump, RUNNING, type Input } from './input';
import { moveLifts } from './lifts';
import { endZoomies, runDownZoomies } from './multiplier';
import { NearMisses } from './near-misses';
import { PressPlayer, type Press } from './presses';
import { RunState } from './run-state';
import { findLanding, marksBefore } from './safe-landing';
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
  private readonly nearMisses: NearMisses | undefined;

  constructor(
    readonly course: Course,
    { steering = false, scored = true, from }: RunOptions = {},
  ) {
    this.world = new World(course, steering, new RunState(scored ? new Tally() : null));
    const { nearMiss } = course.rules;
    const nearMisses = (this.nearMisses = nearMiss && new NearMisses(this.world, nearMiss));
    if (nearMisses && scored) this.world.onHeroEvent = (event) => nearMisses.notice(event);
    this.encounters = new Encounters(this.world, nearMisses);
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
    if (state.fling && rules.rescue) return this.fly(input, rules.rescue, state.fling);
    if (state.invulnerableLeft > 0) state.invulnerableLeft--;
    if (world.steering) world.holdBackSlabs();
    hero.step(input, world);
    this.keepInLine(fromX);
    this.measureProgress();
    const isOnLift = moveLifts(world);
    if (hero.grounded) this.noteFooting(!isOnLift && hero.footing !== Tile.Cable);
    this.passTime();

    encounters.meet(crossedTo, fromY);
    if (encounters.hitBy) this.hit(encounters.hitBy);
    else if (hero.blocked && !world.steering && state.invulnerableLeft === 0) this.hit('wall');

    if (state.hearts === 0 && !this.isFallingShort()) this.die(state.lastHarm);
    else if (state.hearts === 0 || hero.y > this.fallLine()) this.fall();
    else if (this.isStuck()) this.die('stuck');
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
    this.noteFooting(true);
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

  /** @param isFirm A fallen hero is never put back on a toy. */
  private noteFooting(isFirm: boolean): void {
    const { state } = this;
    state.isOffWall = false;
    if (!isFirm) return;
    state.lastFooting.x = state.hero.x;
    state.lastFooting.y = state.hero.y;
  }

  private passTime(): void {
    const { world } = this;
    const { tally, tick } = world.state;
    const { zoomies } = world.rules;
    tally?.passTime(world.rules, tick);
    if (zoomies && tally?.zoomLeft) runDownZoomies(world, tally, zoomies);
  }

  /** Where a fall would be caught, a hero sliding down a wall is left to fall. */
  private isStuck(): boolean {
    const { state, rules } = this.world;
    if (state.stalled < rules.stallTicks) return false;
    return !rules.rescue || state.hero.grounded || state.hero.medium !== Tile.Empty;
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
    this.loseHeart(harm);
    state.isOffWall = harm === 'wall';
    state.hero.takeHit(world);
    state.hero.keepBetween(world.rules, this.area.left, this.area.right);
  }

  private loseHeart(harm: Harm): void {
    const { world } = this;
    const { state, rules } = world;
    const { tally } = state;
    state.hearts--;
    state.hits++;
    state.lastHarm = harm;
    state.invulnerableLeft = rules.invulnerableTicks;
    if (tally?.zoomLeft) endZoomies(world, tally);
    tally?.takeHit();
    world.tell('hit');
  }

  /** Whether the hero has met the far wall of a gap, with nothing under it. */
  private isFallingShort(): boolean {
    const { world } = this;
    const { hero, isOffWall } = world.state;
    if (!world.rules.rescue || !isOffWall) return false;
    for (let y = hero.y; y < this.fallLine(); y += TILE) if (world.bearsAt(hero.x, y)) return false;
    return true;
  }

  private fall(): void {
    const { state, rules } = this.world;
    if (!rules.rescue) return this.die('fall');
    state.falls++;
    state.lastHarm = 'fall';
    // A jump that came short has already paid, at the wall.
    if (!state.isOffWall) this.loseHeart('fall');
    if (state.hearts === 0) this.die('fall');
    else state.fling = 'due';
  }

  /** One tick of the way from a fall back to the roofs. A press near its end waits for the landing. */
  private fly(input: Input, rescue: RescueRules, underWay: Fling | 'due'): void {
    const { world } = this;
    const { state, rules } = world;
    const { hero } = state;
    const fling = (state.fling = underWay === 'due' ? this.beginFling(rescue) : underWay);
    const { x, y } = pointOnFling(rescue, fling, state.tick);
    hero.beFlung(rules, x, y, input.jump === Jump.Pressed);
    // Hazards' clocks go by this, so it follows a hero that is going back.
    state.distance += x - state.farthest;
    state.farthest = x;
    this.passTime();
    if (state.tick < fling.startTick + fling.ticks) return;

    const { bufferLeft } = hero;
    state.fling = null;
    state.invulnerableLeft = rules.invulnerableTicks;
    this.enter(fling.to);
    hero.bufferLeft = bufferLeft;
    world.tell('land', rules.terminalSpeed);
  }

  private beginFling(rescue: RescueRules): Fling {
    const { world } = this;
    const { state } = world;
    const from = { x: state.hero.x, y: state.hero.y };
    const to = findLanding(
      world,
      rescue,
      (course, spot) => new Run(course, { scored: false, from: spot }),
    );
    if (to.x < from.x && !world.steering) state.marks = marksBefore(state, to.x);
    world.tell('fling');
    return { from, to, startTick: state.tick - 1, ticks: flingTicks(rescue, from, to) };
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
    if (state.tally) this.nearMisses?.payAll(state.tally);
    state.outcome = 'finished';
    state.hero.state = 'won';
    this.world.tell('finish');
  }

  private goThrough(to: Spot): void {
    const { tally } = this.state;
    if (tally) this.nearMisses?.payAll(tally);
    tally?.changeArea();
    this.enter(to);
    this.world.tell('door');
  }

  private areaNamed(name: string): CourseArea {
    const area = this.course.areas.find((candidate) => candidate.name === name);
    if (!area) throw new Error(`A door leads to "${name}", which is not an area of this course.`);
    return area;
  }
}
