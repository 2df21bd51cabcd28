// The results' part about rewards: what the run won, and the nearest that it did not. Loaded late.

import type { VNode } from 'preact';
import type { News } from '../../core/progress/credit';
import { activeMissions } from '../../core/progress/missions';
import {
  furnishingReward,
  lookReward,
  nearestReward,
  type Standing,
} from '../../core/progress/rewards';
import type { Save } from '../../core/progress/save';
import { NEWEST_RULESET } from '../../core/rulesets/look-up';
import { Progress, Thumbnail } from '../ui/reward-parts';
import './rewards.css';

/** Where missions win it, the one that is furthest along says more than their number does. */
function wayTo({ requirement }: Standing, save: Save): string {
  const [mission] = activeMissions(save, { ruleset: NEWEST_RULESET }).sort(
    (a, b) => b.progress / b.goal - a.progress / a.goal,
  );
  return requirement.kind === 'mission' && mission ? `Mission: ${mission.text}` : requirement.text;
}

export function drawRewards(
  lines: readonly string[],
  news: News,
  save: Save,
  today: number,
): VNode {
  const won = [
    ...news.furnishings.map(furnishingReward),
    ...news.looks.flatMap((look) => lookReward(look) ?? []),
  ];
  const next = nearestReward(save, today);
  return (
    <div class="box rewards">
      {lines.map((line) => (
        <p class="won">{line}</p>
      ))}
      {won.length > 0 && (
        <div class="reward won">
          {won.map(({ id }) => (
            <Thumbnail id={id} isWon />
          ))}
          <p>New at home: {won.map(({ name }) => name).join(', ')}</p>
        </div>
      )}
      {next ? (
        <div class="reward">
          <Thumbnail id={next.id} isWon={false} />
          <div>
            <Progress
              steps={next.steps}
              goal={next.requirement.goal}
              label={`Next: ${next.name}`}
            />
            <p class="muted">{wayTo(next, save)}</p>
          </div>
        </div>
      ) : (
        <p class="muted">Your room is full. What a cat!</p>
      )}
    </div>
  );
}
