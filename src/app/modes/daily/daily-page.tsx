// The daily's page: the chosen day on a roof, over a house whose windows are the calendar.

import type { VNode } from 'preact';
import { dailyNight, numbered, type DailyNight } from '../../../core/courses/daily-night';
import { bestOfDay } from '../../../core/progress/records';
import type { DayRecord, Save } from '../../../core/progress/save';
import { olderScores, scoresUnder } from '../../../core/progress/scores';
import { daysOnTime, streakOf } from '../../../core/progress/streak';
import { NEWEST_RULESET } from '../../../core/rulesets/look-up';
import { minutesLeftToday, todayOf } from '../../host/local-day';
import type { Game } from '../../play/mode';
import { marked, raceTime } from '../../ui/format';
import { Button, Icon } from '../../ui/kit';
import { OLD_RULES } from '../../ui/page-parts';
import { Calendar } from './calendar';
import { dailyMode } from './daily-mode';
import { DailyArt, medalRow } from './medals';
import { TwistPicture } from './twist-picture';
import { TWISTS } from './twists';
import { dateOf, describeStreak, describeTimeLeft, nameOf } from './words';
import './daily.css';

const RULES = NEWEST_RULESET.rules.id;
const NOT_RUN = 'The same course for everyone';

export function open(game: Game): void {
  /** While it is absent, the page follows the date. */
  let pastDay: number | undefined;
  let shownTime = '';
  const time = (): string => `${todayOf(game)} ${minutesLeftToday(game)}`;
  function choose(day: number): void {
    pastDay = day < todayOf(game) ? day : undefined;
    game.shell.redraw();
  }
  game.shell.open({
    name: 'daily',
    frame: () => shownTime === time() || game.shell.redraw(),
    draw() {
      shownTime = time();
      const day = Math.min(pastDay ?? Infinity, todayOf(game));
      return <DailyPage game={game} day={day} choose={choose} />;
    },
  });
}

function resultOf({ ticks, score, assists }: DayRecord): string {
  return marked(ticks === null ? score : raceTime(ticks), assists);
}

/** A line for each result that the day holds, or for none. */
function resultsOn(day: number, save: Save): string[] {
  const { days, lateDays } = scoresUnder(save, RULES);
  const [onTime, late] = [days[day], lateDays?.[day]];
  const older = olderScores(save, RULES).flatMap(({ days }) => days[day] ?? []);
  return [
    ...(onTime ? [`Your best: ${resultOf(onTime)}`] : late ? [] : [NOT_RUN]),
    ...(late ? [`Run late: ${resultOf(late)}`] : []),
    ...older.map((record) => `Best ${OLD_RULES}: ${resultOf(record)}`),
  ];
}

function Streak({ save, today }: { save: Save; today: number }): VNode {
  const { current, longest } = streakOf(save, today);
  return (
    <p class="row">
      <DailyArt name={current > 0 ? 'candle' : 'candle-out'} />
      {current > 0 ? describeStreak(current) : 'Run it today to start a streak'}
      {current > 0 && longest > current && <span class="muted">(best {longest})</span>}
    </p>
  );
}

function DailyPage(props: { game: Game; day: number; choose: (day: number) => void }): VNode {
  const { game, day, choose } = props;
  const { save } = game.profile;
  const today = todayOf(game);
  const isLate = day < today;
  const night = dailyNight(day, NEWEST_RULESET) as DailyNight;
  const results = resultsOn(day, save);
  const held = bestOfDay(scoresUnder(save, RULES), day)?.medals ?? 0;
  const earliest = Math.min(day - night.number + 1, today, ...daysOnTime(save).slice(0, 1));
  void game.outputs.scene.loadDistrict(night.district);
  return (
    <div class="screen veil daily-screen">
      <div class="daily" role="dialog" aria-label="Daily">
        <div class="bill" aria-live="polite">
          <header class="outlined">
            <TwistPicture night={night} />
            <h1 class="heading outlined">{numbered(night)}</h1>
            <p>{nameOf(night)}</p>
          </header>
          <p class="twist">
            <b>{night.twist.name}.</b> {TWISTS[night.twist.id].line}
          </p>
          {medalRow({ night, held })}
          {results.map((result) => (
            <p class="notes">{result}</p>
          ))}
        </div>
        <div class="standing">
          <p class="row muted">
            <Icon name="clock" />
            {isLate
              ? `${dateOf(day)}: too late for the streak`
              : describeTimeLeft(minutesLeftToday(game))}
          </p>
          <Streak save={save} today={today} />
        </div>
        <Calendar {...{ save, earliest, today, choose }} chosen={day} />
        <div class="row door">
          <Button
            primary
            label={isLate ? 'Run late' : 'Run'}
            icon="play"
            onPress={() => game.start(dailyMode(day, day < todayOf(game)))}
          />
          <Button label="Back" onPress={game.shell.back} />
        </div>
      </div>
    </div>
  );
}
