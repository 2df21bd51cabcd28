// The platforms of an endless course, as its proven line meets them.

import type { District } from '../../level/districts';
import type { UnderRules } from '../../rulesets/ruleset';
import { RUNNING } from '../../sim/input';
import { PressPlayer } from '../../sim/presses';
import { Run } from '../../sim/run';
import { EndlessCourse, provenLine } from './endless-course';

export interface Stretch {
  /** When the hero comes over its near edge. */
  readonly tick: number;
  readonly district: District;
  readonly room: string | null;
  readonly setPiece: string | null;
}

/** One for each platform that begins within `metres`, in order. */
export function stretchesOf(seed: number, metres: number, { ruleset }: UnderRules = {}): Stretch[] {
  const course = new EndlessCourse(seed, { ruleset, metres });
  const run = new Run(course, { scored: false });
  const player = new PressPlayer(provenLine(seed, { ruleset }));
  const { state } = run;
  const stretches: Stretch[] = [];
  for (;;) {
    const { tick, hero } = state;
    for (const { plan, left } of course.platformsAround(0, hero.x)) {
      const { serial, district, room, setPiece = null } = plan;
      if (serial === stretches.length && left <= hero.x)
        stretches.push({ tick, district, room, setPiece });
    }
    if (state.outcome !== 'running') return stretches;
    run.step(RUNNING[player.jumpAt(tick)]);
  }
}
