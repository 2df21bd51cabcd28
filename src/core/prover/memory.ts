// Remembers pieces of the prover's work, each with a digest of the part of the level that it read.
// A piece is recalled only where doing it again would give the same, so no verdict depends on this.

import { isWeak } from '../content/tiles';
import type { LevelCourse } from '../courses/level-course';
import { hash } from '../rules/random';
import { TILE } from '../rules/units';
import type { CourseArea } from '../sim/course';
import type { PlacedThing, Platform } from '../sim/platform';

/** The xs of one area that heroes were at. */
export type Stretch = readonly [area: number, left: number, right: number];

export interface Work<Result> {
  /** Plain data, which JSON keeps. */
  readonly result: Result;
  readonly steps: number;
  readonly stretches: readonly Stretch[];
}

interface Entry extends Work<unknown> {
  readonly key: string;
  readonly digest: string;
}

/** No hero is affected by a tile further off than this, even as it looks ahead. */
const SIGHT = 3 * TILE;
/** Enough for several versions of a long level, so that Undo finds its work done. */
const MOST_ENTRIES = 4000;

export class Memory {
  /** The steps that were really taken, as against recalled. */
  stepsTaken = 0;
  private readonly byKey = new Map<string, Entry[]>();
  /** The least recently used first. */
  private readonly entries = new Set<Entry>();

  /** @param packed From `pack`, of this or any other level. */
  constructor(packed = '[]') {
    for (const entry of JSON.parse(packed) as Entry[]) this.keep(entry);
  }

  pack(): string {
    return JSON.stringify([...this.entries].slice(-MOST_ENTRIES));
  }

  /** @param key Names all that the work depends on, besides the level and `stepLimit`. */
  recall<Result>(
    course: LevelCourse,
    key: string,
    stepLimit: number,
    perform: () => Work<Result>,
  ): Work<Result> {
    const known = this.byKey
      .get(key)
      ?.find(
        ({ steps, stretches, digest }) =>
          steps < stepLimit && digestOf(course, stretches) === digest,
      );
    if (known) {
      this.entries.delete(known);
      this.entries.add(known);
      return known as Work<Result>;
    }
    const work = perform();
    this.stepsTaken += work.steps;
    if (work.steps < stepLimit)
      this.keep({ ...work, key, digest: digestOf(course, work.stretches) });
    return work;
  }

  private keep(entry: Entry): void {
    this.entries.add(entry);
    this.byKey.set(entry.key, [entry, ...(this.byKey.get(entry.key) ?? [])]);
  }
}

/** Of all that could affect a hero in these stretches: not fish, hints or the look of things. */
function digestOf(course: LevelCourse, stretches: readonly Stretch[]): string {
  let [first, second] = [course.rules.id, course.tier];
  const add = (...values: number[]): void => {
    for (const value of values) [first, second] = [hash(first, value), hash(value, second ^ first)];
  };
  add(course.rules.clawHeight ?? 0);
  for (const [index, left, right] of stretches) {
    const area = course.areas[index];
    if (!area) return '';
    const platform = course.platformsAround(index)[0] as Platform;
    const { grid, entry } = platform.plan;
    const [from, to] = [left - SIGHT, right + SIGHT];
    add(course.tier, grid.rows, Math.min(area.finishX, to), Math.min(area.right, to));
    add(area.wayBack?.x ?? 0, area.wayBack?.y ?? 0);
    if (entry.x > from) add(entry.x, entry.y);
    const things = new Set<PlacedThing>();
    for (let column = platform.columnAt(from); column <= platform.columnAt(to); column++) {
      for (let row = 0; row < grid.rows; row++) {
        const tile = platform.tileAt(column, row);
        add(tile);
        if (!isWeak(tile)) continue;
        const piece = grid.pieceAt(column, row);
        add(grid.lastColumnOf(piece), Math.floor(piece / grid.columns));
      }
      for (const thing of platform.thingsNear(column * TILE)) things.add(thing);
    }
    for (const thing of things) add(...numbersOf(course, thing));
  }
  return `${first} ${second}`;
}

/** What makes a thing the thing that it is, which its id does not: any edit can change that. */
export function numbersOf(course: LevelCourse, thing: PlacedThing): number[] {
  const { type, kind, x, y, from, to, vertical, offset, text, carrier } = thing;
  const movesHero = type.role !== 'trigger' || kind === 'door' || kind === 'umbrella';
  if (type.role === 'pickup' || !movesHero) return [];
  const letters = [...(kind + text)].map((letter) => letter.charCodeAt(0));
  const numbers = [x, y, from, to, Number(vertical), offset, ...letters];
  if (carrier) numbers.push(...numbersOf(course, carrier));
  if (kind === 'door') {
    const { start } = course.areas.find(({ name }) => name === text) as CourseArea;
    numbers.push(start.area, start.x, start.y);
  }
  return numbers;
}
