// Directs an endless run as a string of nights: four districts in an order of the seed's own, each
// with its own mix of rooms and hazards, and then the window of home.

import type { Element } from '../../content/things';
import { DISTRICTS, type District } from '../../level/districts';
import type { Random } from '../../rules/random';
import { speedOfTier, type Rules } from '../../rules/rules';
import type { Beat, DistrictMix, Nights, Pacing } from '../../rulesets/ruleset';
import type { WayHome } from '../../sim/platform';
import type { Scene, SceneSource } from './director';
import { RoomPicker } from './room-picker';
import type { Room } from './rooms';

/** One district's part of a night. */
interface Leg {
  readonly night: number;
  /** Its place in the night, from 0. */
  readonly index: number;
  readonly district: District;
  readonly startTick: number;
}

export class NightDirector implements SceneSource {
  tier = 1;
  private readonly picker: RoomPicker;
  private leg: Leg;
  /** The districts that this night has still to pass through. */
  private ahead: District[] = [];
  /** What must come next, whatever the wave says. */
  private readonly due: (Beat | 'opener')[];
  private beats = 0;
  private highRoadTick = 0;
  private isHome = false;

  constructor(
    private readonly rules: Rules,
    private readonly pacing: Pacing,
    private readonly nights: Nights,
    private readonly rooms: readonly Room[],
    private readonly random: Random,
    teaches: boolean,
  ) {
    this.picker = new RoomPicker(random);
    this.leg = this.beginLeg(1, 0, 0);
    this.due = [...(teaches ? pacing.opening : nights.opening), 'opener'];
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
    const share = (tick: number): number =>
      (index + Math.min(1, (tick - startTick) / this.nights.legTicks.least)) / DISTRICTS.length;
    // The house itself is where the next night begins.
    if (this.isHome) return { night: night + 1, from: 0, to: 0 };
    return { night, from: share(fromTick), to: share(toTick) };
  }

  next(tick: number, y: number): Scene {
    const { nights, leg } = this;
    const isLegOver = tick - leg.startTick >= nights.legTicks.least;
    if (this.isHome) this.leg = this.beginLeg(leg.night + 1, 0, tick);
    else if (isLegOver && this.ahead.length > 0)
      this.leg = this.beginLeg(leg.night, leg.index + 1, tick);
    this.isHome = isLegOver && this.leg === leg;
    if (this.isHome) return { kind: 'home' };

    const legNumber = (this.leg.night - 1) * DISTRICTS.length + this.leg.index;
    if (this.tier < (nights.tiers[legNumber] ?? this.tier)) {
      this.tier++;
      return { kind: 'speedUp' };
    }

    const due = this.due.shift();
    const isOpener = ({ name }: Room): boolean => nights.openers[this.leg.district].includes(name);
    if (due === 'opener') return this.play(this.rooms.filter(isOpener), tick);
    if (due) return this.sceneOf(due, tick, y);
    if (tick - this.highRoadTick >= nights.highRoadTicks) {
      const roads = this.fitting(tick, y, (room) => room.hasHighRoad === true);
      if (roads.length > 0) return this.play(roads, tick);
    }
    const wave = nights.waves[Math.min(this.leg.night, nights.waves.length) - 1] ?? [];
    return this.sceneOf(wave[this.beats++ % wave.length] as Beat, tick, y);
  }

  private beginLeg(night: number, index: number, startTick: number): Leg {
    if (index === 0) this.ahead = [...DISTRICTS];
    // A night never begins where the last one ended.
    const choices = this.ahead.filter((district) => night === 1 || district !== this.leg.district);
    const district = this.random.pick(choices);
    this.ahead = this.ahead.filter((other) => other !== district);
    return { night, index, district, startTick };
  }

  private sceneOf(beat: Beat, tick: number, y: number): Scene {
    const { kind } = beat;
    if (kind === 'ledge' || kind === 'hazards') return { ...beat, kind };
    const roadIsDue = this.highRoadTick + this.nights.longestWithoutHighRoad;
    const isPace = (room: Room): boolean =>
      room.level.pace === kind && !room.hasHighRoad && tick + this.ticksThrough(room) <= roadIsDue;
    return this.play(this.fitting(tick, y, isPace), tick);
  }

  private ticksThrough({ area }: Room): number {
    const running = (area.finish.x - area.start.x) / speedOfTier(this.rules, this.tier);
    return running + this.nights.joinTicks;
  }

  /** A room of this district has one of its own elements, or none of any other's. */
  private fitting(tick: number, y: number, isWanted: (room: Room) => boolean): Room[] {
    const { known, mix, leg, nights } = this;
    return this.rooms.filter((room) => {
      const { level, area } = room;
      const elements = [...room.elements];
      const strangers = elements.filter((element) => !known.has(element)).length;
      const isAtHome = elements.some((element) => mix.elements.includes(element));
      return (
        isWanted(room) &&
        level.tiers.includes(this.tier) &&
        strangers <= (isAtHome ? leg.night : 0) &&
        Math.abs(y + area.finish.y - area.start.y) <= this.pacing.heightBound &&
        (room.hasHighRoad || tick + this.ticksThrough(room) <= leg.startTick + nights.legTicks.most)
      );
    });
  }

  private play(rooms: readonly Room[], tick: number): Scene {
    const room = this.picker.pick(rooms);
    if (room?.hasHighRoad) this.highRoadTick = tick;
    return room ? { kind: 'room', room } : { kind: 'hazards' };
  }
}
