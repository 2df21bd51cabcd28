// Where a rival is shown, and when it is overtaken. Both cats run one line, and the gap is set here.

import type { Outputs } from '../../../src/app/play/feedback';
import { LEAD, Race } from '../../../src/app/play/race';
import { InputPlayer } from '../../../src/core/replay/recording';
import { beginRun, replay } from '../../../src/core/replay/replay';
import { px, seconds } from '../../../src/core/rules/units';
import { endless, recordingOf } from '../../core/replay/recordings';
import { pressesFor } from '../../support/endless';

const line = recordingOf({ course: endless(1), presses: pressesFor(1, 500), ticks: seconds(40) });

function startRace(recording = line, run = beginRun(line)) {
  const sound = { play: jest.fn() };
  const outputs = { sound, scene: { celebrate: jest.fn() }, vibrate: jest.fn() };
  const race = new Race(
    { run: beginRun(recording), recording },
    run,
    outputs as unknown as Outputs,
  );
  const inputs = new InputPlayer(line);
  const shown: number[] = [];
  let given = 0;
  /** Runs for a while with the rival so many points in front. */
  function hold(gap: number, ticks: number) {
    run.state.tally!.score += given - gap;
    given = gap;
    for (let tick = 0; tick < ticks; tick++) {
      run.step(inputs.inputAt(run.state.tick));
      race.step();
      shown.push(run.state.hero.x + race.place.ahead);
    }
    return race.state.tick - run.state.tick;
  }
  return { race, run, hold, shown, heard: () => sound.play.mock.calls.flat(), outputs };
}

test('the rival is at a later or earlier tick of its own run by the gap, up to a cap', () => {
  const { race, hold, shown } = startRace();
  const leads = [0, 100, 900, 1e6, -100, -1e6].map((gap) => hold(gap, seconds(6)));
  expect(leads.map(Math.sign)).toEqual([1, 1, 1, 1, -1, -1]);
  expect(leads.slice(0, 4)).toEqual([...new Set(leads.slice(0, 4))].sort((a, b) => a - b));
  for (const capped of [leads[3]!, -leads[5]!])
    expect(Math.abs(capped - LEAD.most)).toBeLessThan(2);
  expect(race.state.hero).toEqual(replay({ ...line, ticks: race.state.tick }).state.hero);

  const steps = shown.slice(1).map((x, tick) => x - shown[tick]!);
  expect(Math.min(...steps)).toBeGreaterThan(0);
  expect(Math.max(...steps)).toBeLessThan(px(7));
});

test('the rival waits at the start, a nose in front', () => {
  const { race, run } = startRace();
  expect(race.state).toEqual(run.state);
  expect(race.place.ahead).toBeGreaterThan(px(18));
});

test('a level rival keeps clear of the cat, and a lead that flickers is no event', () => {
  const { race, hold, heard } = startRace();
  hold(0, seconds(2));
  for (let round = 0; round < 10; round++) {
    hold(-100, 15);
    hold(-10, 60);
    expect(race.place.ahead).toBeGreaterThan(px(18));
  }
  expect(heard()).toEqual([]);
});

test('each change of lead is told once, as the cats cross', () => {
  const { race, hold, heard, outputs } = startRace();
  hold(50, seconds(2));
  while (race.isAhead) hold(-50, 1);
  expect(Math.abs(race.place.ahead)).toBeLessThan(px(4));
  hold(-50, seconds(4));
  hold(50, seconds(4));
  expect(heard()).toEqual(['overtake', 'overtaken']);
  expect(outputs.scene.celebrate).toHaveBeenCalledTimes(1);
});

test('a rival that trails on points is soon behind again after the player has lost ground', () => {
  const late = 90;
  const run = replay({ ...line, ticks: seconds(2) });
  const { race, hold } = startRace(line, run);
  hold(-2000, seconds(4));
  // As after a fall: the rival has had more ticks of running.
  run.state.tick += late;
  for (let tick = 0; tick < seconds(2.5); tick++) {
    run.step(new InputPlayer(line).inputAt(run.state.tick - late));
    race.step();
  }
  expect([run.state.hits, race.isAhead, race.place.ahead < -px(20)]).toEqual([0, false, true]);
});

test('a rival whose run is over keeps its score, and is overtaken on passing it', () => {
  const short = { ...line, ticks: seconds(3) };
  const { race, run, hold, heard } = startRace(short);
  hold(0, seconds(12));
  expect([race.isRunning, heard()]).toEqual([false, ['overtake']]);
  expect(race.gap).toBe(replay(short).state.score - run.state.score);
});

test('a resumed run takes up the race as it stands', () => {
  const run = replay({ ...line, ticks: seconds(30) });
  run.state.tally!.score += 400;
  const { race, heard } = startRace(line, run);
  race.step();
  expect([race.gap, race.isAhead, race.place.ahead < 0, heard()]).toEqual([-400, false, true, []]);
});
