// Says a change in a few plain words.

import { FULL_PERCENT, type Assists } from '../replay/assists';
import { MS_PER_TICK } from '../rules/units';
import type { Press } from '../sim/presses';
import { changedPress, FULL_HOLD, type Edit } from './changes';
import type { Mishap } from './mishap';
import type { Leap } from './rehearsal';

const ROUND_TO_MS = 10;
const VERBS: Readonly<Record<Leap, string>> = {
  jump: 'jump',
  airJump: 'air jump',
  swim: 'swim',
  swing: 'swap sides',
  glide: 'glide',
};
const OMISSIONS: Readonly<Record<Leap, string>> = {
  jump: 'skip that jump',
  airJump: 'skip the air jump',
  swim: 'skip that stroke',
  swing: 'stay on that side',
  glide: 'keep the umbrella shut',
};

/** @param leaps What each press does once the edits are made. */
export function wordsFor(
  edits: readonly Edit[],
  leaps: ReadonlyMap<number, Leap>,
  mishap: Mishap,
  { speedPercent, autoHold }: Assists,
): string {
  const [one, two] = edits;
  const isOnePress = Boolean(two?.was && two.was === one?.was);

  function clauseFor({ kind, was, becomes }: Edit): string {
    // A press is named for what it should have done, which a late one may not have.
    const [down] = ((was && changedPress(was, edits)) ?? becomes ?? was) as Press;
    const leap = (becomes ? leaps : mishap.leaps).get(down) ?? 'jump';
    if (!becomes) return OMISSIONS[leap];
    if (!was) {
      if (leap === 'airJump') {
        const beforeMistake = mishap.states[mishap.mistake.tick - 1 - mishap.first.tick];
        return !two && beforeMistake?.hero.airJumps ? 'you had an air jump left' : 'air jump';
      }
      const isHeld =
        !autoHold && leap !== 'swing' && leap !== 'glide' && becomes[1] - becomes[0] === FULL_HOLD;
      return `${VERBS[leap]} here${isHeld && !two ? ' and hold' : ''}`;
    }
    if (kind === 'hold') {
      if (leap === 'glide') return becomes[1] > was[1] ? 'glide for longer' : 'drop sooner';
      const isNamed = leap === 'airJump' && !isOnePress;
      if (becomes[1] > was[1]) return isNamed ? 'hold the air jump longer' : 'hold longer';
      return isNamed ? 'let go of the air jump sooner' : 'let go sooner';
    }
    const realMs = ((becomes[0] - was[0]) * MS_PER_TICK * FULL_PERCENT) / speedPercent;
    const rounded = Math.round(Math.abs(realMs) / ROUND_TO_MS) * ROUND_TO_MS;
    return `${VERBS[leap]} ${rounded} ms ${realMs > 0 ? 'later' : 'earlier'}`;
  }

  const words = edits.map(clauseFor).join(isOnePress ? ' and ' : ', then ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}
