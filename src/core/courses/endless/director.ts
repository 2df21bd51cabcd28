// Decides what comes next in an endless run: a beat of the wave, a new element or a new speed.

import type { Pace } from '../../level/level';
import type { Random } from '../../rules/random';
import { seconds } from '../../rules/units';
import type { Beat, Pacing } from '../../rulesets/ruleset';
import { PACING } from '../../rulesets/v1/pacing';
import type { Element } from './elements';
import { tierAt } from './pacing';
import type { Room } from './rooms';

/** What the next platform is to be. */
export type Scene =
  | (Beat & { readonly kind: 'ledge' | 'hazards' })
  | { readonly kind: 'speedUp' }
  | { readonly kind: 'room'; readonly room: Room };

export class Director {
  tier = 1;
  /** What the player has been shown so far. */
  readonly known = new Set<Element>(['spikes']);
  private beats = 0;
  private wasLullBroken = false;
  /** The rooms played so far, the longest ago first. */
  private readonly played = new Set<Room>();

  constructor(
    private readonly rooms: readonly Room[],
    private readonly random: Random,
    private readonly pacing: Pacing = PACING,
  ) {}

  /**
   * @param y The height of the roof that the scene begins on.
   * @param lull Ticks since the last hazard.
   */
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
    if (kind === 'ledge' || kind === 'hazards') return { ...beat, kind };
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

  /** Picks a room not yet played, or else one from the half played longest ago. */
  private play(rooms: readonly Room[]): Scene {
    if (rooms.length === 0) return { kind: 'hazards' };
    const fresh = rooms.filter((room) => !this.played.has(room));
    const stale = [...this.played].filter((room) => rooms.includes(room));
    const room = this.random.pick(
      fresh.length > 0 ? fresh : stale.slice(0, Math.ceil(stale.length / 2)),
    );
    this.played.delete(room);
    this.played.add(room);
    return { kind: 'room', room };
  }
}
