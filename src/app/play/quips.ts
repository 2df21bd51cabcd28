// A line about how a run ended.

import { HAZARD_QUIPS } from '../content/things';
import type { RunResult } from './play';

const QUIPS: Record<RunResult['ending'], readonly string[]> = {
  fall: ['Landed on all fours. Eventually.', 'Gravity had a word.', 'That roof moved. Surely.'],
  stuck: ['Stopped for a nap.', 'If it fits, it sits.', 'Stuck, and meant to be.'],
  wall: ['The wall did not blink.', 'No cat flap in that one.', 'Whiskers first into a wall.'],
  ...HAZARD_QUIPS,
  finish: ['Home in time for supper.', 'Not a hair out of place.', 'Meant every bit of that.'],
};

/** Picked by the run's own figures, so that a result keeps its line each time it is drawn. */
export function quipFor({ ending, score, metres, fish }: RunResult): string {
  const lines = QUIPS[ending];
  return lines[Math.floor(score + metres + fish) % lines.length] ?? '';
}
