// Refuses to freeze runs that leave out a toy, a set piece, a twist or a part of the loop.

import { SET_PIECES } from '../../src/core/content/set-pieces';
import { twistOn } from '../../src/core/courses/daily-night';
import { featsOf } from '../../src/core/progress/feats';
import { InputPlayer, type Recording } from '../../src/core/replay/recording';
import { beginRun } from '../../src/core/replay/replay';
import { GRADES } from '../../src/core/rules/loop-rules';
import type { RunEvent } from '../../src/core/sim/events';
import { DAILY_PLAN } from './runs';

const EVENTS: readonly RunEvent[] = [
  ...GRADES,
  ...([
    'airJumpBack',
    'claw',
    'zoomies',
    'smash',
    'fling',
    'home',
    'prize',
    'swing',
    'glide',
  ] as const),
];
const RIDE = 'a ride on a lift';

function metIn(recording: Recording): Set<string> {
  const met = new Set(featsOf(recording).setPieces);
  const { course } = recording;
  if (course.kind === 'daily') met.add(`the twist ${twistOn(course.day, DAILY_PLAN).id}`);
  const run = beginRun(recording);
  const { state, world } = run;
  const player = new InputPlayer(recording);
  world.listener = (event) => met.add(event);
  while (state.outcome === 'running' && state.tick < recording.ticks) {
    const { grounded, y } = state.hero;
    run.step(player.inputAt(state.tick));
    const hasMoved = grounded && state.hero.grounded && state.hero.y !== y;
    if (hasMoved && world.current.lifts.length > 0) met.add(RIDE);
  }
  return met;
}

export function checkCoverage(recordings: readonly Recording[]): void {
  const met = new Set(recordings.flatMap((recording) => [...metIn(recording)]));
  const twists = DAILY_PLAN.twists.map(({ id }) => `the twist ${id}`);
  const missing = [...EVENTS, RIDE, ...SET_PIECES, ...twists].filter((name) => !met.has(name));
  if (missing.length > 0) throw new Error(`No run has ${missing.join(', ')}.`);
}
