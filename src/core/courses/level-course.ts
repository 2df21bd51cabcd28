// A level as a course: one platform for each of its areas.

import type { Level } from '../level/level';
import { RULES, speedOfTier, type Rules } from '../rules/rules';
import { TILE } from '../rules/units';
import type { Course, CourseArea, Spot } from '../sim/course';
import { Platform } from '../sim/platform';

/** The floor goes on this many columns past each edge, so that no screen shows the level end. */
const SURROUND_COLUMNS = 64;

export class LevelCourse implements Course {
  readonly targetScore = Infinity;
  readonly areas: readonly [CourseArea, ...CourseArea[]];
  /** Where a run can begin again after a death. */
  readonly checkpoints: readonly Spot[];
  private readonly platforms: readonly (readonly Platform[])[];

  constructor(
    readonly level: Level,
    readonly tier = level.tiers[0],
    readonly rules: Rules = RULES,
  ) {
    const speed = speedOfTier(rules, tier);
    const doors = level.areas[0].things.filter((thing) => thing.kind === 'door');

    this.areas = level.areas.map(({ name, grid, start, finish }, area): CourseArea => {
      const door = doors.find((thing) => thing.text === name);
      return {
        name,
        start: { area, ...start, speed },
        left: 0,
        right: grid.columns * TILE,
        finishX: finish.x,
        wayBack: door ? { area: 0, x: door.x, y: door.y, speed } : null,
      };
    }) as [CourseArea, ...CourseArea[]];

    this.checkpoints = level.areas.flatMap(({ things }, area) =>
      things
        .filter((thing) => thing.kind === 'checkpoint')
        .map(({ x, y }) => ({ area, x, y, speed })),
    );

    this.platforms = level.areas.map(({ grid, things, start }, serial) => [
      new Platform(rules, {
        serial,
        x: 0,
        y: 0,
        grid,
        firstColumn: -SURROUND_COLUMNS,
        endColumn: grid.columns + SURROUND_COLUMNS,
        things,
        district: level.district,
        entry: start,
        arrivalSpeed: speed,
        speed,
        room: null,
      }),
    ]);
  }

  /** Besides the start, where a hero can be put down: behind each door, then at each checkpoint. */
  get otherStarts(): Spot[] {
    return [...this.areas.slice(1).map((area) => area.start), ...this.checkpoints];
  }

  platformsAround(area: number): readonly Platform[] {
    return this.platforms[area] as readonly Platform[];
  }
}
