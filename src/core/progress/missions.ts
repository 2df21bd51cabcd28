// Which three missions are on offer, and what a run does for them.

import type { Recording } from '../replay/recording';
import type { UnderRules } from '../rulesets/ruleset';
import { RULESETS } from '../rulesets/table';
import { RULESET_1 } from '../rulesets/v1';
import type { Feats } from './feats';
import type { Mission } from './mission-kinds';
import { missionsUnder } from './mission-lists';
import type { Save } from './save';

export type { Mission };

const ACTIVE_MISSIONS = 3;

export interface ActiveMission extends Mission {
  /** The best of any one run since it came on offer. It is less than the goal. */
  readonly progress: number;
}

/** Every one that any rules offer, as the first to offer it has it. Once done, each counts for good. */
export const MISSIONS: readonly Mission[] = RULESETS.flatMap(missionsUnder).filter(
  ({ id }, index, all) => all.findIndex((other) => other.id === id) === index,
);

/** Anyone can draw a level that makes a mission easy, and steering would make any so. */
export function countsForMissions({ course, turns }: Recording): boolean {
  return course.kind !== 'level' && !turns;
}

/** Fewer than three only when no more are left. */
export function activeMissions(
  { missions }: Save,
  { ruleset = RULESET_1 }: UnderRules = {},
): ActiveMission[] {
  return missionsUnder(ruleset)
    .filter(({ id }) => !missions.done.includes(id))
    .slice(0, ACTIVE_MISSIONS)
    .map((mission) => ({
      ...mission,
      progress: Math.min(missions.progress[mission.id] ?? 0, mission.goal - 1),
    }));
}

export function doneMissions({ missions }: Save): Mission[] {
  return MISSIONS.filter(({ id }) => missions.done.includes(id));
}

/** Those that are done, under any rules, and those that these rules have still to offer. */
export function missionTotal(save: Save, { ruleset = RULESET_1 }: UnderRules = {}): number {
  return new Set([...doneMissions(save), ...missionsUnder(ruleset)].map(({ id }) => id)).size;
}

/** Only those on offer when the run began, under its own rules, are measured. */
export function missionsAfter(save: Save, feats: Feats, under: UnderRules = {}): Save['missions'] {
  const done = [...save.missions.done];
  const progress = new Map(Object.entries(save.missions.progress));
  for (const { id, goal, measure, progress: before } of activeMissions(save, under)) {
    const reached = measure(feats);
    if (reached >= goal) {
      done.push(id);
      progress.delete(id);
    } else if (reached > before) {
      progress.set(id, reached);
    }
  }
  return { done, progress: Object.fromEntries(progress) };
}
