// A course that a search can go back and forth on.

import { TILE } from '../rules/units';
import type { Course } from '../sim/course';
import { Platform, type PlatformPlan } from '../sim/platform';

/** Far less than a course keeps on either side of the hero, so one answer serves a whole strip. */
const STRIP_WIDTH = 4 * TILE;

/** An endless course recycles its platforms, and going back rebuilds it. This one keeps copies. */
export function keptCourse(course: Course): Course {
  const { rules, targetScore, areas } = course;
  const copies = new Map<PlatformPlan, Platform>();
  const strips = new Map<number, readonly Platform[]>();

  function copyOf({ plan }: Platform): Platform {
    const copy = copies.get(plan) ?? new Platform(rules, plan);
    copies.set(plan, copy);
    return copy;
  }

  function platformsAround(area: number, x: number): readonly Platform[] {
    const strip = Math.floor(x / STRIP_WIDTH) * areas.length + area;
    let platforms = strips.get(strip);
    if (!platforms) strips.set(strip, (platforms = course.platformsAround(area, x).map(copyOf)));
    return platforms;
  }

  return { rules, targetScore, areas, platformsAround };
}
