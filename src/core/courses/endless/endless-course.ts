// The endless course of a seed, and the line that proves it fair.

import { KEEP_BEHIND, type Rules } from '../../rules/rules';
import { TILE } from '../../rules/units';
import type { UnderRules } from '../../rulesets/ruleset';
import { RULESET_1 } from '../../rulesets/v1';
import type { Course, CourseArea } from '../../sim/course';
import type { Platform } from '../../sim/platform';
import { PlatformRecycler, type PlanSource } from '../../sim/platform-recycler';
import type { Press } from '../../sim/presses';
import { flightsOf } from './flight';
import { EndlessGenerator } from './generator';
import { allRooms, type Room } from './rooms';

export const LARGEST_SEED = 0xffffffff;

/** Returns null unless the text is a whole number from 0 to LARGEST_SEED. */
export function parseSeed(text: string): number | null {
  return /^\s*\d+\s*$/.test(text) && Number(text) <= LARGEST_SEED ? Number(text) : null;
}

/** Does now the work that every endless course shares, which the first would otherwise do. */
export function prepareEndless({ ruleset = RULESET_1 }: UnderRules = {}): void {
  allRooms({ ruleset });
  flightsOf(ruleset.rules);
}

export interface EndlessOptions extends UnderRules {
  /** Where the run counts as finished. It has no end unless this is given. */
  readonly metres?: number;
  /** Or the score at which it does. */
  readonly targetScore?: number;
  /** Under rules with nights: whether it opens with the lessons. */
  readonly teaches?: boolean;
  /** In place of the ruleset's own. The rooms' proofs must be for the same numbers. */
  readonly rules?: Rules;
  readonly rooms?: readonly Room[];
}

function generatorOf(seed: number, options: EndlessOptions): EndlessGenerator {
  const { ruleset = RULESET_1, rules = ruleset.rules, rooms = allRooms({ ruleset }) } = options;
  return new EndlessGenerator(seed, rules, rooms, ruleset.pacing, options.teaches);
}

/** A course has no use for the proven line, which would pile up all run long. */
function withoutPresses(generator: EndlessGenerator): PlanSource {
  return {
    next() {
      generator.takePresses();
      return generator.next();
    },
  };
}

export class EndlessCourse implements Course {
  readonly rules: Rules;
  readonly targetScore: number;
  readonly areas: readonly [CourseArea];
  private readonly recycler: PlatformRecycler;

  constructor(
    readonly seed: number,
    options: EndlessOptions = {},
  ) {
    const { ruleset = RULESET_1, rules = ruleset.rules } = options;
    const { metres = Infinity, targetScore = Infinity } = options;
    this.rules = rules;
    this.targetScore = targetScore;
    const start = { area: 0, x: 0, y: 0, speed: 0 };
    this.areas = [
      {
        name: 'main',
        start,
        left: -KEEP_BEHIND,
        right: Infinity,
        finishX: metres * TILE,
        wayBack: null,
      },
    ];
    this.recycler = new PlatformRecycler(rules, () => withoutPresses(generatorOf(seed, options)));
  }

  platformsAround(_area: number, x: number): readonly Platform[] {
    this.recycler.recycle(x);
    return this.recycler.platforms;
  }
}

/** The presses that the course was built around. They never end. */
export function* provenLine(seed: number, options: EndlessOptions = {}): Generator<Press> {
  const generator = generatorOf(seed, options);
  for (;;) {
    generator.next();
    yield* generator.takePresses();
  }
}
