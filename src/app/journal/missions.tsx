// The journal's missions: those on offer, what the next ones win, and those that are done.

import type { VNode } from 'preact';
import { activeMissions, doneMissions, missionTotal } from '../../core/progress/missions';
import { nearestReward, REWARDS } from '../../core/progress/rewards';
import { NEWEST_RULESET } from '../../core/rulesets/look-up';
import { todayOf } from '../host/local-day';
import type { Game } from '../play/mode';
import { Body } from '../ui/page-parts';
import { Art, NextReward, Progress } from '../ui/reward-parts';

const NEWEST = { ruleset: NEWEST_RULESET };
const FOR_MISSIONS = REWARDS.filter(({ requirement }) => requirement.kind === 'mission');

export function Missions({ game }: { game: Game }): VNode {
  const { save } = game.profile;
  const onOffer = activeMissions(save, NEWEST);
  const next = nearestReward(save, todayOf(game), FOR_MISSIONS);
  const order = save.missions.done;
  const latestFirst = doneMissions(save).sort((a, b) => order.indexOf(b.id) - order.indexOf(a.id));
  return (
    <Body label="Missions">
      <h2>
        {onOffer.length > 0 ? 'To do, each in one run' : 'Every mission is done. What a cat!'}
      </h2>
      {onOffer.map(({ text, progress, goal }) => (
        <div class="entry">
          <p>{text}</p>
          <Progress steps={progress} goal={goal} />
        </div>
      ))}
      {next && <NextReward next={next} how={next.requirement.text} />}
      <h2>
        {latestFirst.length} of {missionTotal(save, NEWEST)} done
      </h2>
      {latestFirst.length > 0 && (
        <ul class="entry done">
          {latestFirst.map(({ text }) => (
            <li class="reward muted">
              <Art name="tick" />
              {text}
            </li>
          ))}
        </ul>
      )}
    </Body>
  );
}
