// Decides what comes next in an endless run: a beat of the wave, a new element or a new speed.

import { DISTRICTS, type District } from '../../level/districts';
import type { Pace } from '../../level/level';
import type { Random } from '../../rules/random';
import { seconds } from '../../rules/units';
import type { Beat, DistrictMix, Pacing } from '../../rulesets/ruleset';
import { PACING } from '../../rulesets/v1/pacing';
import type { WayHome } from '../../sim/platform';
import type { Element } from './elements';
import { tierAt } from './pacing';
import { RoomPicker } from './room-picker';
import type { Room } from './rooms';

/** What the next platform is to be. */
export type Scene =
  | (Beat & { readonly kind: 'ledge' | 'step' | 'hazards' })
  | { readonly kind: 'speedUp' | 'home' }
  | { readonly kind: 'room'; readonly room: Room };

export interface SceneSource {
  readonly tier: number;
  /** What may be used just now. */
  readonly known: ReadonlySet<Element>;
  /** In place of the pacing's own hazards and chances. */
  readonly mix?: DistrictMix;
  /** The least and the most that a gap from this height should rise, given the usual most. */
  riseFrom?(y: number, mostRise: number): readonly [least: number, most: number];
  /**
   * @param y The height of the roof that the scene begins on.
   * @param lull Ticks since the last hazard.
   */
  next(tick: number, y: number, lull: number): Scene;
  /** Both are asked of the scene that was given last. */
  districtAt(tick: number): District;
  wayHome?(fromTick: number, toTick: number): WayHome;
}

export class Director implements SceneSource {
  tier = 1;
  /** What the player has been shown so far. */
  readonly known = new Set<Element>(['spikes']);
  private beats = 0;
  private wasLullBroken = false;
  private readonly picker: RoomPicker;

  constructor(
    private readonly rooms: readonly Room[],
    random: Random,
    private readonly pacing: Pacing = PACING,
  ) {
    this.picker = new RoomPicker(random);
  }

  districtAt(tick: number): District {
    return DISTRICTS[Math.floor(tick / this.pacing.districtTicks) % DISTRICTS.length] as District;
  }

  next(tick: number, y: number, lull: number): Scene {
    const { pacing } = this;
    const { opening, wave } = pacing;
    const isOpening = this.beats < opening.length;
    // Only one in a row, so that the wave goes on even if no hazard fits.
    this.wasLullBroken = !isOpening && !this.wasLullBroken && lull > pacing.longestLullTicks;
    if (this.wasLullBroken) return { kind: 'hazards' };
    if (tierAt(tick, { pacing }) > this.tier) {
      this.tier++;
      return { kind: 'speedUp' };
    }
    const newcomer = pacing.elementArrivals.find(
      ([element, at]) => seconds(at) <= tick && !this.known.has(element),
    );
    if (newcomer && !isOpening) return this.introduce(newcomer[0], y);

    const beat = (
      isOpening ? opening[this.beats] : wave[(this.beats - opening.length) % wave.length]
    ) as Beat;
    this.beats++;
    const { kind } = beat;
    if (kind === 'ledge' || kind === 'step' || kind === 'hazards') return { ...beat, kind };
    return this.play(this.fitting(kind, y));
  }

  /** A new element is first met in a calm room, and the simplest such. */
  private introduce(element: Element, y: number): Scene {
    this.known.add(element);
    const teachers = this.fitting('rest', y).filter((room) => room.elements.has(element));
    const fewest = Math.min(...teachers.map((room) => room.elements.size));
    return this.play(teachers.filter((room) => room.elements.size === fewest));
  }

  private fitting(pace: Pace, y: number): Room[] {
    return this.rooms.filter(
      ({ level, area, elements }) =>
        level.pace === pace &&
        level.tiers.includes(this.tier) &&
        Math.abs(y + area.finish.y - area.start.y) <= this.pacing.heightBound &&
        [...elements].every((element) => this.known.has(element)),
    );
  }

  private play(rooms: readonly Room[]): Scene {
    const room = this.picker.pick(rooms);
    return room ? { kind: 'room', room } : { kind: 'hazards' };
  }
}
