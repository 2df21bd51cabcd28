// The results' part about rewards: what the run won, and the nearest that it did not. Loaded late.

import type { VNode } from 'preact';
import { activeMissions } from '../../core/progress/missions';
import { nearestReward, type Reward, type Standing } from '../../core/progress/rewards';
import type { Save } from '../../core/progress/save';
import { NEWEST_RULESET } from '../../core/rulesets/look-up';
import { Button } from '../ui/kit';
import { NextReward, Thumbnail } from '../ui/reward-parts';
import type { Game } from './mode';
import './rewards.css';

/** As many as fit in one row on the narrowest phone. */
const MOST_THUMBNAILS = 4;

interface Props {
  readonly game: Game;
  /** What was earned that has no picture. */
  readonly lines: readonly string[];
  readonly won: readonly Reward[];
  readonly today: number;
}

/** Where missions win it, the one that is furthest along says more than their number does. */
function wayTo({ requirement }: Standing, save: Save): string {
  const [mission] = activeMissions(save, { ruleset: NEWEST_RULESET }).sort(
    (a, b) => b.progress / b.goal - a.progress / a.goal,
  );
  if (requirement.kind !== 'mission' || !mission) return requirement.text;
  return `Mission: ${mission.text}${mission.progress > 0 ? ` (best: ${mission.progress})` : ''}`;
}

export function Rewards({ game, lines, won, today }: Props): VNode {
  const { save } = game.profile;
  const next = nearestReward(save, today);
  return (
    <div class="box rewards">
      {lines.length > 0 && (
        <ul class="earned">
          {lines.map((line) => (
            <li>{line}</li>
          ))}
        </ul>
      )}
      {won.length > 0 && (
        <div class={`reward prizes${won.length > 1 ? ' several' : ''}`}>
          {won.slice(0, MOST_THUMBNAILS).map(({ id }) => (
            <Thumbnail id={id} isWon />
          ))}
          <p>Won: {won.map(({ name }) => name).join(', ')}</p>
          <Button label="See" onPress={() => game.open('journal')} />
        </div>
      )}
      {next ? (
        <NextReward next={next} how={wayTo(next, save)} />
      ) : (
        <p class="muted">Your room is full. What a cat!</p>
      )}
    </div>
  );
}
