// Follows every unhurt hero at once, as bands of heights instead of one by one.
//
// It may hold heroes that the game cannot make, but never lacks one that it can: where it is unsure,
// it keeps both outcomes. So once it is empty, nothing gets further. Its stages are those of
// `Hero.step` and `Run.step`, in their order, and a change to those needs its like here.

import type { LevelCourse } from '../../courses/level-course';
import { Tile } from '../../level/tiles';
import type { Rules } from '../../rules/rules';
import { CABLE } from '../../rules/toys';
import { seconds, TILE } from '../../rules/units';
import type { PlacedThing, Platform } from '../../sim/platform';
import { Bands, type Lane } from './bands';
import { Meetings } from './meetings';
import { MotionTable, type Flight, type Motion } from './motion';
import { Past } from './past';
import { skyAt } from './sky';
import { liftTop, Slice, type Floor } from './slice';

/** The last ledge is kept track of for this long before a crow takes aim. */
const LEDGE_TICKS = seconds(3);
/** Unless it is timed, a slab falls at the next multiple of this many ticks, which keeps pasts few. */
const SLAB_TICKS = 12;
/** With more lanes than this, it forgets what each hero has done. */
const MOST_LANES = 6000;

export class Reach {
  /** How many bands have been moved, each for about the cost of a step of the game. */
  work = 0;
  bands = new Bands();
  private readonly rules: Rules;
  private readonly platform: Platform;
  private readonly speed: number;
  private readonly crows: readonly PlacedThing[];
  /** What is known of a hero is what it has done since here. */
  private knownFrom: number;
  private blank = new Past();
  private here: Slice;
  private next: Slice;
  private meetings: Meetings;
  private keepsLedge = false;
  /** The panes of glass that anyone may have broken. */
  private readonly broken = new Set<number>();
  /** On most ticks there is nothing but floors and ceilings, and the later stages are skipped. */
  private isPlain = false;

  private constructor(
    course: LevelCourse,
    readonly area: number,
    x: number,
    private readonly timesSlabs: boolean,
  ) {
    this.rules = course.rules;
    this.platform = course.platformsAround(area)[0] as Platform;
    this.speed = this.platform.plan.speed;
    this.crows = this.platform.things.filter(({ type }) => 'approach' in type);
    this.knownFrom = x + this.speed;
    this.next = this.here = new Slice(this.rules, this.platform, x, this.knownFrom);
    this.meetings = new Meetings(this.rules, this.platform, x, this.knownFrom);
    for (const { id } of this.here.panes) this.broken.add(id);
  }

  /** A hero that has been put down, at a start or by a door. */
  static standing(
    course: LevelCourse,
    area: number,
    x: number,
    y: number,
    timesSlabs = false,
  ): Reach {
    const reach = new Reach(course, area, x, timesSlabs);
    reach.bands.add(reach.blank.on(y), MotionTable.of(course.rules).standing, y, y);
    return reach;
  }

  /** Every hero that there could be at an x with no cable near, whatever came before. */
  static anywhere(course: LevelCourse, area: number, x: number, timesSlabs = false): Reach {
    const reach = new Reach(course, area, x, timesSlabs);
    const { top, mayGlide } = skyAt(course, area, x);
    // As small integers, or the engine would box every height that follows from them.
    for (const motion of MotionTable.of(course.rules).all)
      if (mayGlide || !motion.hero.umbrella)
        reach.bands.add(reach.blank, motion, (top + motion.rise) | 0, reach.platform.fallLine);
    return reach;
  }

  get x(): number {
    return this.here.x;
  }

  /** The greatest x that has been looked at. */
  get horizon(): number {
    return this.x + LEDGE_TICKS * this.speed;
  }

  get isEmpty(): boolean {
    return this.bands.lanes.length === 0;
  }

  /** One tick. Returns the doors that some went through, who are no longer followed. */
  step(): ReadonlySet<PlacedThing> {
    const { rules, platform, speed } = this;
    const x = this.x + speed;
    const forgets = this.bands.lanes.length > MOST_LANES;
    if (forgets) [this.knownFrom, this.blank] = [x, new Past()];
    this.next = new Slice(rules, platform, x, this.knownFrom);
    this.meetings = new Meetings(rules, platform, x, this.knownFrom);
    this.keepsLedge = this.crows.some(
      ({ left }) => left > this.x && left < x + LEDGE_TICKS * speed,
    );

    this.isPlain = this.here.isOpenAhead && this.next.isPlain && this.meetings.isPlain;

    for (const lane of this.bands.lanes)
      this.move(lane, forgets ? this.blank.on(lane.past.ledge) : lane.past.at(this.x));
    this.here = this.next;
    this.bands = this.meetings.survivors;
    for (const { id, top, bottom } of this.here.panes)
      if (!this.broken.has(id) && this.bands.hasAny(top, bottom)) this.broken.add(id);
    return this.meetings.doorsEntered;
  }

  private move({ motion, ends }: Lane, past: Past): void {
    const wire = motion.hero.footing === Tile.Cable ? past.ledge : null;
    const isRiding = wire !== null && this.isCableAt(wire);
    for (let index = 0; index < ends.length; index += 2) {
      const top = ends[index] as number;
      const bottom = ends[index + 1] as number;
      this.work++;
      if (isRiding) this.ride(past, motion, top, bottom, wire);
      else for (const flight of motion.flights) this.fly(past, flight, top, bottom, motion);
    }
  }

  private isCableAt(y: number): boolean {
    const { platform } = this;
    return platform.tileAt(platform.columnAt(this.x), platform.rowAt(y)) === Tile.Cable;
  }

  private ride(past: Past, motion: Motion, top: number, bottom: number, wire: number): void {
    const { swingSpeed, hang } = CABLE;
    const high = Math.min(top, Math.max(wire, top - swingSpeed));
    const low = Math.max(bottom, Math.min(wire + hang, bottom + swingSpeed));
    this.run(past, motion, high, low, swingSpeed);
    if (top <= wire && wire <= bottom)
      this.fly(past, motion.flights[0] as Flight, wire, wire, motion);
  }

  private fly(past: Past, flight: Flight, top: number, bottom: number, before: Motion): void {
    if (flight.drop > 0) this.fall(past, flight, top, bottom, before);
    else this.rise(past, flight, top, bottom);
  }

  private fall(past: Past, flight: Flight, top: number, bottom: number, before: Motion): void {
    const { drop, motion } = flight;
    for (const floor of this.here.floors) {
      const { y, tile } = floor;
      if (y - drop >= bottom || top > bottom) break;
      if (y < top || !this.mayBear(past, floor, drop)) continue;
      const isCable = tile === Tile.Cable;
      const change = isCable ? 'landOnCable' : tile === Tile.Spring ? 'landOnSpring' : 'land';
      this.run(this.standOn(past, y, isCable), before.after(change), y, y, Math.min(y - top, drop));
      if (floor.slab || (floor.pane !== null && this.broken.has(floor.pane))) continue;
      this.run(past, motion, top + drop, y, drop);
      top = y + 1;
    }
    this.run(past, motion, top + drop, bottom + drop, drop);
  }

  private mayBear(past: Past, { tile, slab }: Floor, drop: number): boolean {
    if (tile === Tile.Glass) return drop < this.rules.terminalSpeed;
    return !slab || !this.hasFallen(past, slab.id);
  }

  private hasFallen(past: Past, slab: number): boolean {
    return this.x >= (past.find('loosened', slab)?.value ?? Infinity);
  }

  private standOn(past: Past, y: number, isCable: boolean): Past {
    return past.on(isCable || this.keepsLedge ? y : null);
  }

  private rise(past: Past, { drop, motion }: Flight, top: number, bottom: number): void {
    for (const { y, isSure, mayBrush } of this.here.ceilings) {
      if (drop === 0 || y - drop <= top || top > bottom) break;
      if (y > bottom) continue;
      this.run(past, motion.after('bump'), y, y, 0);
      if (mayBrush) this.run(past, motion, y, y, 0);
      if (!isSure) continue;
      this.run(past, motion, y, bottom + drop, drop);
      bottom = y - 1;
    }
    this.run(past, motion, top + drop, bottom + drop, drop);
  }

  /** @param fell Here and in each later stage: the most that any has come down on this tick. */
  private run(past: Past, motion: Motion, top: number, bottom: number, fell: number): void {
    if (top > bottom) return;
    if (this.isPlain && motion.hero.footing !== Tile.Spring)
      this.meetings.keep(past, motion.within(Tile.Empty), top, bottom);
    else this.runAtWalls(past, motion, top, bottom, fell);
  }

  private runAtWalls(past: Past, motion: Motion, top: number, bottom: number, fell: number): void {
    for (const nudge of this.here.nudges) {
      if (nudge.top > bottom || nudge.bottom < top) continue;
      if (nudge.isOnlyFalling && motion.hero.vy <= 0) continue;
      if (nudge.slab !== null && this.hasFallen(past, nudge.slab)) continue;
      this.passWalls(past, motion, nudge.y, nudge.y, fell + Math.max(0, nudge.y - nudge.top));
    }
    this.passWalls(past, motion, top, bottom, fell);
  }

  private passWalls(past: Past, motion: Motion, top: number, bottom: number, fell: number): void {
    for (const wall of this.here.walls) {
      if (wall.top > bottom) break;
      if (wall.bottom < top) continue;
      this.catchCables(past, motion, top, wall.top - 1, fell);
      top = wall.bottom + 1;
    }
    this.catchCables(past, motion, top, bottom, fell);
  }

  private catchCables(past: Past, motion: Motion, top: number, bottom: number, fell: number): void {
    if (top > bottom) return;
    const { footing } = motion.hero;
    if (footing === Tile.Spring) return this.sense(past, motion.after('spring'), top, bottom, fell);
    if (footing !== Tile.Empty) return this.sense(past, motion, top, bottom, fell);
    for (const cable of this.next.cables) {
      if (cable.top > bottom) break;
      if (cable.bottom < top) continue;
      this.sense(past, motion, top, cable.top - 1, fell);
      const [high, low] = [Math.max(top, cable.top), Math.min(bottom, cable.bottom)];
      this.sense(past.on(cable.top - 1), motion.after('landOnCable'), high, low, fell);
      top = cable.bottom + 1;
    }
    this.sense(past, motion, top, bottom, fell);
  }

  private sense(past: Past, motion: Motion, top: number, bottom: number, fell: number): void {
    const dry = motion.within(Tile.Empty);
    for (const medium of this.next.media) {
      if (medium.top > bottom) break;
      if (medium.bottom < top) continue;
      this.raise(past, dry, top, medium.top - 1, fell, 0);
      const [high, low] = [Math.max(top, medium.top), Math.min(bottom, medium.bottom)];
      this.raise(past, motion.within(medium.tile), high, low, fell, 0);
      top = medium.bottom + 1;
    }
    this.raise(past, dry, top, bottom, fell, 0);
  }

  /** By each rising lift from the `index`th on. */
  private raise(
    past: Past,
    motion: Motion,
    top: number,
    bottom: number,
    fell: number,
    index: number,
  ): void {
    if (top > bottom) return;
    const lift = this.next.lifts[index];
    if (!lift) return this.lower(past, motion, top, bottom, fell, 0);
    const [from, to] = [liftTop(lift, this.x), liftTop(lift, this.next.x)];
    if (to >= from || bottom <= to || top > from)
      return this.raise(past, motion, top, bottom, fell, index + 1);
    this.raise(past, motion, top, to, fell, index + 1);
    this.raise(past, motion, from + 1, bottom, fell, index + 1);
    if (motion.hero.vy < to - from) this.raise(past, motion, to, to, fell, index + 1);
    else this.raise(this.standOn(past, to, false), motion.after('land'), to, to, fell, index + 1);
  }

  /** By each sinking one. */
  private lower(
    past: Past,
    motion: Motion,
    top: number,
    bottom: number,
    fell: number,
    index: number,
  ): void {
    if (top > bottom) return;
    if (!motion.hero.grounded) return this.meetings.meet(past, motion, top, bottom, fell);
    const lift = this.next.lifts[index];
    if (!lift) return this.loosen(past, motion, top, bottom, fell);
    const [from, to] = [liftTop(lift, this.x), liftTop(lift, this.next.x)];
    if (to <= from || bottom < from || top > from)
      return this.lower(past, motion, top, bottom, fell, index + 1);
    this.lower(past, motion, top, from - 1, fell, index + 1);
    this.lower(past, motion, from + 1, bottom, fell, index + 1);
    for (const { y } of this.next.floors) {
      if (y < from || y > to) continue;
      const lowered = this.standOn(past, y, motion.hero.footing === Tile.Cable);
      this.lower(lowered, motion, y, y, fell + y - from, index + 1);
    }
  }

  /** Only a slab that is too long to run across in time is worth remembering. */
  private loosen(past: Past, motion: Motion, top: number, bottom: number, fell: number): void {
    const { x, floors } = this.next;
    const grain = SLAB_TICKS * this.speed;
    const falls = x + (this.rules.crumbleTicks - 1) * this.speed;
    const value = this.timesSlabs ? falls : Math.ceil(falls / grain) * grain;
    for (const { y, slab } of floors) {
      if (!slab || y !== top || y !== bottom || slab.right < value) continue;
      if (past.find('loosened', slab.id)) continue;
      past = past.after({ kind: 'loosened', id: slab.id, until: slab.right + TILE, value });
    }
    this.meetings.meet(past, motion, top, bottom, fell);
  }
}
