// What happens when the hero meets things: hits, grazes, stomps, fish, triggers and weak tiles.

import { centreBox } from '../content/geometry';
import type { Approach, HazardType, PickupType, TriggerType } from '../content/thing-type';
import type { HazardKind, PickupKind } from '../content/things';
import { Tile } from '../level/tiles';
import { emptyBox, overlaps, type Box } from '../physics/box';
import { clamp } from '../physics/numbers';
import { CABLE } from '../rules/toys';
import { TILE } from '../rules/units';
import { findMark } from './marks';
import type { NearMisses } from './near-misses';
import type { PlacedThing, Platform } from './platform';
import type { World } from './world';

const body = emptyBox();
const hurtBox = emptyBox();
const grazeBox = emptyBox();
const otherBox = emptyBox();

export class Encounters {
  /** What this tick's `meet` found, for the run to act on. */
  hitBy: HazardKind | null = null;
  door: PlacedThing | null = null;
  private grazing = false;

  /** @param nearMisses Absent under rules that pay a graze by the tick. */
  constructor(
    private readonly world: World,
    private readonly nearMisses?: NearMisses,
  ) {}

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
      if (world.steering) this.meetStrays(platform, fromY);
    }

    if (!tally || this.hitBy) return;
    if (this.nearMisses) this.nearMisses.payFinished(tally);
    else if (this.grazing) tally.pendingPoints += rules.score.graze;
    else if (tally.pendingPoints > 0) world.tell('graze', tally.bankGraze(rules));
  }

  private meetThing(platform: Platform, thing: PlacedThing, fromX: number, fromY: number): void {
    const { steering, state } = this.world;
    const { x } = state.hero;
    const { type } = thing;
    if (x < thing.left || x > thing.right) return;
    if (type.role === 'hazard') this.meetHazard(platform, thing, type, fromY);
    else if (type.role === 'pickup') this.meetPickup(thing, type);
    else if (type.role === 'lift') return;
    else if (fromX < thing.x ? x >= thing.x : steering && fromX > thing.x && x <= thing.x)
      this.cross(platform, thing, type);
  }

  /** A steered hero can meet what flies in anywhere on its way, not only where a running one would. */
  private meetStrays(platform: Platform, fromY: number): void {
    const { hero, marks } = this.world.state;
    for (const { kind, id } of marks) {
      const stray = kind === 'aimed' ? platform.thingWithId(id) : undefined;
      if (stray?.type.role === 'hazard' && (hero.x < stray.left || hero.x > stray.right))
        this.meetHazard(platform, stray, stray.type, fromY);
    }
  }

  private cross(platform: Platform, trigger: PlacedThing, type: TriggerType): void {
    const { world } = this;
    const { state } = world;
    const { x, y } = trigger;
    type.cross?.(trigger, {
      heroY: state.hero.y,
      enterArea: (text) => (this.door = { ...trigger, text }),
      setCheckpoint() {
        if (state.checkpoint?.x === x && state.checkpoint.area === state.area) return;
        state.checkpoint = { area: state.area, x, y, speed: platform.plan.speed };
        world.tellAt('checkpoint', x, y);
      },
      takeUmbrella() {
        if (!state.hero.umbrella) world.tell('umbrella');
        state.hero.takeUmbrella(world.rules);
      },
      comeHome() {
        const { tally } = state;
        state.hearts = Math.min(state.hearts + 1, world.rules.hearts);
        if (tally) tally.nights++;
        world.tell('home', tally?.earn(world.rules.homePoints ?? 0));
      },
    });
  }

  private meetPickup(pickup: PlacedThing, type: PickupType): void {
    const { world } = this;
    const { tally } = world.state;
    const { kind, x, y, id } = pickup;
    if (!tally || (type.isOnlyForSteering && !world.steering)) return;
    const magnet = type.isDrawnIn && tally.zoomLeft > 0 ? world.rules.zoomies?.magnet : undefined;
    centreBox(otherBox, magnet ?? type.size(world.rules), x, y);
    if (world.state.hero.hanging) otherBox.y -= CABLE.dangle;
    if (!overlaps(body, otherBox) || findMark(tally.taken, 'taken', id)) return;
    tally.taken = world.marked(tally.taken, 'taken', id, pickup.right);
    tally[type.counter]++;
    world.tellAt(kind as PickupKind, x, y, tally.earn(type.points(world.rules)));
  }

  private meetHazard(
    platform: Platform,
    hazard: PlacedThing,
    type: HazardType,
    fromY: number,
  ): void {
    const { world } = this;
    const { rules, state } = world;
    const clock = Math.floor(world.clockOf(platform, hazard));
    if (type.approach) this.aim(platform, hazard, type.approach(rules), clock);
    if (!world.findHitBox(hazard, clock, otherBox)) return;
    if (!overlaps(state.hero.chestBox(rules, rules.grazeBox, grazeBox), otherBox)) return;

    state.hero.chestBox(rules, rules.hurtBox, hurtBox);
    if (type.isStompable && this.isStomping(otherBox, fromY)) this.stomp(hazard, otherBox);
    else if (state.invulnerableLeft > 0) return;
    else if (!overlaps(hurtBox, otherBox)) this.graze(hazard, otherBox);
    else if (!this.smash(hazard, otherBox)) this.hitBy = hazard.kind as HazardKind;
  }

  /** Only what would have been a hit is smashed, so Zoomies never change how the hero moves. */
  private smash(hazard: PlacedThing, box: Box): boolean {
    const { world } = this;
    const { zoomies } = world.rules;
    const { tally } = world.state;
    if (!zoomies || !tally || (tally.zoomLeft === 0 && box.x > tally.smashesTo)) return false;
    this.graze(hazard, box);
    world.mark('smashed', hazard.id, hazard.right);
    tally.smashes++;
    this.dropPass(hazard);
    const points = tally.earn(zoomies.smashPoints);
    world.tellAt(
      'smash',
      clamp(world.state.hero.x, box.x, box.x + box.width),
      box.y + box.height / 2,
      points,
    );
    return true;
  }

  /** A hazard that is smashed or stomped was not missed. */
  private dropPass({ id }: PlacedThing): void {
    const { tally } = this.world.state;
    if (tally) tally.passes = tally.passes.filter((pass) => pass.id !== id);
  }

  /** What flies in locks its height as its warning appears. */
  private aim(platform: Platform, hazard: PlacedThing, approach: Approach, clock: number): void {
    const { world } = this;
    const { hero, marks } = world.state;
    if (findMark(marks, 'aimed', hazard.id)) return;
    const { entry, speed } = platform.plan;
    // Before the platform is reached, the one ledge that all lines share is its first.
    const ledgeY = hero.x < entry.x ? entry.y : hero.ledgeY;
    // However a steered hero came into its range, it sets off a full warning away.
    const startX = hero.x + approach.warningTicks * (speed + approach.speed);
    const delay = world.steering ? clock + Math.ceil((startX - hazard.x) / approach.speed) : 0;
    world.mark('aimed', hazard.id, hazard.right, delay, ledgeY);
    world.tellAt('warning', hazard.x, ledgeY);
  }

  private isStomping(foe: Box, fromY: number): boolean {
    const { y } = this.world.state.hero;
    const isAbove = hurtBox.x < foe.x + foe.width && foe.x < hurtBox.x + hurtBox.width;
    return isAbove && y > fromY && y >= foe.y && fromY <= foe.y + foe.height / 2;
  }

  private stomp(foe: PlacedThing, box: Box): void {
    const { world } = this;
    const { rules } = world;
    const { hero, tally } = world.state;
    world.mark('stomped', foe.id, foe.right);
    hero.launch(rules, rules.stompSpeed);
    if (!tally) return;
    tally.stomps++;
    this.dropPass(foe);
    world.tellAt('stomp', box.x + box.width / 2, foe.y, tally.earn(rules.score.stomp));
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
    const isFirst = !findMark(marks, 'grazed', hazard.id);
    if (tally) this.nearMisses?.measure(tally, hazard.id, hurtBox, box, isFirst);
    if (!isFirst) return;
    world.mark('grazed', hazard.id, hazard.right);
    const { airJumps } = hero;
    hero.earnAirJump(world.rules);
    if (this.nearMisses) {
      if (hero.airJumps > airJumps) world.tell('airJumpBack');
    } else if (tally) tally.pendingHazards++;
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
