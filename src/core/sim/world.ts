// A course as one run finds it: its tiles, less what has broken or fallen, and its hazards' clocks.

import { liftShift } from '../content/lift';
import { isFooting, mediumAt, Tile } from '../level/tiles';
import { emptyBox, setBox, type Axis, type Box } from '../physics/box';
import { KEEP_BEHIND, type Rules } from '../rules/rules';
import { TILE } from '../rules/units';
import type { Course } from './course';
import type { RunEvent, RunListener } from './events';
import { findMark, withMark, type MarkKind, type Marks } from './marks';
import type { PlacedThing, Platform } from './platform';
import type { RunState } from './run-state';
import type { Block, Surroundings } from './surroundings';

const path = emptyBox();

/**
 * Reused boxes, and for each count a list of that many. The prover makes millions of moves, and
 * shortening one list instead would have the engine reallocate its storage on each.
 */
const blockPool: Block[] = [];
const blockLists: Block[][] = [[]];

function pooledBlock(index: number): Block {
  if (index === blockPool.length) {
    blockPool.push({ x: 0, y: 0, width: TILE, height: TILE, tile: Tile.Empty });
    blockLists.push([...blockPool]);
  }
  return blockPool[index] as Block;
}

export class World implements Surroundings {
  readonly rules: Rules;
  listener: RunListener | null = null;
  /** The run's own ear for what the hero does. Unlike the listener, it may change the score. */
  onHeroEvent: ((event: RunEvent) => void) | undefined;
  speed = 0;
  platforms: readonly Platform[] = [];
  /** The last platform that begins left of the hero, and the one after it, if any. */
  current!: Platform;
  next: Platform | undefined;
  /** The range of `platforms` whose tiles or things are within the hero's reach on this tick. */
  firstNear = 0;
  endNear = 0;
  /** The lifts within the hero's reach, and the progress that they have moved to. */
  readonly lifts: PlacedThing[] = [];
  liftProgress = 0;

  constructor(
    readonly course: Course,
    readonly steering: boolean,
    public state: RunState,
  ) {
    this.rules = course.rules;
  }

  /** Finds the platforms around the hero. */
  focus(): void {
    const { area, hero } = this.state;
    const platforms = this.course.platformsAround(area, hero.x);
    // Far enough for the hero's look ahead at a buffered landing.
    const reach = 3 * TILE;
    let current = 0;
    this.firstNear = platforms.length;
    this.endNear = 0;
    for (let index = 0; index < platforms.length; index++) {
      const platform = platforms[index] as Platform;
      if (platform.left <= hero.x) current = index;
      if (platform.reachLeft < hero.x + reach && platform.reachRight > hero.x - reach) {
        this.firstNear = Math.min(this.firstNear, index);
        this.endNear = index + 1;
      }
    }
    this.platforms = platforms;
    this.current = platforms[current] as Platform;
    this.next = current + 1 < platforms.length ? platforms[current + 1] : undefined;
    this.speed = this.current.speedAt(hero.x);
    this.focusLifts();
  }

  /** What the hazards' clocks and the lifts go by: the x that a running hero has reached. */
  progressOn({ plan }: Platform): number {
    return this.steering ? this.state.tick * plan.speed : this.state.farthest;
  }

  topOf(lift: PlacedThing, progress = this.liftProgress): number {
    return lift.y + liftShift(lift, progress, this.steering);
  }

  /** Gathers every tile that the move spans, so that none can be slipped past. */
  blocksInPath(box: Box, axis: Axis, distance: number, falling: boolean): readonly Block[] {
    const dx = axis === 'x' ? distance : 0;
    const dy = axis === 'y' ? distance : 0;
    const width = box.width + Math.abs(dx);
    setBox(
      path,
      box.x + Math.min(dx, 0),
      box.y + Math.min(dy, 0),
      width,
      box.height + Math.abs(dy),
    );

    const { facing } = this.state.hero;
    let count = 0;
    for (let index = this.firstNear; index < this.endNear; index++) {
      const platform = this.platforms[index] as Platform;
      const firstColumn = platform.columnAt(path.x);
      const lastColumn = platform.columnAt(path.x + width - 1);
      const lastRow = platform.rowAt(path.y + path.height - 1);
      for (let row = platform.rowAt(path.y); row <= lastRow; row++) {
        const top = platform.plan.y + row * TILE;
        // Foremost first: of two tiles under the feet, the one being run on to counts.
        for (let behind = 0; behind <= lastColumn - firstColumn; behind++) {
          const column = facing > 0 ? lastColumn - behind : firstColumn + behind;
          const tile = this.standingTile(platform, column, row);
          if (!isFooting(tile) || !this.stops(tile, box.y + box.height - top, dx, dy, falling))
            continue;
          const block = pooledBlock(count++);
          block.x = platform.plan.x + column * TILE;
          block.y = top;
          block.width = TILE;
          block.tile = tile;
        }
      }
    }
    for (let index = 0; index < this.lifts.length; index++) {
      const lift = this.lifts[index] as PlacedThing;
      const top = this.topOf(lift);
      const isInPath = lift.x < path.x + width && path.x < lift.x + lift.to;
      if (!isInPath || top < path.y || top >= path.y + path.height) continue;
      // It may have risen a little as the hero runs on to it, so it forgives that too.
      if (!this.stops(Tile.OneWay, box.y + box.height - top, dx, dy, true)) continue;
      const block = pooledBlock(count++);
      setBox(block, lift.x, top, lift.to, TILE);
      block.tile = Tile.OneWay;
    }
    return blockLists[count] as Block[];
  }

  mediumAt(x: number, y: number): Tile {
    const platform = this.platformAt(x);
    return mediumAt(platform, platform.columnAt(x), platform.rowAt(y));
  }

  cableAt(x: number, y: number): number | undefined {
    const platform = this.platformAt(x);
    if (!platform.plan.grid.hasCable) return undefined;
    const row = platform.rowAt(y);
    const isCable = platform.tileAt(platform.columnAt(x), row) === Tile.Cable;
    return isCable ? platform.plan.y + row * TILE : undefined;
  }

  /** Whether a point within the hero's reach lies in something that could be stood on. */
  bearsAt(x: number, y: number): boolean {
    const isInLift = (lift: PlacedThing): boolean =>
      x >= lift.x && x < lift.x + lift.to && Math.floor((y - this.topOf(lift)) / TILE) === 0;
    if (this.lifts.some(isInLift)) return true;
    return this.platforms
      .slice(this.firstNear, this.endNear)
      .some((near) => isFooting(this.standingTile(near, near.columnAt(x), near.rowAt(y))));
  }

  /** The tile at a cell, or Empty if it has broken or fallen. */
  standingTile(platform: Platform, column: number, row: number): Tile {
    const tile = platform.tileAt(column, row);
    if (tile === Tile.Glass) {
      const broken = findMark(this.state.marks, 'broken', platform.pieceIdAt(column, row));
      return broken ? Tile.Empty : tile;
    }
    const hasFallen =
      tile === Tile.Crumbling && this.slabAge(platform, column, row) >= this.rules.crumbleTicks;
    return hasFallen ? Tile.Empty : tile;
  }

  /** Ticks since the slab at a cell was stepped on, or -1 while it is whole. */
  slabAge(platform: Platform, column: number, row: number): number {
    const mark = findMark(this.state.marks, 'crumbling', platform.pieceIdAt(column, row));
    const age = mark ? this.state.tick - mark.time : -1;
    return this.steering && age >= this.rules.regrowTicks ? -1 : age;
  }

  /** A slab that is due to grow back where the hero is waits a little longer. */
  holdBackSlabs(): void {
    const { rules, current, state } = this;
    if (!current.plan.grid.hasWeakTiles) return;
    const { x, y, width, height } = state.hero.bodyBox(rules, path);
    for (let column = current.columnAt(x); column <= current.columnAt(x + width - 1); column++) {
      for (let row = current.rowAt(y); row <= current.rowAt(y + height - 1); row++) {
        if (current.tileAt(column, row) !== Tile.Crumbling) continue;
        const mark = findMark(state.marks, 'crumbling', current.pieceIdAt(column, row));
        if (!mark || state.tick - mark.time < rules.regrowTicks) continue;
        this.mark('crumbling', mark.id, mark.until, mark.time + rules.crumbleTicks);
      }
    }
  }

  /**
   * A hazard's clock, in ticks and parts of one. For a running hero it goes by ground gained,
   * which is the same as time until a hit, and keeps hazards where a proof expects them after one.
   */
  clockOf(platform: Platform, thing: PlacedThing): number {
    return (this.progressOn(platform) - thing.x) / platform.plan.speed;
  }

  /** Writes a hazard's hit box at a given clock, and returns whether it can hurt. */
  findHitBox(thing: PlacedThing, clock: number, box: Box): boolean {
    const { marks, tally } = this.state;
    const { type, id } = thing;
    if (type.role !== 'hazard' || (type.isStompable && findMark(marks, 'stomped', id)))
      return false;
    if (tally?.smashes && findMark(marks, 'smashed', id)) return false;
    if (!type.approach) {
      const canHurt = type.findHitBox(this.rules, thing, clock, 0, box);
      if (thing.carrier) box.y += this.topOf(thing.carrier) - thing.carrier.y;
      return canHurt;
    }
    const aim = findMark(marks, 'aimed', id);
    return (
      aim !== undefined && type.findHitBox(this.rules, thing, clock - aim.time, aim.ledgeY, box)
    );
  }

  mark(kind: MarkKind, id: number, until: number, time = 0, ledgeY = 0): void {
    this.state.marks = this.marked(this.state.marks, kind, id, until, time, ledgeY);
  }

  marked(marks: Marks, kind: MarkKind, id: number, until: number, time = 0, ledgeY = 0): Marks {
    const { area, hero } = this.state;
    // A steered hero can come back, so nothing is forgotten.
    const forgetBefore = this.steering ? -Infinity : hero.x - KEEP_BEHIND;
    return withMark(marks, { kind, id, area, until, time, ledgeY }, forgetBefore);
  }

  tell(event: RunEvent, value = 0): void {
    this.listener?.(event, this.state.hero.x, this.state.hero.y, value);
    this.onHeroEvent?.(event);
  }

  tellAt(event: RunEvent, x: number, y: number, value = 0): void {
    this.listener?.(event, x, y, value);
  }

  private platformAt(x: number): Platform {
    return this.next && x >= this.next.left ? this.next : this.current;
  }

  private focusLifts(): void {
    const { lifts, state } = this;
    if (lifts.length > 0) lifts.length = 0;
    this.liftProgress = this.progressOn(this.current);
    for (let index = this.firstNear; index < this.endNear; index++) {
      const platform = this.platforms[index] as Platform;
      if (platform.lifts.length === 0) continue;
      for (const thing of platform.thingsNear(state.hero.x))
        if (thing.type.role === 'lift') lifts.push(thing);
    }
  }

  /** Whether a tile stops this move. `depth` is how far the feet are under its top. */
  private stops(tile: Tile, depth: number, dx: number, dy: number, falling: boolean): boolean {
    if (tile === Tile.Glass) return dy > 0 && dy < this.rules.terminalSpeed;
    if (tile === Tile.Cable) return dy > 0 && !this.state.hero.hanging;
    if (tile !== Tile.OneWay) return true;
    // From the side it is there only to be forgiven: a near miss steps up on to it.
    return dy > 0 || (dx !== 0 && falling && depth <= this.rules.cornerForgiveness);
  }
}
