// What a link to a run opens on: whose it is and what to beat. A touch anywhere begins the race.

import type { VNode } from 'preact';
import { dailyNight } from '../../../core/courses/daily-night';
import { isTimed } from '../../../core/replay/course-kinds';
import { isolated } from '../../../core/replay/player-name';
import { LEGEND } from '../../../core/replay/story';
import { rulesetOf } from '../../../core/rulesets/look-up';
import { describeAssists, raceTime } from '../../ui/format';
import { Button, Dialog, Icon } from '../../ui/kit';
import { Body, Table } from '../../ui/page-parts';
import { TwistPicture } from '../daily/twist-picture';
import { TWISTS } from '../daily/twists';
import { RulesNote, rowsOf, type LinkedRun } from './link-pages';
import './challenge.css';

interface Props {
  readonly run: LinkedRun;
  readonly back: () => void;
}

export function ChallengePage(props: Props & { isNew: boolean; details: () => void }): VNode {
  const { run, isNew, details, back } = props;
  const { name, title, medal, row, recording } = run;
  const [label, figure] = isTimed(recording, run)
    ? ['Time to beat', raceTime(run.ticks)]
    : ['Score to beat', run.score];
  const { course, rules } = recording;
  const night = course.kind === 'daily' && dailyNight(course.day, rulesetOf(rules));
  const assists = describeAssists(recording.assists);
  return (
    <div class="screen split over">
      <div id="challenge" class="box panel results challenge" tabIndex={0}>
        <Icon name="peek" />
        <h1 class="heading">{name ? `Race ${isolated(name)}!` : 'A challenge!'}</h1>
        <p>
          <bdi>{title}</bdi>
          {recording.checkpoint > 0 && `, from checkpoint ${recording.checkpoint}`}
        </p>
        {night && (
          <div class="twist">
            <TwistPicture night={night} />
            <p class="muted">{TWISTS[night.twist.id].line}</p>
          </div>
        )}
        <div role="img" aria-label={`${label} ${figure}`}>
          <p class="muted">{label}</p>
          <p class="final-score">{figure}</p>
        </div>
        <p class="story">
          {row} {medal}
        </p>
        {assists && <p class="muted">Assisted: {assists}</p>}
        <RulesNote rules={recording.rules} />
        {isNew && (
          <p class="notes">
            Tap to jump, hold to go higher, tap again in the air. Near misses score.
          </p>
        )}
      </div>
      <div class="stack onward" role="group" aria-labelledby="challenge">
        <p class="prompt outlined">Tap anywhere to race</p>
        <div class="row controls lesser">
          <Button label="Watch" onPress={run.watch} />
          <Button label="Details" onPress={details} />
        </div>
        <div class="row controls">
          <Button primary label="Race" icon="play" onPress={run.race} />
          <Button label="Back" onPress={back} />
        </div>
      </div>
    </div>
  );
}

export function DetailsPage({ run, back }: Props): VNode {
  const { course } = run.recording;
  const seed = course.kind === 'endless' ? [['Seed', course.seed] as const] : [];
  return (
    <Dialog title="Details" kind="page">
      <Body label="The run">
        <Table rows={[...rowsOf(run), ...seed]} />
        <p class="story">{run.row}</p>
        <div class="legend">
          {LEGEND.map(({ emoji, meaning }) => (
            <p>
              {emoji} {meaning}
            </p>
          ))}
        </div>
        <p class="muted">
          Worked out on this device from the run's presses, so the run is possible. Your own records
          stay as they are.
        </p>
      </Body>
      <Button primary label="Back" onPress={back} />
    </Dialog>
  );
}
