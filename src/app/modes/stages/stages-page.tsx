// The stage map: two paths through the four districts, and the chosen stage's card.

import { Component, type VNode } from 'preact';
import { allStages, STAGE_COUNT, stageOf, type Stage } from '../../../core/courses/campaign';
import { isOnSecondPath, SECOND_PATH, stageBefore } from '../../../core/courses/paths';
import { DISTRICT_NAMES, DISTRICTS, type District } from '../../../core/level/districts';
import {
  hasMedal,
  isCampaignComplete,
  isRoamOpen,
  isStageOpen,
} from '../../../core/progress/records';
import { MEDALS, type Save } from '../../../core/progress/save';
import { olderScores, scoresUnder } from '../../../core/progress/scores';
import { NEWEST_RULESET } from '../../../core/rulesets/look-up';
import type { Game } from '../../play/mode';
import { marked } from '../../ui/format';
import { Button, Dialog, Icon } from '../../ui/kit';
import { Body, OLD_RULES } from '../../ui/page-parts';
import { Art } from '../../ui/reward-parts';
import { roamMode } from '../roam/roam-mode';
import { medalLabels, stageMode } from './stage-mode';
import './stages.css';

/** Beside each stage of the second path, a hint of what stars in it. The finale has a cup. */
const EMBLEMS = ['hammock', 'clock', 'crane', 'bone', 'lantern', 'hat', 'airship'] as const;

export function open(game: Game): void {
  for (const district of DISTRICTS) void game.outputs.scene.loadDistrict(district);
  game.shell.open({ name: 'stages', draw: () => <StagesPage game={game} /> });
}

function StageNode({
  stage,
  save,
  isChosen,
  choose,
}: {
  stage: Stage;
  save: Save;
  isChosen: boolean;
  choose: () => void;
}): VNode {
  const { number, level } = stage;
  const record = save.stages[number];
  const isOpen = isStageOpen(save, number);
  const state = isOpen ? `${record?.medals.length ?? 0} of ${MEDALS.length} medals` : 'locked';
  return (
    <button
      class={`box node${isOpen ? '' : ' locked'}`}
      aria-label={`Stage ${number}: ${level.title}, ${state}${record?.keepsake ? ', keepsake found' : ''}`}
      aria-pressed={isChosen}
      onClick={choose}
    >
      {number}
      <span class="row pips">
        {isOpen ? (
          MEDALS.map((medal) => <i class={hasMedal(save, number, medal) ? 'held' : ''} />)
        ) : (
          <Icon name="lock" />
        )}
      </span>
      {record?.keepsake && <Icon name="yarn" />}
    </button>
  );
}

function describeScores(save: Save, stage: number): string {
  const { id } = NEWEST_RULESET.rules;
  const [best, ...older] = [scoresUnder(save, id), ...olderScores(save, id)].map(({ stages }) => {
    const record = stages[stage];
    return record?.score ? marked(record.score, record.assists) : undefined;
  });
  const old = older.find(Boolean);
  if (best) return old ? `Best ${best}, and ${old} ${OLD_RULES}` : `Best ${best}`;
  return old ? `Best ${old} ${OLD_RULES}` : 'No score yet';
}

function StageCard({ stage, save }: { stage: Stage; save: Save }): VNode {
  const { number, level } = stage;
  const labels = medalLabels(stage);
  return (
    <div class="card" aria-live="polite">
      <h2>
        {number}. {level.title}
      </h2>
      <p class="muted idea">
        {isStageOpen(save, number) ? level.idea : `Finish stage ${stageBefore(number)} to open it.`}
      </p>
      <ul class="row goals">
        {MEDALS.map((medal) => (
          <li
            class="row"
            aria-label={`${labels[medal]}: ${hasMedal(save, number, medal) ? 'won' : 'not won'}`}
          >
            <Icon name={hasMedal(save, number, medal) ? 'medal' : 'medal-empty'} />
            {labels[medal]}
          </li>
        ))}
      </ul>
      <p class="muted">{describeScores(save, number)}</p>
    </div>
  );
}

class StagesPage extends Component<{ game: Game }, { chosen?: number }> {
  override componentDidMount(): void {
    document.querySelector('.node[aria-pressed=true]')?.scrollIntoView({ block: 'nearest' });
  }

  override render({ game }: { game: Game }): VNode {
    const { save } = game.profile;
    const ruleset = NEWEST_RULESET;
    const stages = allStages({ ruleset });
    const next =
      stages.find(({ number }) => !hasMedal(save, number, 'finish'))?.number ?? STAGE_COUNT;
    const { chosen = next } = this.state;
    const isOpen = isStageOpen(save, chosen);
    const stagesIn = (district: District): Stage[] =>
      stages.filter(({ level }) => level.district === district);
    const nodeOf = (stage: Stage): VNode => (
      <StageNode
        stage={stage}
        save={save}
        isChosen={stage.number === chosen}
        choose={() => this.setState({ chosen: stage.number })}
      />
    );
    return (
      <Dialog title="Stages" kind="page stages">
        <Body>
          {DISTRICTS.map((district) => (
            <section class={`district ${district}`}>
              <h2>{DISTRICT_NAMES[district]}</h2>
              <div class="row set">
                {stagesIn(district)
                  .filter(({ number }) => !isOnSecondPath(number))
                  .map(nodeOf)}
              </div>
              <div class="row set second" role="group" aria-label="Side path">
                <p aria-hidden>Side path</p>
                {stagesIn(district)
                  .filter(({ number }) => isOnSecondPath(number))
                  .map((stage) => (
                    <span class="row">
                      <Art name={EMBLEMS[stage.number - SECOND_PATH.first] ?? 'cup'} />
                      {nodeOf(stage)}
                    </span>
                  ))}
              </div>
            </section>
          ))}
          {(isCampaignComplete(save) || hasMedal(save, STAGE_COUNT, 'finish')) && (
            <Button label="See the ending" onPress={() => game.open('ending')} />
          )}
        </Body>
        <StageCard stage={stageOf(chosen, { ruleset })} save={save} />
        <div class="row">
          {isOpen && (
            <Button primary label="Run" icon="play" onPress={() => game.start(stageMode(chosen))} />
          )}
          {isRoamOpen(save, chosen) && (
            <Button label="Roam" onPress={() => game.start(roamMode(chosen))} />
          )}
          <Button primary={!isOpen} label="Back" onPress={game.shell.back} />
        </div>
      </Dialog>
    );
  }
}
