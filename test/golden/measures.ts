// What the golden fixtures record of runs, levels and courses. Each measure is of what a player
// could see, not of how the code holds it, so that the code is free to change.

import { createHash } from 'node:crypto';
import { dailyNight } from '../../src/core/courses/daily-night';
import { EndlessGenerator } from '../../src/core/courses/endless/generator';
import { allRooms } from '../../src/core/courses/endless/rooms';
import type { Area, Level } from '../../src/core/level/level';
import { TILE_SYMBOLS } from '../../src/core/level/symbols';
import type { Thing } from '../../src/core/level/things';
import type { TileGrid } from '../../src/core/level/tile-grid';
import { InputPlayer, type Recording } from '../../src/core/replay/recording';
import { beginRun } from '../../src/core/replay/replay';
import type { Ruleset, UnderRules } from '../../src/core/rulesets/ruleset';
import { RULESET_1 } from '../../src/core/rulesets/v1';

/** Some ten minutes of running, by when every speed, element and district has come. */
const PLATFORMS_PER_COURSE = 300;
const DIGEST_LENGTH = 16;

const SYMBOL_OF = new Map([...TILE_SYMBOLS].reverse().map(([symbol, tile]) => [tile, symbol]));

export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, DIGEST_LENGTH);
}

/** How a run ends, and a digest of where the cat was and what it had on every tick. */
export function measureRun(recording: Recording) {
  const run = beginRun(recording);
  const player = new InputPlayer(recording);
  const { state } = run;
  const trail: number[] = [];
  while (state.outcome === 'running' && state.tick < recording.ticks) {
    run.step(player.inputAt(state.tick));
    trail.push(state.area, state.hero.x, state.hero.y, state.hearts, state.score);
  }
  const { outcome, tick: ticks, metres, score, hits, lastHarm } = state;
  const { fish, grazes, stomps, keepsakes } = state.tally!;
  const counts = { fish, grazes, stomps, keepsakes };
  return { outcome, ticks, metres, score, hits, lastHarm, ...counts, trail: digestOf(trail) };
}

function drawn(grid: TileGrid): string {
  let symbols = `${grid.columns}:`;
  for (let row = 0; row < grid.rows; row++)
    for (let column = 0; column < grid.columns; column++)
      symbols += SYMBOL_OF.get(grid.tileAt(column, row));
  return symbols;
}

/** The words of a hint may be mended. */
function placed({ kind, x, y, from, to, vertical, offset, text }: Thing) {
  return [
    kind,
    x,
    y,
    from,
    to,
    vertical,
    offset,
    kind === 'door' || kind === 'setPiece' ? text : '',
  ];
}

export function measureArea({ grid, things, start, finish }: Area): string {
  return digestOf([drawn(grid), things.map(placed), start.x, start.y, finish.x, finish.y]);
}

export function measureLevel({ tiers, district, medalScore, areas }: Level) {
  return { tiers, district, medalScore, areas: areas.map(measureArea) };
}

export function measureCourse(seed: number, { ruleset = RULESET_1 }: UnderRules = {}): string {
  const generator = new EndlessGenerator(
    seed,
    ruleset.rules,
    allRooms({ ruleset }),
    ruleset.pacing,
  );
  return digestOf(
    Array.from({ length: PLATFORMS_PER_COURSE }, () => {
      const { x, y, grid, firstColumn, endColumn, things, speed, district } = generator.next();
      return [x, y, drawn(grid), firstColumn, endColumn, things.map(placed), speed, district];
    }),
  );
}

/** What a daily with a twist tells its players, all of which follows from its course. */
export function measureDay(day: number, ruleset: Ruleset) {
  const { number, twist, district, metres, medalScores } = dailyNight(day, ruleset)!;
  return { number, twist: twist.id, district, metres, medalScores };
}
