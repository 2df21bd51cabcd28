// What can be said of every hero at an x without following it there.

import { THINGS } from '../../content/things';
import type { LevelCourse } from '../../courses/level-course';
import type { Area } from '../../level/level';
import { Tile } from '../../level/tiles';
import { range } from '../../physics/numbers';
import { LIFT, UMBRELLA } from '../../rules/toys';
import { seconds, TILE } from '../../rules/units';
import { MotionTable } from './motion';

/** Nothing gives a jump back from further off than this: a near miss of the tallest hazard. */
const HELP_REACH = 3 * TILE;
/** The longest that a hero can keep from coming down: a spring's throw, then an air jump. */
const AFLOAT_TICKS = seconds(2);

export interface Sky {
  /** No hero can rise above this without more help. */
  readonly top: number;
  readonly mayGlide: boolean;
}

/** Each hero was last helped up by some tile or thing, and has since come down as a glider does, or faster. */
export function skyAt(course: LevelCourse, area: number, x: number): Sky {
  const { grid, things } = course.level.areas[area] as Area;
  const { speed } = course.areas[0].start;
  const rise = Math.max(...MotionTable.of(course.rules).all.map((motion) => motion.rise));
  let top = Infinity;
  const helpAt = (right: number, y: number): void => {
    const falling = Math.max(0, Math.floor((x - right - HELP_REACH) / speed) - AFLOAT_TICKS);
    top = Math.min(top, y - HELP_REACH - rise + falling * UMBRELLA.glideSpeed);
  };
  const ahead = x + HELP_REACH;
  for (let column = 0; column * TILE < ahead; column++) {
    let row = 0;
    while (row < grid.rows && grid.tileAt(column, row) === Tile.Empty) row++;
    helpAt((column + 1) * TILE, row * TILE);
  }
  for (const { kind, from, to, vertical, offset, x: at, y } of things) {
    if (THINGS[kind].role === 'pickup' || at + (vertical ? 0 : from) > ahead) continue;
    // A crow flies at the height of a ledge, which may be any.
    if (kind === 'crow') helpAt(at, -LIFT.usualRise);
    else if (vertical) helpAt(at, y + from);
    else helpAt(at + to, y + (kind === 'lift' ? Math.min(offset, 0) : 0));
  }
  return { top, mayGlide: things.some((thing) => thing.kind === 'umbrella' && thing.x <= x) };
}

export function isNearCable({ level }: LevelCourse, area: number, x: number): boolean {
  const { grid } = level.areas[area] as Area;
  const column = Math.floor(x / TILE);
  return range(0, grid.rows - 1).some((row) =>
    [column - 1, column, column + 1].some((near) => grid.tileAt(near, row) === Tile.Cable),
  );
}
