// Shows that no hero gets past a place, by following the reach until it is empty.

import { seconds, TILE } from '../rules/units';
import type { CourseArea, Spot } from '../sim/course';
import { LEG_LENGTH, type LegSearch, type Post } from './legs';
import { Reach } from './reach/reach';
import { isNearCable, skyAt } from './reach/sky';

/** A hero that gets this far past the place has passed it. */
const CLEAR_TICKS = seconds(3);
/** Time enough for one that is anywhere to come down to what there is to stand on. */
const FIRST_RUN_UP = { falling: seconds(2), gliding: seconds(8) };
const RUN_UP_GROWTH = 3;

type Start = Pick<Spot, 'area' | 'x' | 'y'>;

/** From where its difficulty begins to the furthest that anyone has got. */
export interface Place extends Post {
  readonly begins: number;
}

interface Passage {
  readonly mayPass: boolean;
  /** The xs of the doors that some went through. */
  readonly doors: readonly number[];
}

export class RuleOut {
  /** The areas behind doors that no one gets through. */
  private readonly deadRooms = new Set<number>();

  /** @param timesSlabs To the tick, which can cost ten times as much. */
  constructor(
    private readonly search: LegSearch,
    private readonly timesSlabs = false,
  ) {}

  /** Whether a hero that stands at a start cannot pass a place in its area. */
  stops(start: Start, place: Post): boolean {
    return !this.mayPass(start.area, start.x, start.y, this.endOf(place));
  }

  /**
   * Whether a start has no way through, because of a place. It looks at ever more of what comes
   * before the place, until that shows it or it has looked `mostLooks` times.
   */
  blocks(start: Start, place: Place, mostLooks: number): boolean {
    const { areas } = this.search.course;
    if (place.area === start.area) return this.isBarrier(start, place, mostLooks);
    if (place.area === 0)
      return this.isBarrier(areas[start.area]?.wayBack as Spot, place, mostLooks);
    const room = areas[place.area] as CourseArea;
    if (!this.isBarrier(room.start, place, mostLooks)) return false;
    const door = room.wayBack as Spot;
    this.deadRooms.add(place.area);
    return this.blocks(start, { ...door, begins: door.x }, mostLooks);
  }

  private isBarrier(start: Start, place: Place, mostLooks: number): boolean {
    const { course, speed } = this.search;
    const { area } = place;
    const end = this.endOf(place);
    let ticks = skyAt(course, area, place.x).mayGlide ? FIRST_RUN_UP.gliding : FIRST_RUN_UP.falling;
    for (let looks = 0; looks < mostLooks; looks++, ticks *= RUN_UP_GROWTH) {
      let from = Math.floor((place.begins - ticks * speed) / TILE) * TILE;
      while (from > start.x && isNearCable(course, area, from)) from -= TILE;
      if (from <= start.x) return this.stops(start, place);
      // Each start and each door puts the hero down in a step of its own.
      const doors = area === 0 ? course.areas.flatMap(({ wayBack }) => wayBack?.x ?? []) : [];
      const origins = [start.x, ...doors.filter((x) => x > start.x && x < from + speed)];
      const xs = origins.map((x) => x + Math.ceil((from - x) / speed) * speed);
      if (![...new Set(xs)].some((x) => this.mayPass(area, x, null, end))) return true;
    }
    return false;
  }

  private endOf({ area, x }: Post): number {
    const { course, speed } = this.search;
    // Rounded, so that the work is recalled when someone gets a little further.
    const end = Math.ceil((x + CLEAR_TICKS * speed) / LEG_LENGTH) * LEG_LENGTH;
    return Math.min(end, (course.areas[area] as CourseArea).finishX);
  }

  /** @param y Of a standing hero, or null for any hero at all. */
  private mayPass(area: number, x: number, y: number | null, end: number): boolean {
    const passage = this.follow(area, x, y, end);
    if (passage.mayPass) return true;
    // A door puts the hero back on its sill, to be followed from there.
    const sills = this.search.course.areas.flatMap(({ wayBack }, room) =>
      this.deadRooms.has(room) ? [] : (wayBack ?? []),
    );
    const entered = new Set(passage.doors);
    for (const door of entered) {
      for (const sill of sills.filter((back) => back.x === door)) {
        const { mayPass, doors } = this.follow(0, sill.x, sill.y, end);
        if (mayPass) return true;
        for (const next of doors) entered.add(next);
      }
    }
    return false;
  }

  private follow(area: number, x: number, y: number | null, end: number): Passage {
    const { search, timesSlabs } = this;
    const { course } = search;
    const sky = y === null && skyAt(course, area, x);
    return search.spend(
      JSON.stringify(['reach', area, x, y, end, sky, timesSlabs]),
      (stepLimit) => {
        const reach =
          y === null
            ? Reach.anywhere(course, area, x, timesSlabs)
            : Reach.standing(course, area, x, y, timesSlabs);
        const doors = new Set<number>();
        while (!reach.isEmpty && reach.x < end && reach.work < stepLimit)
          for (const door of reach.step()) doors.add(door.x);
        return {
          result: { mayPass: !reach.isEmpty, doors: [...doors] },
          steps: reach.work,
          stretches: [[area, x, reach.horizon]],
        };
      },
    );
  }
}
