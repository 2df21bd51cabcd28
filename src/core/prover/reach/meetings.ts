// The last stage of a tick of the reach: what hazards, umbrellas and doors do to a band of heroes.

import { DOOR_HEIGHT } from '../../content/door';
import type { HazardType } from '../../content/thing-type';
import { emptyBox } from '../../physics/box';
import type { Rules, Size } from '../../rules/rules';
import { UMBRELLA } from '../../rules/toys';
import type { PlacedThing, Platform } from '../../sim/platform';
import { Bands } from './bands';
import type { Motion } from './motion';
import type { Deed, Past } from './past';
import { liftTop, type Span } from './slice';

interface Hazard {
  readonly thing: PlacedThing;
  readonly type: HazardType;
  /** Where the feet would be to touch it, were it aimed at a height of 0. Null if too far off. */
  readonly grazes: Span | null;
  readonly hurts: Span | null;
  /** The upper half of what can be stomped. */
  readonly back: Span | null;
  /** It may have been stomped or aimed before the reach began. */
  readonly isUnsure: boolean;
  readonly grazed: Deed;
  readonly stomped: Deed;
}

const box = emptyBox();

export class Meetings {
  /** Those who come through. */
  readonly survivors = new Bands();
  readonly doorsEntered = new Set<PlacedThing>();
  private readonly hazards: Hazard[] = [];
  private readonly triggers: (Span & { readonly thing: PlacedThing })[] = [];

  constructor(
    private readonly rules: Rules,
    private readonly platform: Platform,
    private readonly x: number,
    knownFrom: number,
  ) {
    for (const thing of platform.thingsNear(x)) {
      const { type, kind, y } = thing;
      if (x < thing.left || x > thing.right) continue;
      if (type.role === 'hazard') this.addHazard(thing, type, thing.left <= knownFrom);
      if (x < thing.x || x - platform.plan.speed >= thing.x) continue;
      if (kind === 'door') this.triggers.push({ thing, top: y - DOOR_HEIGHT + 1, bottom: y });
      if (kind === 'umbrella')
        this.triggers.push({ thing, top: y - UMBRELLA.reach, bottom: y + UMBRELLA.reach });
    }
  }

  get isPlain(): boolean {
    return this.hazards.length + this.triggers.length === 0;
  }

  /** Those who have not fallen out of the level. */
  keep(past: Past, motion: Motion, top: number, bottom: number): void {
    const { fallLine } = this.platform;
    if (top <= fallLine) this.survivors.add(past, motion, top, Math.min(bottom, fallLine));
  }

  /** @param fell The most that any of them has come down on this tick. */
  meet(past: Past, motion: Motion, top: number, bottom: number, fell: number, index = 0): void {
    if (top > bottom) return;
    const hazard = this.hazards[index];
    if (!hazard) return this.cross(past, motion, top, bottom, 0);
    const { thing, type, grazes, hurts, back, isUnsure } = hazard;
    const next = index + 1;
    let ledge: number | null = 0;
    if (type.approach) {
      if (!past.find('aimed', thing.id)) past = this.aim(past, hazard);
      ledge = past.find('aimed', thing.id)?.value ?? null;
    }
    if (!grazes || past.find('stomped', thing.id))
      return this.meet(past, motion, top, bottom, fell, next);

    const isFirst = !past.find('grazed', thing.id);
    const grazedPast = isFirst ? past.after(hazard.grazed) : past;
    const grazedMotion = isFirst ? motion.after('graze') : motion;
    if (ledge === null) {
      // It could be at any height: it may give the air jump back, and need not hurt.
      if (isFirst) this.meet(grazedPast, grazedMotion, top, bottom, fell, next);
      return this.meet(past, motion, top, bottom, fell, next);
    }
    const [from, to] = [grazes.top + ledge, grazes.bottom + ledge];
    if (bottom < from || top > to) return this.meet(past, motion, top, bottom, fell, next);
    this.meet(past, motion, top, from - 1, fell, next);
    this.meet(past, motion, to + 1, bottom, fell, next);
    const [high, low] = [Math.max(top, from), Math.min(bottom, to)];
    if (back && fell > 0) {
      const [first, last] = [back.top + ledge, back.bottom + ledge + fell];
      const [stomped, bounced] = [past.after(hazard.stomped), motion.after('stomp')];
      this.meet(stomped, bounced, Math.max(high, first), Math.min(low, last), fell, next);
    }
    if (!hurts || isUnsure) return this.meet(grazedPast, grazedMotion, high, low, fell, next);
    const [over, under] = [hurts.top + ledge - 1, hurts.bottom + ledge + 1];
    this.meet(grazedPast, grazedMotion, high, Math.min(low, over), fell, next);
    this.meet(grazedPast, grazedMotion, Math.max(high, under), low, fell, next);
  }

  private cross(past: Past, motion: Motion, top: number, bottom: number, index: number): void {
    if (top > bottom) return;
    const trigger = this.triggers[index];
    if (!trigger) return this.keep(past, motion, top, bottom);
    this.cross(past, motion, top, Math.min(bottom, trigger.top - 1), index + 1);
    this.cross(past, motion, Math.max(top, trigger.bottom + 1), bottom, index + 1);
    const [high, low] = [Math.max(top, trigger.top), Math.min(bottom, trigger.bottom)];
    if (high > low) return;
    if (trigger.thing.kind === 'door') this.doorsEntered.add(trigger.thing);
    else this.cross(past, motion.after('takeUmbrella'), high, low, index + 1);
  }

  private aim(past: Past, { thing, isUnsure }: Hazard): Past {
    const { entry } = this.platform.plan;
    const ledge = this.x < entry.x ? entry.y : past.ledge;
    const value = isUnsure ? null : ledge;
    return past.after({ kind: 'aimed', id: thing.id, until: thing.right, value });
  }

  private addHazard(thing: PlacedThing, type: HazardType, isUnderWay: boolean): void {
    const { rules, x } = this;
    const { id, right: until, carrier } = thing;
    const clock = Math.floor((x - thing.x) / this.platform.plan.speed);
    const canHurt = type.findHitBox(rules, thing, clock, 0, box);
    if (carrier) box.y += liftTop(carrier, x) - carrier.y;
    const touching = ({ width, height }: Size): Span | null => {
      if (!canHurt || x + width / 2 <= box.x || x - width / 2 >= box.x + box.width) return null;
      const y = box.y + rules.chestHeight;
      return { top: y - height / 2 + 1, bottom: y + box.height + height / 2 - 1 };
    };
    const [grazes, hurts] = [touching(rules.grazeBox), touching(rules.hurtBox)];
    if (!grazes && !type.approach) return;
    this.hazards.push({
      thing,
      type,
      grazes,
      hurts,
      back: hurts && type.isStompable ? { top: box.y, bottom: box.y + box.height / 2 } : null,
      isUnsure: isUnderWay && (type.isStompable ?? 'approach' in type),
      grazed: { kind: 'grazed', id, until, value: null },
      stomped: { kind: 'stomped', id, until, value: null },
    });
  }
}
