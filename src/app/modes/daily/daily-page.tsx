// Today's course, and the days played before. A day that was missed simply is not there.

import type { VNode } from 'preact';
import type { DayRecord } from '../../../core/progress/save';
import { NEWEST_RULESET } from '../../../core/rulesets/look-up';
import type { Game } from '../../play/mode';
import { dateOf, marked, raceTime } from '../../ui/format';
import { Button, Dialog } from '../../ui/kit';
import { Body, Table } from '../../ui/page-parts';
import { dailyMode, todayOf } from './daily-mode';

export function open(game: Game): void {
  let shownDay = todayOf(game);
  game.shell.open({
    name: 'daily',
    frame: () => shownDay === todayOf(game) || game.shell.redraw(),
    draw: () => <DailyPage game={game} today={(shownDay = todayOf(game))} />,
  });
}

function resultOf({ ticks, score, assists }: DayRecord): string {
  return marked(ticks === null ? `${score} points` : raceTime(ticks), assists);
}

function DailyPage({ game, today }: { game: Game; today: number }): VNode {
  const { save } = game.profile;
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
          Everyone gets the same course today. Reach <b>{NEWEST_RULESET.daily.target}</b> points as
          fast as you can: near misses get you there sooner.
        </p>
        <Table rows={[['Your best today', record ? resultOf(record) : 'Not run yet']]} />
        {history.length > 0 && <h2>Earlier days</h2>}
        {history.length > 0 && <Table rows={history} />}
      </Body>
      <div class="row">
        <Button
          primary
          label="Run"
          icon="play"
          onPress={() => game.start(dailyMode(todayOf(game)))}
        />
        <Button label="Back" onPress={game.shell.back} />
      </div>
    </Dialog>
  );
}
