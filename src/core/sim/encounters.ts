// What happens when the hero meets things: hits, grazes, stomps, fish, triggers and weak tiles.

import type { HazardKind } from '../level/things';
import { Tile } from '../level/tiles';
import { emptyBox, overlaps, setBox, type Box } from '../physics/box';
import { clamp } from '../physics/numbers';
import { TILE } from '../rules/units';
import { isHazard } from './hazards';
import { findMark, type Mark } from './marks';
import type { PlacedThing, Platform } from './platform';
import type { World } from './world';

/** From its sill. A hero that jumps higher than this passes the door by. */
const DOOR_HEIGHT = 1.5 * TILE;

const body = emptyBox();
const hurtBox = emptyBox();
const grazeBox = emptyBox();
const otherBox = emptyBox();

export class Encounters {
  /** What this tick's `meet` found, for the run to act on. */
  hitBy: HazardKind | null = null;
  door: PlacedThing | null = null;
  private grazing = false;

  constructor(private readonly world: World) {}

  /** @param fromX Triggers between this and the hero are crossed on this tick. */
  meet(fromX: number, fromY: number): void {
    const { world } = this;
    const { rules } = world;
    const { hero, tally } = world.state;
    this.hitBy = null;
    this.door = null;
    this.grazing = false;
    hero.bodyBox(rules, body);

    for (let index = world.firstNear; index < world.endNear; index++) {
      const platform = world.platforms[index] as Platform;
      if (platform.plan.grid.hasWeakTiles) this.strainTiles(platform);
      const things = platform.thingsNear(hero.x);
      for (let near = 0; near < things.length; near++) {
        this.meetThing(platform, things[near] as PlacedThing, fromX, fromY);
      }
      if (world.steering) this.meetStrayCrows(platform, fromY);
    }

    if (!tally || this.hitBy) return;
    if (this.grazing) tally.pendingPoints += rules.score.graze;
    else if (tally.pendingPoints > 0) world.tell('graze', tally.bankGraze(rules));
  }

  private meetThing(platform: Platform, thing: PlacedThing, fromX: number, fromY: number): void {
    const { world } = this;
    const { state } = world;
    const { x, y } = state.hero;
    if (x < thing.left || x > thing.right) return;
    if (isHazard(thing)) {
      this.meetHazard(platform, thing, fromY);
    } else if (thing.kind === 'fish' || (thing.kind === 'keepsake' && world.steering)) {
      this.meetPickup(thing);
    } else if (fromX < thing.x ? x >= thing.x : world.steering && fromX > thing.x && x <= thing.x) {
      // Triggers are lines, so every running hero that takes one does so on the same tick.
      if (thing.kind === 'door' && y <= thing.y && y > thing.y - DOOR_HEIGHT) this.door = thing;
      if (thing.kind === 'checkpoint' && !this.isCheckpoint(thing)) {
        state.checkpoint = { area: state.area, x: thing.x, y: thing.y, speed: platform.plan.speed };
        world.tellAt('checkpoint', thing.x, thing.y);
      }
    }
  }

  /** A steered hero can meet a crow anywhere on its flight, not only where a running one would. */
  private meetStrayCrows(platform: Platform, fromY: number): void {
    const { hero, marks } = this.world.state;
    for (let index = 0; index < marks.length; index++) {
      const mark = marks[index] as Mark;
      const crow = mark.kind === 'aimed' ? platform.thingWithId(mark.id) : undefined;
      if (crow && isHazard(crow) && (hero.x < crow.left || hero.x > crow.right)) {
        this.meetHazard(platform, crow, fromY);
      }
    }
  }

  private isCheckpoint(thing: PlacedThing): boolean {
    const { checkpoint, area } = this.world.state;
    return checkpoint?.x === thing.x && checkpoint.area === area;
  }

  private meetPickup(pickup: PlacedThing): void {
    const { world } = this;
    const { tally } = world.state;
    const { x, y, id } = pickup;
    const { width, height } = world.rules.fish;
    setBox(otherBox, x - width / 2, y - height / 2, width, height);
    if (!tally || !overlaps(body, otherBox) || findMark(tally.taken, 'taken', id)) return;
    tally.taken = world.marked(tally.taken, 'taken', id, pickup.right);
    if (pickup.kind === 'keepsake') {
      tally.keepsakes++;
      world.tellAt('keepsake', x, y);
    } else {
      tally.fish++;
      world.tellAt('fish', x, y, tally.earn(world.rules.score.fish));
    }
  }

  private meetHazard(
    platform: Platform,
    hazard: PlacedThing & { kind: HazardKind },
    fromY: number,
  ): void {
    const { world } = this;
    const { rules, state } = world;
    const clock = Math.floor(world.clockOf(platform, hazard));
    if (hazard.kind === 'crow') this.aimCrow(platform, hazard, clock);
    if (!world.findHitBox(hazard, clock, otherBox)) return;
    if (!overlaps(state.hero.chestBox(rules, rules.grazeBox, grazeBox), otherBox)) return;

    state.hero.chestBox(rules, rules.hurtBox, hurtBox);
    if (hazard.kind === 'rat' && this.isStomping(otherBox, fromY)) this.stomp(hazard, otherBox);
    else if (state.invulnerableLeft > 0) return;
    else if (overlaps(hurtBox, otherBox)) this.hitBy = hazard.kind;
    else this.graze(hazard, otherBox);
  }

  /** A crow locks its height as its warning appears. */
  private aimCrow(platform: Platform, crow: PlacedThing, clock: number): void {
    const { world } = this;
    const { hero, marks } = world.state;
    if (findMark(marks, 'aimed', crow.id)) return;
    const { entry, speed } = platform.plan;
    // Before the platform is reached, the one ledge that all lines share is its first.
    const ledgeY = hero.x < entry.x ? entry.y : hero.ledgeY;
    // However a steered hero came into its range, the crow sets off a full warning away.
    const { warningTicks, speed: crowSpeed } = world.rules.crow;
    const startX = hero.x + warningTicks * (speed + crowSpeed);
    const delay = world.steering ? clock + Math.ceil((startX - crow.x) / crowSpeed) : 0;
    world.mark('aimed', crow.id, crow.right, delay, ledgeY);
    world.tellAt('warning', crow.x, ledgeY);
  }

  private isStomping(rat: Box, fromY: number): boolean {
    const { y } = this.world.state.hero;
    const isAbove = hurtBox.x < rat.x + rat.width && rat.x < hurtBox.x + hurtBox.width;
    return isAbove && y > fromY && y >= rat.y && fromY <= rat.y + rat.height / 2;
  }

  private stomp(rat: PlacedThing, box: Box): void {
    const { world } = this;
    const { rules } = world;
    const { hero, tally } = world.state;
    world.mark('stomped', rat.id, rat.right);
    hero.launch(rules, rules.stompSpeed);
    if (!tally) return;
    tally.stomps++;
    world.tellAt('stomp', box.x + box.width / 2, rat.y, tally.earn(rules.score.stomp));
  }

  private graze(hazard: PlacedThing, box: Box): void {
    const { world } = this;
    const { hero, tally, marks } = world.state;
    this.grazing = true;
    const chestY = hero.y - world.rules.chestHeight;
    world.tellAt(
      'grazing',
      clamp(hero.x, box.x, box.x + box.width),
      clamp(chestY, box.y, box.y + box.height),
    );
    if (findMark(marks, 'grazed', hazard.id)) return;
    world.mark('grazed', hazard.id, hazard.right);
    hero.earnAirJump(world.rules);
    if (tally) tally.pendingHazards++;
  }

  /** Breaks the glass that the body is in, and loosens the slabs under the feet. */
  private strainTiles(platform: Platform): void {
    const { world } = this;
    const { hero, tick } = world.state;
    const lastRow = platform.rowAt(hero.y - 1);
    const lastColumn = platform.columnAt(body.x + body.width - 1);
    for (let column = platform.columnAt(body.x); column <= lastColumn; column++) {
      for (let row = platform.rowAt(body.y); row <= lastRow; row++) {
        if (world.standingTile(platform, column, row) !== Tile.Glass) continue;
        world.mark(
          'broken',
          platform.pieceIdAt(column, row),
          platform.pieceEndAt(column, row) + TILE,
        );
        world.tell('shatter');
      }
      const floor = lastRow + 1;
      const isOnSlab = hero.grounded && platform.tileAt(column, floor) === Tile.Crumbling;
      if (isOnSlab && world.slabAge(platform, column, floor) < 0) {
        const until = platform.pieceEndAt(column, floor) + TILE;
        world.mark('crumbling', platform.pieceIdAt(column, floor), until, tick);
        world.tell('crumble');
      }
    }
  }
}
