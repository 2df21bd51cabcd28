// The pages for a link: one that is opening, was opened or would not open.

import type { VNode } from 'preact';
import { stageOf } from '../../../core/courses/campaign';
import type { Recording } from '../../../core/replay/recording';
import type { SharedRun } from '../../../core/replay/shared';
import { TICKS_PER_SECOND } from '../../../core/rules/units';
import { NEWEST_RULESET } from '../../../core/rulesets/look-up';
import { dateOf, describeAssists, formatMetres, formatTime, raceTime } from '../../ui/format';
import { Button, Dialog } from '../../ui/kit';
import { Body, OLD_RULES, Table } from '../../ui/page-parts';
import { VerdictText } from '../../ui/verdict';
import { verdictWords } from '../../ui/verdict-words';
import type { Review } from '../../workers/review';
import { isTimed } from './challenge-modes';

const OUTCOMES = { finished: 'Finished', dead: 'Game over', running: 'Stopped early' };

export interface LinkedRun extends SharedRun {
  readonly watch: () => void;
  readonly race: () => void;
}

interface Props {
  readonly back: () => void;
}

interface LevelProps extends Props {
  /** A stranger's text. */
  readonly title: string;
  readonly rules: number;
  /** As far as it has come. */
  readonly review: Review | 'failed' | undefined;
  readonly run: LinkedRun | null;
  readonly play: () => void;
  readonly roam: (() => void) | null;
  readonly edit: () => void;
}

function courseName({ course, checkpoint }: Recording): string {
  const from = checkpoint > 0 ? `, from checkpoint ${checkpoint}` : '';
  switch (course.kind) {
    case 'endless':
      return `Endless run, seed ${course.seed}`;
    case 'daily':
      return `Daily of ${dateOf(course.day)}`;
    case 'stage':
      return `Stage ${course.number}: ${stageOf(course.number).level.title}${from}`;
    case 'level':
      return `Their run${from}`;
  }
}

function rowsOf(run: LinkedRun): [string, string][] {
  const { metres, score, outcome, recording } = run;
  const assists = describeAssists(recording.assists);
  return [
    ['Distance', formatMetres(metres)],
    isTimed(run) ? ['Score', `${score}`] : ['Time', formatTime(recording.ticks / TICKS_PER_SECOND)],
    ['Ending', OUTCOMES[outcome]],
    ...(assists ? [['Assisted', assists] as [string, string]] : []),
  ];
}

function RulesNote({ rules }: { rules: number }): VNode | null {
  return rules === NEWEST_RULESET.rules.id ? null : <p>It is played {OLD_RULES}.</p>;
}

export function OpeningPage({ back }: Props): VNode {
  return (
    <Dialog title="A link!">
      <p role="status">Opening...</p>
      <Button primary label="Cancel" onPress={back} />
    </Dialog>
  );
}

export function LinkPage({ run, back }: Props & { run: LinkedRun }): VNode {
  const [name, figure] = isTimed(run)
    ? ['Time to beat', raceTime(run.recording.ticks)]
    : ['Score', run.score];
  return (
    <Dialog title="A challenge!" kind="page">
      <Body label="The run">
        <h2>{courseName(run.recording)}</h2>
        <p class="final-score" role="img" aria-label={`${name} ${figure}`}>
          {figure}
        </p>
        <Table rows={rowsOf(run)} />
        <RulesNote rules={run.recording.rules} />
        <p class="muted">
          Worked out on this device from the run's presses, so the run is possible. Your own records
          stay as they are.
        </p>
      </Body>
      <div class="row">
        <Button primary label="Race" icon="play" onPress={run.race} />
        <Button label="Watch" onPress={run.watch} />
        <Button label="Back" onPress={back} />
      </div>
    </Dialog>
  );
}

export function LevelPage({
  title,
  rules,
  review,
  run,
  play,
  roam,
  edit,
  back,
}: LevelProps): VNode {
  return (
    <Dialog title="A level!" kind="page guest">
      <Body label="The level">
        <h2 class="strangers">
          <bdi>{title}</bdi>
        </h2>
        <p class="verdict-card" role="status">
          <VerdictText {...verdictWords(review)} />
        </p>
        {run && (
          <Table rows={[[courseName(run.recording), `${run.score} points`], ...rowsOf(run)]} />
        )}
        <RulesNote rules={rules} />
        <p class="muted">Worked out on this device, not taken from the link.</p>
      </Body>
      <div class="row">
        {run && <Button primary label="Race" icon="play" onPress={run.race} />}
        <Button primary={!run} label="Play" icon={run ? undefined : 'play'} onPress={play} />
        {run && <Button label="Watch" onPress={run.watch} />}
        {roam && <Button label="Roam" onPress={roam} />}
        <Button label="Keep and edit" onPress={edit} />
        <Button label="Back" onPress={back} />
      </div>
    </Dialog>
  );
}

export function BadLinkPage({ message, back }: Props & { message: string }): VNode {
  return (
    <Dialog title="Tangled link">
      <p role="alert">{message}</p>
      <Button primary label="Back" onPress={back} />
    </Dialog>
  );
}
