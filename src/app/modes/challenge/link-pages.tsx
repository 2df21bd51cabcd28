// The pages for a link: one that is opening, holds a level or would not open.

import type { VNode } from 'preact';
import { TICKS_PER_SECOND } from '../../../core/rules/units';
import { NEWEST_RULESET } from '../../../core/rulesets/look-up';
import { describeAssists, formatMetres, formatTime } from '../../ui/format';
import { Button, Dialog } from '../../ui/kit';
import { Body, OLD_RULES, Table } from '../../ui/page-parts';
import { VerdictText } from '../../ui/verdict';
import { verdictWords } from '../../ui/verdict-words';
import type { ToldRun } from '../../workers/open-link';
import type { Review } from '../../workers/review';
import { whoseRun } from './challenge-modes';

const OUTCOMES = { finished: 'Finished', dead: 'Game over', running: 'Stopped early' };

export interface LinkedRun extends ToldRun {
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

export function rowsOf(run: LinkedRun): [string, string][] {
  const { metres, score, outcome, recording } = run;
  const assists = describeAssists(recording.assists);
  const from = recording.checkpoint > 0 ? `, from checkpoint ${recording.checkpoint}` : '';
  return [
    [whoseRun(run) + from, `${score} points`],
    ['Distance', formatMetres(metres)],
    ['Time', formatTime(recording.ticks / TICKS_PER_SECOND)],
    ['Ending', OUTCOMES[outcome]],
    ...(assists ? [['Assisted', assists] as [string, string]] : []),
  ];
}

export function RulesNote({ rules }: { rules: number }): VNode | null {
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
        {run && <Table rows={rowsOf(run)} />}
        <RulesNote rules={rules} />
        <p class="muted">Your own device checked whether it can be finished.</p>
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
