// Today's course, and the days played before. A day that was missed simply is not there.

import type { VNode } from 'preact';
import type { DayRecord, Scores } from '../../../core/progress/save';
import { olderScores, scoresUnder } from '../../../core/progress/scores';
import { NEWEST_RULESET } from '../../../core/rulesets/look-up';
import type { Game } from '../../play/mode';
import { dateOf, marked, raceTime } from '../../ui/format';
import { Button, Dialog } from '../../ui/kit';
import { Body, OLD_RULES, Table } from '../../ui/page-parts';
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

/** The latest first. */
function rowsOf({ days }: Scores, except?: number): (readonly [string, string])[] {
  return Object.entries(days)
    .filter(([day]) => Number(day) !== except)
    .sort(([a], [b]) => Number(b) - Number(a))
    .map(([day, result]) => [dateOf(Number(day)), resultOf(result)]);
}

function DailyPage({ game, today }: { game: Game; today: number }): VNode {
  const { save } = game.profile;
  const { id } = NEWEST_RULESET.rules;
  const scores = scoresUnder(save, id);
  const record = scores.days[today];
  const history = rowsOf(scores, today);
  const old = olderScores(save, id).flatMap((older) => rowsOf(older));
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
        {old.length > 0 && <h2>Days {OLD_RULES}</h2>}
        {old.length > 0 && <Table rows={old} />}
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
