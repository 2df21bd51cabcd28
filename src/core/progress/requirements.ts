// The ways in which a reward is won. Each goes by a figure of the save that never falls, so no
// reward is stored, and none is lost.

import type { SetPiece } from '../content/set-pieces';
import { doneMissions } from './missions';
import { keepsakeCount, medalCount } from './records';
import type { Save } from './save';
import { streakOf } from './streak';

/** Roughly how many runs one step of each kind takes, to tell which reward is the nearest. */
export const EFFORT = { mission: 1, medal: 1.5, keepsake: 2, setPiece: 3, night: 4, day: 4 };

export interface Requirement {
  readonly kind: keyof typeof EFFORT;
  readonly text: string;
  readonly goal: number;
  /** How far a save has come. It may be past the goal. */
  readonly progress: (save: Save) => number;
}

const PASSES: Readonly<Record<SetPiece, string>> = {
  'clock-tower': 'Get past the clock tower',
  crane: 'Get past the crane',
  restaurant: 'Get through the restaurant',
  airship: 'Get across the airship',
  chase: 'Outrun the dog',
  demolition: 'Get through a demolition',
};

export function missions(goal: number): Requirement {
  const text = goal === 1 ? 'Complete a mission' : `Complete ${goal} missions`;
  return { kind: 'mission', text, goal, progress: (save) => doneMissions(save).length };
}

export function medals(goal: number): Requirement {
  return { kind: 'medal', text: `Win ${goal} medals`, goal, progress: medalCount };
}

export function keepsakes(goal: number): Requirement {
  return { kind: 'keepsake', text: 'Find keepsakes in Roam', goal, progress: keepsakeCount };
}

export function streak(goal: number): Requirement {
  const text = goal === 1 ? 'Play the daily' : `Play the daily ${goal} days in a row`;
  return { kind: 'day', text, goal, progress: (save) => streakOf(save).longest };
}

export function nights(goal: number): Requirement {
  const text = goal === 1 ? 'Get home at the end of a night' : `Get home on ${goal} nights`;
  return { kind: 'night', text, goal, progress: ({ figures }) => figures.nights ?? 0 };
}

export function passing(name: SetPiece): Requirement {
  const text = PASSES[name];
  return { kind: 'setPiece', text, goal: 1, progress: ({ figures }) => figures[name] ?? 0 };
}

export function isMet({ progress, goal }: Requirement, save: Save): boolean {
  return progress(save) >= goal;
}

/** From 0 to the goal. A streak that broke short of it has to begin again. */
export function stepsTaken(requirement: Requirement, save: Save, today: number): number {
  if (isMet(requirement, save)) return requirement.goal;
  return requirement.kind === 'day' ? streakOf(save, today).current : requirement.progress(save);
}
