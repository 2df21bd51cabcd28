// Tells a run in a few words and a row of emoji, by playing its recording again.

import type { SetPiece } from '../content/set-pieces';
import { seconds } from '../rules/units';
import { rulesetOf } from '../rulesets/look-up';
import type { RunEvent } from '../sim/events';
import type { Outcome } from '../sim/run-state';
import { endingOf, kindOf, type Ending } from './course-kinds';
import { InputPlayer, type Recording } from './recording';
import { beginRun } from './replay';

/** With a set piece or two and the ending, the row then fits one line of a chat on a phone. */
const MOST_STRETCHES = 8;
const SHORTEST_STRETCH = seconds(4);

interface Mood {
  readonly emoji: string;
  readonly meaning: string;
  readonly events: readonly RunEvent[];
}

const QUIET = '🐾';
/** A stretch is told by the last of these that happened in it. */
const MOODS: readonly Mood[] = [
  { emoji: '🐟', meaning: 'Fish', events: ['fish'] },
  { emoji: '✨', meaning: 'Near miss', events: ['graze', 'closer'] },
  { emoji: '😼', meaning: 'Whisker!', events: ['whisker'] },
  { emoji: '⚡', meaning: 'Zoomies', events: ['zoomies'] },
  { emoji: '💔', meaning: 'Ouch', events: ['hit'] },
];
const HOME = '🏠';
const SET_PIECE_EMOJI: Readonly<Record<string, string>> = {
  'clock-tower': '🕰️',
  crane: '🏗️',
  restaurant: '🍜',
  airship: '🎈',
  chase: '🐕',
  demolition: '🧨',
} satisfies Record<SetPiece, string>;
const ENDINGS: Readonly<Record<Outcome, string>> = { finished: '🏁', dead: '🙀', running: '💤' };

export const LEGEND = [{ emoji: QUIET, meaning: 'All quiet' }, ...MOODS];

export interface Story extends Ending {
  /** Names the course. A level's is a stranger's text. */
  readonly title: string;
  /** As emoji, or '' for none. */
  readonly medal: string;
  readonly row: string;
}

interface Moment {
  readonly tick: number;
  readonly emoji: string;
}

export function storyOf(recording: Recording): Story {
  const { course, ticks } = recording;
  const run = beginRun(recording);
  const { state, world } = run;
  const count = Math.min(MOST_STRETCHES, Math.ceil(ticks / SHORTEST_STRETCH));
  const moods = Array.from({ length: count }, (_, stretch) => ({
    tick: (stretch * ticks) / count,
    emoji: QUIET,
    rank: -1,
  }));
  /** Each set piece is told once, and home once a stretch, so that an hour's row is short too. */
  const landmarks = new Map<string | number, Moment>();

  world.listener = (event) => {
    const { tick, hearts } = state;
    const stretch = Math.floor(((tick - 1) * count) / ticks);
    if (event === 'home') landmarks.set(stretch, { tick, emoji: HOME });
    // The ending tells of the last heart.
    if (hearts === 0) return;
    const rank = MOODS.findIndex(({ events }) => events.includes(event));
    const mood = MOODS[rank];
    if (mood && rank > (moods[stretch]?.rank ?? rank))
      moods[stretch] = { tick, emoji: mood.emoji, rank };
  };
  const player = new InputPlayer(recording);
  while (state.outcome === 'running' && state.tick < ticks) {
    run.step(player.inputAt(state.tick));
    const emoji = SET_PIECE_EMOJI[world.current.plan.setPiece ?? ''];
    if (emoji && !landmarks.has(emoji)) landmarks.set(emoji, { tick: state.tick, emoji });
  }

  const moments = [...moods, ...landmarks.values()].sort((a, b) => a.tick - b.tick);
  const way = moments.map(({ emoji }) => emoji).join('');
  const endsAtHome = state.outcome === 'finished' && way.endsWith(HOME);
  return {
    ...endingOf(state),
    title: kindOf(course).title(course, rulesetOf(recording.rules)),
    medal: kindOf(course).medal?.(course, run, recording) ?? '',
    row: endsAtHome ? way : way + ENDINGS[state.outcome],
  };
}
