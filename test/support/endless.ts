// Helpers for looking at endless courses and for playing them imperfectly.

import { EndlessCourse, provenLine } from '../../src/core/courses/endless/endless-course';
import { EndlessGenerator } from '../../src/core/courses/endless/generator';
import { allRooms } from '../../src/core/courses/endless/rooms';
import { readLevel } from '../../src/core/level/read-level';
import { checkProof } from '../../src/core/prover/check-proof';
import type { Random } from '../../src/core/rules/random';
import { RULES, type Rules } from '../../src/core/rules/rules';
import { TILE } from '../../src/core/rules/units';
import type { Ruleset } from '../../src/core/rulesets/ruleset';
import { RUNNING } from '../../src/core/sim/input';
import { Platform } from '../../src/core/sim/platform';
import { delayPresses, mergePresses, PressPlayer, type Press } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';
import { LEVEL_SOURCES } from '../../src/generated/levels';

/** A room as its own text reads. */
export function levelOfRoom(room: string) {
  return readLevel(LEVEL_SOURCES.find(({ name }) => name === room)!.text);
}

/** A platform of its own, with the presses from its entry up to the next one's. */
export type Stretch = Platform & { presses: Press[] };

/** The platforms of a seed that begin within `metres`. */
export function stretchesOf(seed: number, metres: number, rules = RULES, rooms = allRooms()) {
  return stretchesFrom(new EndlessGenerator(seed, rules, rooms), rules, metres);
}

export function stretchesUnder(ruleset: Ruleset, seed: number, metres: number) {
  const { rules, pacing } = ruleset;
  const generator = new EndlessGenerator(seed, rules, allRooms({ ruleset }), pacing);
  return stretchesFrom(generator, rules, metres);
}

function stretchesFrom(generator: EndlessGenerator, rules: Rules, metres: number) {
  const stretches: Stretch[] = [];
  for (;;) {
    const platform = new Platform(rules, generator.next());
    if (platform.left > metres * TILE) return stretches;
    stretches.push(Object.assign(platform, { presses: generator.takePresses() }));
  }
}

/** The tick on which the proven line reaches each of some places. */
export function ticksAt(ruleset: Ruleset, seed: number, places: number[]) {
  const run = new Run(new EndlessCourse(seed, { ruleset }), { scored: false });
  const player = new PressPlayer(provenLine(seed, { ruleset }));
  return places.map((x) => {
    while (run.state.hero.x < x && run.state.outcome === 'running')
      run.step(RUNNING[player.jumpAt(run.state.tick)]);
    return run.state.tick;
  });
}

export function entryOf({ plan }: Stretch) {
  return { area: 0, ...plan.entry, speed: plan.arrivalSpeed };
}

/** Checks each room that some seeds meet, once at each speed, from the roof before to the one after. */
export function checkJoins(ruleset: Ruleset, seeds: number[], metres: number) {
  const met = new Set<string>();
  const unfair: string[] = [];
  for (const seed of seeds) {
    const stretches = stretchesUnder(ruleset, seed, metres);
    const joins = stretches.slice(0, -2).flatMap((before, index) => {
      const { room, speed } = stretches[index + 1]!.plan;
      const name = `${room} at ${speed}`;
      if (room === null || met.has(name)) return [];
      met.add(name);
      return [{ name, before, room: stretches[index + 1]!, after: stretches[index + 2]! }];
    });
    const ticks = ticksAt(
      ruleset,
      seed,
      joins.map(({ before }) => before.plan.entry.x),
    );
    joins.forEach(({ name, before, room, after }, index) => {
      const course = new EndlessCourse(seed, { ruleset, metres: after.plan.entry.x / TILE });
      const presses = delayPresses([...before.presses, ...room.presses], -ticks[index]!);
      if (!checkProof({ course, from: entryOf(before) }, presses))
        unfair.push(`${name}, seed ${seed}`);
    });
  }
  return { met, unfair };
}

export function pressesFor(...course: Parameters<typeof stretchesOf>): Press[] {
  return stretchesOf(...course).flatMap((stretch) => stretch.presses);
}

/** Moves each down and each up by up to `most` ticks, on its own. */
export function shifted(presses: readonly Press[], most: number, random: Random): Press[] {
  return mergePresses(
    presses.map(([down, up]) => {
      const newDown = Math.max(0, down + random.between(-most, most));
      return [newDown, Math.max(newDown + 1, up + random.between(-most, most))];
    }),
  );
}
