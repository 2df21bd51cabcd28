// A run of a map drawn in a test, with controls to step it and a log of what it told.

import { LevelCourse } from '../../../src/core/courses/level-course';
import { readLevel } from '../../../src/core/level/read-level';
import { Tile } from '../../../src/core/level/tiles';
import { emptyBox } from '../../../src/core/physics/box';
import { RULES, type Rules } from '../../../src/core/rules/rules';
import { px, seconds, TILE } from '../../../src/core/rules/units';
import type { RunEvent } from '../../../src/core/sim/events';
import { Jump, type Steer } from '../../../src/core/sim/input';
import { Run, type RunOptions } from '../../../src/core/sim/run';

export interface SceneOptions extends RunOptions {
  readonly tier?: number;
  readonly rules?: Rules;
}

const PATIENCE = seconds(60);

/** A level from indented rows of map symbols. Other lines of the format may follow the rows. */
export function drawnLevel(drawing: string) {
  return readLevel(`whisker level 2\nmap\n${drawing.replace(/^ +/gm, '')}`);
}

export class Scene {
  readonly course: LevelCourse;
  readonly run: Run;
  readonly log: { event: RunEvent; tick: number; value: number }[] = [];
  /** Held on every step. A steered hero begins with no direction. */
  steer: Steer;

  constructor(drawing: string, { tier = 1, rules = RULES, ...options }: SceneOptions = {}) {
    this.course = new LevelCourse(drawnLevel(drawing), tier, rules);
    this.run = new Run(this.course, options);
    this.steer = options.steering ? 0 : 1;
    this.run.world.listener = (event, _x, _y, value) => {
      this.log.push({ event, tick: this.state.tick, value });
    };
  }

  get state() {
    return this.run.state;
  }

  get hero() {
    return this.state.hero;
  }

  get tally() {
    return this.state.tally!;
  }

  step(ticks = 1, jump = Jump.Released) {
    for (let tick = 0; tick < ticks; tick++) this.run.step({ jump, steer: this.steer });
    return this;
  }

  /** Keeps the jump down for this many steps. */
  press(ticks = 1) {
    return this.step(1, Jump.Pressed).step(ticks - 1, Jump.Held);
  }

  /** Steps until something is so, and fails the test if it never is. */
  until(isSo: (scene: Scene) => unknown, jump = Jump.Released) {
    for (let tick = 0; !isSo(this); tick++) {
      if (tick === PATIENCE || this.state.outcome !== 'running') {
        throw new Error(`Gave up waiting for ${isSo}: the run is ${this.state.outcome}.`);
      }
      this.step(1, jump);
    }
    return this;
  }

  /** Steps until the next event of a kind. */
  untilTold(event: RunEvent, jump = Jump.Released) {
    const before = this.count(event);
    return this.until(() => this.count(event) > before, jump);
  }

  /** Runs on until the feet are `pixels` from the map's left edge, or further. */
  runTo(pixels: number) {
    return this.until(({ hero }) => hero.x >= px(pixels));
  }

  toEnd() {
    return this.until(({ state }) => state.outcome !== 'running');
  }

  /** Puts the feet in mid-air, in pixels from the map's top left corner. */
  dropAt(x: number, y: number, vy = 0) {
    Object.assign(this.hero, { x: px(x), y: px(y), vy, footing: Tile.Empty, graceLeft: 0 });
    this.state.farthest = px(x);
    return this;
  }

  /** Steps to the top of the rise under way, and returns its height in tiles above `floorY`. */
  peakAbove(floorY: number, jump = Jump.Released) {
    this.until(({ hero }) => hero.vy >= 0, jump);
    return (floorY - (this.hero.y - this.hero.vy)) / TILE;
  }

  told(event: RunEvent) {
    return this.log.filter((entry) => entry.event === event);
  }

  count(event: RunEvent) {
    return this.told(event).length;
  }

  /** The first thing of a kind in the area that the hero is in. */
  thing(kind: string) {
    return this.run.world.current.things.find((thing) => thing.kind === kind)!;
  }

  /** Where the first hazard of a kind can hurt just now, if anywhere. */
  hitBox(kind: string) {
    const { world } = this.run;
    const thing = this.thing(kind);
    const box = emptyBox();
    const clock = Math.floor(world.clockOf(world.current, thing));
    return world.findHitBox(thing, clock, box) ? box : null;
  }
}

/** A long, flat roof whose top is 16 pixels down. */
export const FLAT = `
  .@${'.'.repeat(97)}F
  ${'#'.repeat(100)}`;
