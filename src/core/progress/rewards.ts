// All that the room can hold as one list: how far along each is, and which is the nearest.

import { STAGE_COUNT } from '../courses/campaign';
import type { News } from './credit';
import { ALL_FURNISHINGS, FURNISHINGS, type Furnishing } from './furnishings';
import { LOOK_NAMES, LOOKS, type Look } from './looks';
import { EFFORT, isMet, keepsakes, medals, stepsTaken, type Requirement } from './requirements';
import { MEDALS, type Save } from './save';
import { REQUIREMENTS } from './unlocks';

export interface Reward {
  readonly id: Furnishing | Look | 'medals' | 'keepsakes';
  readonly name: string;
  readonly requirement: Requirement;
}

export interface Standing extends Reward {
  readonly isWon: boolean;
  /** From 0 to its requirement's goal. */
  readonly steps: number;
}

export const FULL_WALL: Reward = {
  id: 'medals',
  name: 'A wall of medals',
  requirement: medals(MEDALS.length * STAGE_COUNT),
};

export const FULL_SHELF: Reward = {
  id: 'keepsakes',
  name: 'A shelf of keepsakes',
  requirement: keepsakes(STAGE_COUNT),
};

export function furnishingReward(id: Furnishing): Reward {
  return { id, ...FURNISHINGS[id] };
}

/** Null for the look that a new player has. */
function lookReward(id: Look): Reward | null {
  const requirement = REQUIREMENTS[id];
  return requirement && { id, name: `${LOOK_NAMES[id]} look`, requirement };
}

export const LOOK_REWARDS: readonly Reward[] = LOOKS.flatMap((look) => lookReward(look) ?? []);

export const REWARDS: readonly Reward[] = [
  ...ALL_FURNISHINGS.map(furnishingReward),
  ...LOOK_REWARDS,
  FULL_WALL,
  FULL_SHELF,
];

export function rewardsIn({ furnishings, looks }: News): Reward[] {
  return [...furnishings.map(furnishingReward), ...looks.flatMap((look) => lookReward(look) ?? [])];
}

export function standingOf(reward: Reward, save: Save, today: number): Standing {
  const { requirement } = reward;
  const steps = stepsTaken(requirement, save, today);
  return { ...reward, isWon: isMet(requirement, save), steps };
}

/** Undefined once all of them are won. */
export function nearestReward(save: Save, today: number, among = REWARDS): Standing | undefined {
  const effortLeft = ({ requirement: { goal, kind }, steps }: Standing): number =>
    (goal - steps) * EFFORT[kind];
  return among
    .map((reward) => standingOf(reward, save, today))
    .filter(({ isWon }) => !isWon)
    .sort((a, b) => effortLeft(a) - effortLeft(b))[0];
}
