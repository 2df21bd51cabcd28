// The daily through the real session and page, on a clock that is moved.

import { setImmediate as settled } from 'node:timers/promises';
import { fakeGame, type Game } from '../fakes';
import { minutesLeftToday } from '../../../src/app/host/local-day';
import { dailyCourse, dailyLine, dailySeed, dayAt } from '../../../src/core/courses/daily';
import { dailyNight, medalsFor } from '../../../src/core/courses/daily-night';
import { provenLine } from '../../../src/core/courses/endless/endless-course';
import { NEW_SAVE } from '../../../src/core/progress/save';
import { exportSave, importSave } from '../../../src/core/progress/save-file';
import { scoresUnder } from '../../../src/core/progress/scores';
import { streakOf } from '../../../src/core/progress/streak';
import { NO_ASSISTS } from '../../../src/core/replay/assists';
import { DAILY_MEDALS } from '../../../src/core/rulesets/daily-plan';
import { Run } from '../../../src/core/sim/run';
import { courseOf, NEWEST, runFrom, TODAY, todaysLine } from './playing';

const { id: RULES } = NEWEST.ruleset.rules;
const march = (date: number) => TODAY + date - 1;

/** @param time Such as '02T23:30+09', in March 2027. */
function setClock({ clock }: Game, time: string) {
  clock.now = Date.parse(`2027-03-${time}:00`);
  clock.hoursEast = Number(time.slice(-3));
}

async function openAt(game: Game, time: string) {
  game.session.goHome();
  setClock(game, time);
  await game.choose('Daily');
}

async function runIdly(game: Game) {
  await game.choose('Run');
  game.runOut();
  await settled();
}

const windowsOf = (game: Game) =>
  game.buttons().filter((label) => /^[1-8] March/.test(label) && !label.includes('not open'));

async function reopened(game: Game, time: string) {
  const next = fakeGame(undefined, game.storage);
  setClock(next, time);
  await settled();
  return next;
}

test('a week with a missed day and two changes of time zone leaves calendar and streak right', async () => {
  const game = fakeGame();
  async function playAt(time: string, date: number, streak: number) {
    await openAt(game, time);
    await runIdly(game);
    expect(courseOf(game)).toEqual({ kind: 'daily', day: march(date) });
    expect(streakOf(game.save(), march(date)).current).toBe(streak);
  }

  // In New York. By UTC, these two are on one day.
  await playAt('01T23:30-05', 1, 1);
  await playAt('02T00:10-05', 2, 2);
  await playAt('03T20:00-05', 3, 3);
  expect(game.text()).toContain('3 days in a row!');
  await openAt(game, '04T09:15-05');
  expect(game.text()).toMatch(/14 h 45 min left 3 days in a row/);

  // The 4th is missed, and running it late mends nothing.
  await openAt(game, '05T08:00-05');
  expect(game.text()).toContain('Run it today to start a streak');
  await game.choose('4 March, not run');
  expect(game.text()).toMatch(/Daily #428.*4 March: too late for the streak/);
  await runIdly(game);
  expect(game.text()).toMatch(/Daily #428: .* \(late\)/);
  await playAt('05T08:05-05', 5, 1);

  // To Tokyo, and back over the date line to a day that has been played.
  await playAt('06T23:00+09', 6, 2);
  await playAt('07T08:00+09', 7, 3);
  await openAt(game, '06T20:00-10');
  expect(game.text()).toMatch(/Daily #430.*Your best.* 4 h 0 min left 3 days in a row/);
  await playAt('07T10:00-10', 7, 3);
  await playAt('08T10:00-10', 8, 4);

  const later = await reopened(game, '08T11:00-10');
  await later.choose('Daily');
  const onTime = (date: number) => `${date} March, run on the day, no medal`;
  expect(windowsOf(later)).toEqual([
    ...[1, 2, 3].map(onTime),
    '4 March, no medal, late',
    ...[5, 6, 7].map(onTime),
    '8 March, today, run on the day, no medal',
  ]);
  const imported = importSave(NEW_SAVE, exportSave(later.save()));
  expect(scoresUnder(imported, RULES)).toEqual(scoresUnder(later.save(), RULES));
  expect(streakOf(imported, march(8))).toEqual({ longest: 4, current: 4 });
});

test('medals are called as they are reached, and a worse run takes none away', async () => {
  const game = await runFrom('Daily');
  const { score } = game.play(todaysLine());
  await settled();
  const won = DAILY_MEDALS.slice(0, medalsFor(dailyNight(TODAY, NEWEST.ruleset)!, score));
  const called = game.display.announce.mock.calls.map(([words]) => words.toLowerCase());
  expect(won).toContain('bronze');
  expect(DAILY_MEDALS.filter((medal) => called.includes(`${medal}!`))).toEqual(won);
  expect(game.text()).toMatch(/Bronze, \d+ points: just won.*Diamond, \d+ points: to win/);

  await runIdly(game);
  expect(game.text()).toMatch(/Bronze, \d+ points: won/);
  await game.choose('Calendar');
  expect(game.text()).toContain(`Your best: ${score}`);
  expect(windowsOf(game)).toEqual([`1 March, today, run on the day, ${won.pop()}`]);
});

test('a run begun before midnight counts for its day, and leads on to the next', async () => {
  const game = fakeGame();
  await openAt(game, '01T23:59+01');
  await game.choose('Run');
  setClock(game, '02T00:01+01');
  game.runOut();
  await settled();
  await game.choose("Today's daily");
  expect(windowsOf(game)).toEqual(['1 March, run on the day, no medal', '2 March, today, not run']);
});

test.each([
  ['1 March, today', 'days'],
  ['28 February', 'lateDays'],
] as const)('a run of %s that is resumed days later is filed under %s', async (date, table) => {
  const game = fakeGame();
  await game.choose('Daily');
  if (table === 'lateDays') await game.choose('Earlier month');
  await game.choose(date);
  await game.choose('Run');
  game.frames(30);
  game.hide();
  const next = await reopened(game, '04T12:00+00');
  await next.choose('Quit');
  const { days, lateDays = {} } = scoresUnder(next.save(), RULES);
  const counts = { days: Object.keys(days).length, lateDays: Object.keys(lateDays).length };
  expect(counts).toEqual({ days: 0, lateDays: 0, [table]: 1 });
});

test('a race that was paused under rules 1 is won by time, and the day then holds both', async () => {
  const first = fakeGame();
  const course = { kind: 'daily', day: TODAY } as const;
  const run = { rules: 1, course, checkpoint: 0, presses: [], turns: null, ticks: 1, id: 1 };
  first.session.profile.update((save) => ({
    ...save,
    interrupted: { ...run, assists: NO_ASSISTS },
  }));
  const game = await reopened(first, '01T12:00+00');
  game.session.goOn();
  game.play(dailyLine(TODAY));
  await settled();
  const { tick } = new Run(dailyCourse(TODAY)).play(provenLine(dailySeed(TODAY)));
  const time = `${(tick / 60).toFixed(2)} s`;
  expect(game.text()).toContain(`Daily won!`);

  await runIdly(game);
  await game.choose('Calendar');
  expect(game.text()).toMatch(RegExp(`Your best: \\d+ Best under the old rules: ${time}`));
});

test('the open page moves on at midnight, and no day to come can be chosen', async () => {
  const game = fakeGame();
  await openAt(game, '01T23:59+00');
  await game.choose('2 March, not open');
  expect(game.text()).toMatch(/Daily #425.* 1 min left/);
  setClock(game, '02T00:00+00');
  game.display.show.mockClear();
  game.frames(1);
  expect(game.display.show).toHaveBeenCalled();
  await game.choose('Run');
  expect(courseOf(game)).toEqual({ kind: 'daily', day: dayAt(game.clock.now) });
});

test.each([
  ['forward at two', '2027-03-14T07:00Z', 300, 240, '2027-03-14T05:00Z', 23],
  ['back at two', '2027-11-07T06:00Z', 240, 300, '2027-11-07T04:00Z', 25],
  ['forward at midnight', '2027-09-05T04:00Z', 240, 180, '2027-09-05T03:00Z', 1],
  ['back at midnight', '2027-04-04T03:00Z', 180, 240, '2027-04-04T02:00Z', 2],
])('the time left allows for clocks that go %s', (_, change, before, after, now, hours) => {
  const host = {
    now: () => Date.parse(now),
    timeZoneOffset: (time: number) => (time < Date.parse(change) ? before : after),
  };
  expect(minutesLeftToday({ host })).toBe(60 * hours);
});
