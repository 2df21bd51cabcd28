// A line about how a run ended.

import type { RunResult } from '../session/display';

const QUIPS: Record<RunResult['ending'], readonly string[]> = {
  fall: ['Landed on all fours. Eventually.', 'Gravity had a word.', 'That roof moved. Surely.'],
  stuck: ['Stopped for a nap.', 'If it fits, it sits.', 'Stuck, and meant to be.'],
  wall: ['The wall did not blink.', 'No cat flap in that one.', 'Whiskers first into a wall.'],
  spikes: ['The spikes made their point.', 'Not a scratching post.', 'A whisker too close.'],
  rat: ['Beaten by a rat. Tell no one.', 'Lunch fought back.', 'The rat will be smug.'],
  drone: ['That was no bird.', 'Signed for by a drone.', 'The red dot had a drone.'],
  crow: ['The crow had right of way.', 'Caws and effect.', 'A murder, by one crow.'],
  vent: ['Steamed, like the fish.', 'That vent needed to vent.', 'Bath night came early.'],
  finish: ['Home in time for supper.', 'Not a hair out of place.', 'Meant every bit of that.'],
};

/** Picked by the run's own figures, so that a result keeps its line each time it is drawn. */
export function quipFor({ ending, score, metres, fish }: RunResult): string {
  const lines = QUIPS[ending];
  return lines[Math.floor(score + metres + fish) % lines.length] ?? '';
}
