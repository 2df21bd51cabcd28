// Stages, dailies, ghosts and practice, through the real session and pages.

import { setImmediate as settled } from 'node:timers/promises';
import { SAVE_KEY } from '../../../src/app/profile/save-store';
import { STAGE_COUNT, stageOf } from '../../../src/core/courses/campaign';
import { provenLine } from '../../../src/core/courses/endless/endless-course';
import { range } from '../../../src/core/physics/numbers';
import { missionsUnder } from '../../../src/core/progress/mission-lists';
import { NEW_SAVE, writeSave, type Save } from '../../../src/core/progress/save';
import { NO_ASSISTS } from '../../../src/core/replay/assists';
import { InputPlayer } from '../../../src/core/replay/recording';
import { seconds } from '../../../src/core/rules/units';
import { NEWEST_RULESET, rulesetOf } from '../../../src/core/rulesets/look-up';
import { Jump } from '../../../src/core/sim/input';
import { fakeGame, FakeStorage, onSeed, type Game } from '../fakes';
import { afterShortRun, courseOf, firstLines, NEWEST, runFrom, TODAY } from './playing';

function diePastCheckpoint(game: Game) {
  const { state } = game.session.current.run;
  while (!state.checkpoint) game.play(firstLines.start, state.tick + 1);
  expect(game.play([]).outcome).toBe('dead');
  return state.checkpoint;
}

describe('the campaign', () => {
  test('a stage is locked until the one before is finished, and Roam until it is itself', async () => {
    const game = fakeGame();
    await game.choose('Stages');
    expect(game.buttons()).toContain('Run');
    expect(game.buttons()).not.toContain('Roam');
    await game.choose('Stage 2:');
    expect(game.buttons()).not.toContain('Run');
  });

  test('medals are won, kept and shown, and one touch goes on to the next stage', async () => {
    const game = await runFrom('Stages');
    game.play(firstLines.start);
    expect(game.text()).toMatch(/Finish: just won .* fish: not won/);

    await game.choose('Run again');
    game.play(firstLines.fish);
    const { race, run } = game.session.current;
    expect(game.scene.showGhost).toHaveBeenLastCalledWith(race, run);
    expect(game.text()).toMatch(/Finish: won .* fish: just won/);

    game.session.jumpDown(1);
    expect(courseOf(game)).toEqual({ kind: 'stage', number: 2 });
    expect(game.save().best).toBeNull();
  });

  test('after a death, one touch goes on from the checkpoint, and Restart from the start', async () => {
    const game = await runFrom('Stages');
    const { x } = diePastCheckpoint(game);
    game.session.jumpDown(1);
    expect(game.session.current.run.state).toMatchObject({ tick: 0, hearts: 3, hero: { x } });
    game.session.pause();
    await game.choose('Restart');
    expect(game.session.current.run.state.hero.x).toBe(stageOf(1).level.areas[0].start.x);
  });

  test('the checkpoint is still offered after any amount of practice', async () => {
    const game = await runFrom('Stages');
    const { x } = diePastCheckpoint(game);
    for (let tries = 0; tries < 2; tries++) {
      await game.choose('Practise');
      game.runOut();
    }
    await game.choose('Checkpoint');
    expect(game.session.current).toMatchObject({ isOwn: true, run: { state: { hero: { x } } } });
  });

  test('a keepsake found in Roam is kept, even if the run is then given up', async () => {
    const game = await runFrom('Stages');
    const { session } = game;
    game.play(firstLines.start);
    await game.choose('Stages');
    await game.choose('Stage 1:');
    await game.choose('Roam');
    const inputs = new InputPlayer(firstLines.keepsake);
    for (const tick of range(0, firstLines.keepsake.ticks - 1)) {
      if (session.current.run.state.tally!.keepsakes > 0) break;
      const { jump, steer } = inputs.inputAt(tick);
      session.steer(2, steer);
      if (jump === Jump.Pressed) session.jumpDown(1);
      if (jump === Jump.Released) session.jumpUp(1);
      game.frames(1);
    }
    session.pause();
    await game.choose('Quit');
    expect(game.save().stages[1]!.keepsake).toBe(true);
  });

  function runPath(game: Game, first: number, last: number) {
    for (const number of range(first, last)) {
      expect(courseOf(game)).toEqual({ kind: 'stage', number });
      expect(game.play(stageOf(number).proof).outcome).toBe('finished');
      game.session.jumpDown(1);
    }
    return settled();
  }

  test('the first path leads to the ending, which stays on the map without the second', async () => {
    const game = await runFrom('Stages');
    await runPath(game, 1, 20);
    expect(game.screen()).toBe('ending');
    expect(Object.keys(game.save().stages)).toHaveLength(20);
    game.session.escape();
    expect(game.screen()).toBe('title');
    await game.choose('Stages');
    expect(game.buttons()).toContain('See the ending');
  });

  test('the second path opens after stage 5, and leads home too', async () => {
    const game = await runFrom('Stages');
    const look = async (stage: string) => {
      game.session.pause();
      await game.choose('Quit');
      await game.choose('Stages');
      await game.choose(stage);
    };
    await runPath(game, 1, 4);
    await look('Stage 21:');
    expect(game.text()).toContain('Finish stage 5 to open it.');
    await game.choose('Stage 5:');
    await game.choose('Run');
    await runPath(game, 5, 5);
    await look('Stage 21:');
    expect(game.buttons().join()).toMatch(/Stage 22: [^:]*locked/);
    await game.choose('Run');
    await runPath(game, 21, STAGE_COUNT);
    expect(game.screen()).toBe('ending');
  });
});

test('on a course run before, the best run goes alongside, tick for tick', async () => {
  const { game, end } = await afterShortRun();
  await game.choose('Run again');
  game.play(provenLine(1), end.tick + seconds(1));
  expect(game.session.current.setup.ghost!.run.state).toEqual(end);
});

test.each([[['Same course']], [['Practise', 'Restart']]])(
  'after %j, Run again is a new course',
  async (labels) => {
    let seed = 0;
    const { game } = await afterShortRun(fakeGame(() => onSeed(++seed)()));
    for (const label of labels) {
      await game.choose(label);
      expect(courseOf(game)).toMatchObject({ seed: 1 });
      game.runOut();
    }
    await game.choose('Run again');
    expect(courseOf(game)).toMatchObject({ seed: 2 });
  },
);

describe('old scores', () => {
  const assists = NO_ASSISTS;
  const OLD: Save = {
    ...NEW_SAVE,
    best: { score: 99_000, metres: 9000, assists },
    stages: { 1: { medals: ['fish'], score: 88_000, assists, keepsake: false } },
    days: { [TODAY]: { ticks: 60, score: 3000, assists } },
  };

  function returning(rules = NEWEST_RULESET.rules.id) {
    const storage = new FakeStorage();
    storage.write(SAVE_KEY, writeSave(OLD));
    let seed = 0;
    return fakeGame(() => onSeed(++seed, rulesetOf(rules))(), storage);
  }

  test('are on the title only when it is about to play their rules', () => {
    expect(returning(1).text()).toContain('99000');
    expect(returning().text()).not.toContain('Best');
  });

  test.each([
    [['Journal', 'Figures'], /under the old rules.*99000.*9000 m/],
    [['Stages'], /fish: won.*Best 88000 under the old rules/],
    [['Daily'], /course for everyone.*under the old rules: 1\.00 s/],
  ])('are shown as such at %j', async (labels, words) => {
    const game = returning();
    for (const label of labels) await game.choose(label);
    expect(game.text()).toMatch(words);
  });

  test('stand in the way of no new best, and set no flag', async () => {
    const game = returning();
    await game.choose('Run');
    expect(game.scene.show).toHaveBeenLastCalledWith(expect.anything(), 0);
    const { metres } = game.play([]);
    await game.choose('Same course');
    expect(game.scene.show).toHaveBeenLastCalledWith(expect.anything(), metres);
    game.play(provenLine(1, NEWEST), seconds(30));
    game.runOut();
    expect(game.text()).toContain('New best!');
    expect(game.text()).not.toContain('99000');
    expect(game.save().best).toEqual(OLD.best);
  });
});

test('the Journal counts a mission that is no longer offered only if it was done', async () => {
  const game = fakeGame();
  await game.choose('Journal');
  await game.choose('Missions');
  const total = missionsUnder(NEWEST_RULESET).length;
  expect(game.text()).toContain(`0 of ${total} done`);
  expect(game.text()).not.toContain('Make 2 near misses');
  game.session.profile.update((save) => ({
    ...save,
    missions: { done: ['graze-2'], progress: {} },
  }));
  expect(game.text()).toMatch(new RegExp(`1 of ${total + 1} done.*Make 2 near misses in one run`));
});

describe('after a death', () => {
  test('the coach speaks and draws', async () => {
    const { game } = await afterShortRun();
    expect(game.text()).toMatch(/jump/i);
    expect(game.scene.showArcs).toHaveBeenCalledWith(
      expect.objectContaining({ better: expect.any(Array) }),
      expect.any(Function),
    );
  });

  test('the coach goes by the assists that were on at the death, and the results by all', async () => {
    const game = fakeGame();
    game.setSettings({ speedPercent: 50, autoHold: true });
    await game.choose('Run');
    game.frames(10);
    game.session.pause();
    game.setSettings({ speedPercent: 100, autoHold: false });
    await game.choose('Resume');
    game.runOut();
    expect(game.workers.coach.mock.lastCall![0].assists).toEqual({
      speedPercent: 100,
      autoHold: false,
    });
    expect(game.text()).toContain('Assisted: 50% speed, no holding');
  });

  test('a retry does not wait for the coach, and its late answer is dropped', async () => {
    const { game } = await afterShortRun();
    game.session.runAgain();
    game.play([]);
    game.scene.showArcs.mockClear();
    game.cancelCoach.mockClear();
    game.session.jumpDown(1);
    expect(game.screen()).toBe('play');
    await settled();
    expect(game.cancelCoach).toHaveBeenCalled();
    expect(game.scene.showArcs).not.toHaveBeenCalled();
  });

  test('Practise goes back a few seconds, as often as wanted, and sets no records', async () => {
    const { game, end } = await afterShortRun();
    const before = game.save();
    await game.choose('Practise');
    const { x, vx } = game.session.current.run.state.hero;
    expect((end.hero.x - x) / vx).toBeGreaterThan(seconds(2));
    expect((end.hero.x - x) / vx).toBeLessThan(seconds(8));

    for (let tries = 0; tries < 3; tries++) {
      expect(game.session.current.run.state.hero.x).toBe(x);
      game.runOut();
      game.session.jumpDown(1);
    }
    game.session.pause();
    await game.choose('Quit');
    expect(game.save()).toEqual(before);
  });
});
