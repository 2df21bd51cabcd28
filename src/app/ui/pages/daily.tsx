// Today's course, and the days played before. A day that was missed simply is not there.

import type { VNode } from 'preact';
import { DAILY_TARGET } from '../../../core/courses/daily';
import type { DayRecord } from '../../../core/progress/save';
import { dateOf, raceTime } from '../../extras/words';
import { Button, Dialog } from '../kit';
import { Body, marked, Table, type PageProps } from './parts';

function resultOf({ ticks, score, assists }: DayRecord): string {
  return marked(ticks === null ? `${score} points` : raceTime(ticks), assists);
}

export function DailyPage({ page: { save, today, actions }, back }: PageProps<'daily'>): VNode {
  const record = save.days[today];
  const history = Object.entries(save.days)
    .filter(([day]) => Number(day) !== today)
    .sort(([a], [b]) => Number(b) - Number(a))
    .map(([day, result]) => [dateOf(Number(day)), resultOf(result)] as const);
  return (
    <Dialog title="Daily" kind="page">
      <Body label="Today and earlier days">
        <h2>{dateOf(today)} UTC</h2>
        <p>
          Everyone gets the same course today. Reach <b>{DAILY_TARGET}</b> points as fast as you
          can: near misses get you there sooner.
        </p>
        <Table rows={[['Your best today', record ? resultOf(record) : 'Not run yet']]} />
        {history.length > 0 && <h2>Earlier days</h2>}
        {history.length > 0 && <Table rows={history} />}
      </Body>
      <div class="row">
        <Button primary label="Run" icon="play" onPress={() => actions.runDaily()} />
        <Button label="Back" onPress={back} />
      </div>
    </Dialog>
  );
}
