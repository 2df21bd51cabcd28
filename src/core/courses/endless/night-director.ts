// Directs an endless run as a string of nights: four districts in an order of the seed's own, each
// with its own mix of rooms and hazards, and then the window of home.

import { HOME_WIDTH } from '../../content/home';
import type { Element } from '../../content/things';
import { DISTRICTS, type District } from '../../level/districts';
import type { Random } from '../../rules/random';
import { speedOfTier, type Rules } from '../../rules/rules';
import type { Beat, DistrictMix, Nights, Pacing } from '../../rulesets/ruleset';
import type { WayHome } from '../../sim/platform';
import type { Scene, SceneSource } from './director';
import { Programme } from './programme';
import type { Room } from './rooms';

const LEAST_CLIMB_SHARE = 0.5;

/** One district's part of a night. */
interface Leg {
  readonly night: number;
  /** Its place in the night, from 0. */
  readonly index: number;
  readonly district: District;
  readonly startTick: number;
  readonly setPieceTick: number;
}

/**
 * A room belongs everywhere if it has no district's own elements. Otherwise it needs one of this
 * district's, and may have one more of the others' with each night.
 */
export function belongsIn(room: Room, nights: Nights, district: District, night: number): boolean {
  if (nights.featured) return nights.featured.some((element) => room.elements.has(element));
  const anywhere = [...nights.everywhere, ...nights.toys];
  const local = [...room.elements].filter((element) => !anywhere.includes(element));
  const own = local.filter((element) => nights.districts[district].elements.includes(element));
  return local.length - own.length <= (own.length > 0 ? night : 0);
}

export class NightDirector implements SceneSource {
  tier: number;
  private readonly programme: Programme;
  private leg: Leg;
  /** The districts that this night has not passed through. */
  private ahead: District[];
  private readonly opener: string | undefined;
  /** What must come next, whatever the wave says. */
  private readonly due: (Beat | 'opener')[];
  private beats = 0;
  private highRoadTick = 0;
  private isHome = false;
  private isClimbing = true;
  /** This district's layout, until it has been played. */
  private setPiece: Room | undefined;
  private isSetPieceOwed = false;

  constructor(
    private readonly rules: Rules,
    private readonly pacing: Pacing,
    private readonly nights: Nights,
    private readonly rooms: readonly Room[],
    private readonly random: Random,
    seed: number,
    teaches: boolean,
  ) {
    this.tier = nights.tiers[0] ?? 1;
    this.programme = new Programme(rooms, nights, random);
    // Dealt in turn, not drawn, so that seeds which lie close together never open alike.
    const district = DISTRICTS[seed % DISTRICTS.length] as District;
    const openers = nights.openers?.[district] ?? [];
    this.opener = openers[Math.floor(seed / DISTRICTS.length) % openers.length];
    this.leg = this.plan({ night: 1, index: 0, district, startTick: 0 });
    this.ahead = DISTRICTS.filter((other) => other !== district);
    this.due = [...(teaches ? pacing.opening : nights.opening)];
    if (this.opener) this.due.push('opener');
  }

  get mix(): DistrictMix {
    return this.nights.districts[this.leg.district];
  }

  get known(): ReadonlySet<Element> {
    return new Set([...this.nights.everywhere, ...this.mix.elements]);
  }

  districtAt(): District {
    return this.leg.district;
  }

  wayHome(fromTick: number, toTick: number): WayHome {
    const { night, index, startTick } = this.leg;
    const { legTicks, districtsEach, isOnlyOne } = this.nights;
    const share = (tick: number): number =>
      (index + Math.min(1, (tick - startTick) / legTicks.least)) / districtsEach;
    // The house itself is where the next night begins.
    if (this.isHome && !isOnlyOne) return { night: night + 1, from: 0, to: 0 };
    return { night, from: share(fromTick), to: share(toTick) };
  }

  riseFrom(y: number, mostRise: number): [number, number] {
    const { turn, leastPlunge, mostPlunge } = this.nights.hills;
    if (Math.abs(y) >= turn) this.isClimbing = y > 0;
    return this.isClimbing ? [mostRise * LEAST_CLIMB_SHARE, mostRise] : [-mostPlunge, -leastPlunge];
  }

  next(tick: number, y: number): Scene {
    const { nights, leg } = this;
    if (this.isHome && nights.isOnlyOne) return { kind: 'ledge' };
    // Only the lessons can hold a set piece up for so long.
    const isLegOver = tick - leg.startTick >= nights.legTicks.least && !this.isSetPieceOwed;
    if (this.isHome) this.leg = this.beginLeg(leg.night + 1, 0, tick);
    else if (isLegOver && !this.isLastLeg) this.leg = this.beginLeg(leg.night, leg.index + 1, tick);
    this.isHome = isLegOver && this.leg === leg;
    if (this.isHome) return { kind: 'home' };

    const due = this.due.shift();
    const isOpener = ({ name }: Room): boolean => name === this.opener;
    if (due === 'opener') return this.play(this.rooms.filter(isOpener), tick);
    // The lessons are not counted against the first high road.
    if (due?.lesson) this.highRoadTick = tick;
    if (due) return this.sceneOf(due, tick, y);
    const longestRoof = nights.longestWithoutHighRoad - nights.highRoadTicks;
    const isRoadDue = !this.leavesTimeForRoad(tick + longestRoof);
    const towardsSetPiece = this.towardsSetPiece(tick, isRoadDue);
    if (towardsSetPiece) return this.play([towardsSetPiece], tick);
    if (isRoadDue) {
      const roads = this.fitting(y, (room) => room.hasHighRoad === true);
      const inTime = roads.filter((room) => this.endsInLeg(room, tick));
      if (roads.length > 0) return this.play(inTime.length > 0 ? inTime : roads, tick);
    }

    if (this.tier < this.tierOf(this.leg)) {
      this.tier++;
      return { kind: 'speedUp' };
    }

    const wave = nights.waves[Math.min(this.leg.night, nights.waves.length) - 1] ?? [];
    const beat = wave[this.beats % wave.length] as Beat;
    const scene = this.sceneOf(beat, tick, y);
    // A room that there is no time for now keeps its turn.
    if (scene.kind === 'room' || scene.kind === beat.kind) this.beats++;
    return scene;
  }

  private get isLastLeg(): boolean {
    return this.leg.index === this.nights.districtsEach - 1;
  }

  private beginLeg(night: number, index: number, startTick: number): Leg {
    if (index === 0) this.ahead = [...DISTRICTS];
    // A night never begins where the last one ended.
    const choices = this.ahead.filter((district) => district !== this.leg.district);
    const district = this.random.pick(choices);
    this.ahead = this.ahead.filter((other) => other !== district);
    return this.plan({ night, index, district, startTick });
  }

  private plan(leg: Omit<Leg, 'setPieceTick'>): Leg {
    const { least, most } = this.nights.setPieces.dueTicks;
    this.setPiece = this.programme.chooseSetPiece(leg.district);
    this.isSetPieceOwed = this.setPiece !== undefined;
    return { ...leg, setPieceTick: leg.startTick + this.random.between(least, most) };
  }

  private tierOf({ night, index }: Leg): number {
    return this.nights.tiers[(night - 1) * this.nights.districtsEach + index] ?? this.tier;
  }

  /**
   * The set piece, or a first meeting with one of its toys, if it is time for either. It has a
   * high road of its own, so it may come early in place of one.
   */
  private towardsSetPiece(tick: number, isRoadDue: boolean): Room | undefined {
    const { setPiece, leg } = this;
    if (!setPiece || this.tier < this.tierOf(leg)) return undefined;
    const room = this.programme.introduction(setPiece);
    const end = tick + this.ticksThrough(room);
    if (room !== setPiece) return this.leavesTimeForRoad(end) ? room : undefined;
    const isEarliest = tick >= leg.startTick + this.nights.setPieces.dueTicks.least;
    if (tick < leg.setPieceTick && !(isRoadDue && isEarliest)) return undefined;
    const { repeats } = this.nights.setPieces;
    this.setPiece = repeats ? this.programme.chooseSetPiece(leg.district) : undefined;
    return room;
  }

  private sceneOf(beat: Beat, tick: number, y: number): Scene {
    const { kind } = beat;
    if (kind === 'ledge' || kind === 'step' || kind === 'hazards') return { ...beat, kind };
    const isPace = (room: Room): boolean =>
      room.level.pace === kind &&
      !room.hasHighRoad &&
      this.endsInLeg(room, tick) &&
      this.leavesTimeForRoad(tick + this.ticksThrough(room));
    return this.play(this.fitting(y, isPace), tick);
  }

  /** Whether a high road can still begin in time after what ends then, and home if that is next. */
  private leavesTimeForRoad(endTick: number): boolean {
    const { legTicks, longestWithoutHighRoad } = this.nights;
    const isHomeNext = this.isLastLeg && endTick - this.leg.startTick >= legTicks.least;
    const roadTick = endTick + (isHomeNext ? this.ticksAcross(HOME_WIDTH) : 0);
    return roadTick - this.highRoadTick <= longestWithoutHighRoad;
  }

  private endsInLeg(room: Room, tick: number): boolean {
    return tick + this.ticksThrough(room) <= this.leg.startTick + this.nights.legTicks.most;
  }

  private ticksThrough({ area }: Room): number {
    return this.ticksAcross(area.finish.x - area.start.x);
  }

  private ticksAcross(width: number): number {
    return width / speedOfTier(this.rules, this.tier) + this.nights.joinTicks;
  }

  private fitting(y: number, isWanted: (room: Room) => boolean): Room[] {
    const { leg, nights } = this;
    return this.rooms.filter((room) => {
      const { level, area } = room;
      return (
        isWanted(room) &&
        this.programme.isOpen(room) &&
        level.tiers.includes(this.tier) &&
        belongsIn(room, nights, leg.district, leg.night) &&
        Math.abs(y + area.finish.y - area.start.y) <= this.pacing.heightBound
      );
    });
  }

  private play(rooms: readonly Room[], tick: number): Scene {
    const room = this.programme.pick(rooms);
    if (!room) return { kind: 'hazards' };
    if (room.setPiece) this.isSetPieceOwed = false;
    const lastPrize = room.area.things.filter(({ kind }) => kind === 'prize').pop();
    if (lastPrize) this.highRoadTick = tick + lastPrize.x / speedOfTier(this.rules, this.tier);
    return { kind: 'room', room };
  }
}
