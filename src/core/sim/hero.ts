// The cat: how it runs, jumps, falls and lands. It knows nothing of hazards or score.

import { Tile } from '../level/tiles';
import { setBox, type Box, type Point } from '../physics/box';
import { clamp } from '../physics/numbers';
import type { Rules } from '../rules/rules';
import { CABLE, UMBRELLA } from '../rules/toys';
import { hasRoomToHang, swing } from './cable';
import { Jump, type Input, type Steer } from './input';
import { moveAcross, moveUp, sweep } from './motion';
import type { Surroundings } from './surroundings';

export type { Block, Surroundings } from './surroundings';

export type HeroState =
  'idle' | 'run' | 'jump' | 'airJump' | 'fall' | 'swim' | 'hurt' | 'dead' | 'won';

export class Hero {
  /** The middle of the feet. */
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  state: HeroState = 'idle';
  facing: -1 | 1 = 1;
  /** What the feet stand on; Empty in the air. */
  footing = Tile.Solid;
  /** The tile around the middle of the body. */
  medium = Tile.Empty;
  /** The height of the last thing stood on. */
  ledgeY = 0;
  /** Whether a wall stopped this tick's move. */
  blocked = false;
  airJumps = 0;
  /** Whether the air jump in hand was given back by a graze, and whether such a one was used. */
  airJumpEarned = false;
  usedEarnedJump = false;
  /** Whether the press that began this jump is still down. */
  holding = false;
  /** Ticks for which the jump keeps its speed: come what may, and then while held. */
  liftLeft = 0;
  holdLeft = 0;
  /** Ticks left of coyote time, in which a ground jump is still allowed, and of the jump buffer. */
  graceLeft = 0;
  bufferLeft = 0;
  stunLeft = 0;
  /** On a cable: whether it is beneath, or on its way there. */
  hanging = false;
  umbrella = false;

  static standingAt(rules: Rules, { x, y }: Point, vx: number): Hero {
    const hero = new Hero();
    hero.x = x;
    hero.y = y;
    hero.vx = vx;
    hero.state = vx === 0 ? 'idle' : 'run';
    hero.land(rules, Tile.Solid);
    return hero;
  }

  get grounded(): boolean {
    return this.footing !== Tile.Empty;
  }

  get isGliding(): boolean {
    return this.umbrella && this.holding && this.vy > 0;
  }

  step(input: Input, world: Surroundings): void {
    const wasGliding = this.isGliding;
    if (input.jump !== Jump.Held) this.letGo();
    if (input.jump === Jump.Pressed) this.bufferLeft = world.rules.bufferTicks + 1;

    // A stunned hero ignores the controls, but a press waits for the stun to end.
    const stunned = this.stunLeft > 0;
    if (stunned) this.stunLeft--;
    else if (this.bufferLeft > 0) this.tryJump(input, world);
    if (this.umbrella && !stunned) this.tryUmbrella(input, world);
    if (!stunned) this.drive(input.steer, world);

    this.applyGravity(world.rules);
    const wasGrounded = this.grounded;
    const fallSpeed = this.vy;
    if (this.isOnCable(world) && (this.hanging || this.y !== this.ledgeY)) {
      this.vy = 0;
      swing(this, world);
    } else if (this.moveVertically(world)) world.tell('bump');
    const { y } = this;
    this.moveHorizontally(world, world.rules.clawHeight);
    if (y - this.y > world.rules.cornerForgiveness) world.tell('claw');
    if (!this.grounded && !stunned) this.catchCable(world);
    if (this.isGliding && !wasGliding) world.tell('glide');

    if (this.footing === Tile.Spring) {
      this.launch(world.rules, world.rules.springSpeed);
      world.tell('spring');
    } else if (this.grounded && !wasGrounded) {
      world.tell('land', fallSpeed);
    }
    const wasInWater = this.medium === Tile.Water;
    this.senseMedium(world);
    if (wasInWater !== (this.medium === Tile.Water)) world.tell('splash');
    this.state = this.nextState();
  }

  /** Throws the hero upward, as a spring, a stomp or a hit does. */
  launch(rules: Rules, speed: number): void {
    this.endJump();
    this.restoreAirJumps(rules);
    this.vy = -speed;
    this.footing = Tile.Empty;
    this.hanging = false;
    this.graceLeft = 0;
    // A press in the jump buffer was meant for this take-off, so it must not fire an air jump too.
    // One made during a stun, or on this very tick, stays.
    const stunned = this.stunLeft > 0;
    if (!stunned && this.bufferLeft <= rules.bufferTicks) this.bufferLeft = 0;
    this.state = stunned ? 'hurt' : 'jump';
  }

  takeHit(world: Surroundings): void {
    const { rules } = world;
    this.stunLeft = rules.stunTicks;
    this.launch(rules, rules.hitPopSpeed);
    sweep(this, world, 'x', -this.facing * rules.knockBack);
    this.vx = ((this.vx * rules.hitSpeedPercent) / 100) | 0;
  }

  /** Puts the hero at the next point of a fling, in which all that it can do is fill the jump buffer. */
  beFlung(rules: Rules, x: number, y: number, isPressed: boolean): void {
    this.vx = x - this.x;
    this.vy = y - this.y;
    this.x = x;
    this.y = y;
    this.stunLeft = 0;
    this.blocked = false;
    this.state = this.vy < 0 ? 'hurt' : 'fall';
    this.bufferLeft = isPressed ? rules.bufferTicks + 1 : Math.max(0, this.bufferLeft - 1);
  }

  /** A rising lift has met the feet. */
  beCaught(world: Surroundings): void {
    const { grounded, vy } = this;
    this.land(world.rules, Tile.OneWay);
    this.state = this.nextState();
    if (!grounded) world.tell('land', Math.max(vy, 0));
  }

  /** The air jump is kept in hand, though a press in the air now opens the umbrella instead. */
  takeUmbrella(rules: Rules): void {
    this.umbrella = true;
    this.restoreAirJumps(rules);
  }

  /** Stops the body at the edges of its area. */
  keepBetween(rules: Rules, left: number, right: number): void {
    const half = rules.body.width / 2;
    const inside = clamp(this.x, left + half, right - half);
    if (inside === this.x) return;
    this.x = inside;
    this.vx = 0;
    this.state = this.nextState();
  }

  /** A graze's reward. */
  earnAirJump(rules: Rules): void {
    if (this.airJumps === rules.airJumps) return;
    this.airJumps = rules.airJumps;
    this.airJumpEarned = true;
  }

  bodyBox(rules: Rules, box: Box): Box {
    const { width, height } = rules.body;
    return setBox(box, this.x - width / 2, this.y - height, width, height);
  }

  /** The hurt box or the graze box, by its size. */
  chestBox(rules: Rules, { width, height }: Rules['hurtBox'], box: Box): Box {
    return setBox(box, this.x - width / 2, this.y - rules.chestHeight - height / 2, width, height);
  }

  copyFrom(other: Hero): this {
    this.x = other.x;
    this.y = other.y;
    this.vx = other.vx;
    this.vy = other.vy;
    this.state = other.state;
    this.facing = other.facing;
    this.footing = other.footing;
    this.medium = other.medium;
    this.ledgeY = other.ledgeY;
    this.blocked = other.blocked;
    this.airJumps = other.airJumps;
    this.airJumpEarned = other.airJumpEarned;
    this.usedEarnedJump = other.usedEarnedJump;
    this.holding = other.holding;
    this.liftLeft = other.liftLeft;
    this.holdLeft = other.holdLeft;
    this.graceLeft = other.graceLeft;
    this.bufferLeft = other.bufferLeft;
    this.stunLeft = other.stunLeft;
    this.hanging = other.hanging;
    this.umbrella = other.umbrella;
    return this;
  }

  private tryJump(input: Input, world: Surroundings): void {
    const { rules } = world;
    this.bufferLeft--;
    if (this.isOnCable(world)) {
      if (!this.hanging && !hasRoomToHang(this, world)) return;
      this.hanging = !this.hanging;
      this.bufferLeft = 0;
      world.tell('swing');
    } else if (this.graceLeft > 0 || this.medium === Tile.Water) {
      this.beginJump(input, rules, rules.holdTicks, 'jump');
      world.tell(this.medium === Tile.Water ? 'swim' : 'jump');
    } else if (
      this.airJumps > 0 &&
      !this.umbrella &&
      !this.landsWithin(this.bufferLeft, input.steer, world)
    ) {
      this.airJumps--;
      this.usedEarnedJump ||= this.airJumpEarned;
      this.airJumpEarned = false;
      this.beginJump(input, rules, rules.airHoldTicks, 'airJump');
      world.tell('airJump');
    }
  }

  /** It opens where an air jump could be made, and for a thumb that is down already as well. */
  private tryUmbrella({ jump, steer }: Input, world: Surroundings): void {
    if (this.holding || this.graceLeft > 0 || jump === Jump.Released) return;
    if (this.landsWithin(world.rules.bufferTicks, steer, world)) return;
    this.holding = true;
    this.bufferLeft = 0;
  }

  private isOnCable(world: Surroundings): boolean {
    return this.footing === Tile.Cable && world.cableAt?.(this.x, this.ledgeY) !== undefined;
  }

  /** From above it is landed on like any ledge. From below or the side, the nearer side is taken. */
  private catchCable(world: Surroundings): void {
    const wire = world.cableAt?.(this.x, this.y - 1);
    if (wire === undefined) return;
    this.land(world.rules, Tile.Cable);
    this.ledgeY = wire;
    this.hanging = this.y - wire > CABLE.hang / 2;
  }

  private beginJump(input: Input, rules: Rules, holdTicks: number, state: HeroState): void {
    this.holding = input.jump !== Jump.Released;
    this.liftLeft = rules.tapTicks;
    this.holdLeft = this.holding ? holdTicks - rules.tapTicks : 0;
    this.graceLeft = 0;
    this.bufferLeft = 0;
    this.state = state;
  }

  /** Steps a copy of the hero, since no formula knows about corners, wind and water. */
  private landsWithin(ticks: number, steer: Steer, world: Surroundings): boolean {
    scout.copyFrom(this);
    for (let tick = 0; tick < ticks; tick++) {
      scout.drive(steer, world);
      scout.applyGravity(world.rules);
      scout.moveVertically(world);
      if (scout.grounded) return true;
      // With no claw, which would hold back an air jump that saves the hero under rules 1.
      scout.moveHorizontally(world);
      scout.senseMedium(world);
    }
    return false;
  }

  private drive(steer: Steer, world: Surroundings): void {
    const { inertia, wind } = world.rules;
    let wanted = steer * world.speed;
    let sluggishness = inertia.running;
    if (world.steering) {
      if (this.medium === Tile.WindLeft) wanted -= wind.drift;
      if (this.medium === Tile.WindRight) wanted += wind.drift;
      const onGround = this.footing === Tile.Ice ? inertia.ice : inertia.roof;
      sluggishness = this.grounded ? onGround : inertia.air;
    }
    // Rounding away from zero makes the speed arrive exactly, instead of creeping up for ever.
    const change = Math.ceil(Math.abs(wanted - this.vx) / sluggishness);
    this.vx += wanted > this.vx ? change : 0 - change;
    if (steer !== 0) this.facing = steer;
  }

  private applyGravity(rules: Rules): void {
    const hanging = this.holding && Math.abs(this.vy) < rules.apexSpeed;
    let vy = this.vy + (hanging ? rules.apexGravity : rules.gravity);
    if (this.medium === Tile.WindDown) vy += rules.wind.press;
    if (this.medium === Tile.WindUp && vy > -rules.wind.topRiseSpeed) {
      vy = Math.max(vy - rules.wind.lift, -rules.wind.topRiseSpeed);
    }
    if (this.liftLeft > 0 || this.holdLeft > 0) {
      // A jump never slows a hero that a spring is already throwing faster.
      vy = Math.min(vy, -rules.jumpSpeed);
      if (this.liftLeft > 0) this.liftLeft--;
      else this.holdLeft--;
    }
    if (this.umbrella && this.holding && vy > UMBRELLA.glideSpeed)
      vy = Math.max(UMBRELLA.glideSpeed, this.vy - UMBRELLA.brake);
    const { terminalSpeed } = this.medium === Tile.Water ? rules.water : rules;
    this.vy = Math.min(vy, terminalSpeed);
    if (this.vy >= rules.apexSpeed && !this.umbrella) this.holding = false;
  }

  /** Returns whether the head met a ceiling. */
  private moveVertically(world: Surroundings): boolean {
    const { rules } = world;
    this.hanging = false;
    const distance = this.medium === Tile.Water ? (this.vy / rules.water.drag) | 0 : this.vy;
    const floor = distance > 0 ? sweep(this, world, 'y', distance) : null;
    if (floor) {
      this.land(rules, floor.tile);
      return false;
    }
    this.footing = Tile.Empty;
    if (this.graceLeft > 0) this.graceLeft--;
    if (distance >= 0 || !moveUp(this, world, distance)) return false;
    this.vy = 0;
    this.endJump();
    return true;
  }

  private moveHorizontally(world: Surroundings, clawHeight?: number): void {
    this.blocked = moveAcross(this, world, clawHeight);
    if (this.blocked) this.vx = 0;
  }

  private land(rules: Rules, footing: Tile): void {
    this.umbrella &&= this.grounded;
    this.hanging = false;
    this.footing = footing;
    this.ledgeY = this.y;
    this.vy = 0;
    this.graceLeft = rules.graceTicks + 1;
    this.endJump();
    this.restoreAirJumps(rules);
  }

  private senseMedium(world: Surroundings): void {
    this.medium = world.mediumAt(this.x, this.y - world.rules.body.height / 2);
    if (this.medium !== Tile.Water) return;
    this.restoreAirJumps(world.rules);
    this.umbrella = false;
  }

  private restoreAirJumps(rules: Rules): void {
    this.airJumps = rules.airJumps;
    this.airJumpEarned = false;
  }

  private letGo(): void {
    this.holding = false;
    this.holdLeft = 0;
  }

  private endJump(): void {
    this.letGo();
    this.liftLeft = 0;
  }

  private nextState(): HeroState {
    if (this.stunLeft > 0) return 'hurt';
    if (this.medium === Tile.Water) return 'swim';
    if (this.grounded) return this.vx === 0 ? 'idle' : 'run';
    if (this.vy >= 0) return 'fall';
    return this.state === 'airJump' ? 'airJump' : 'jump';
  }
}

const scout = new Hero();
