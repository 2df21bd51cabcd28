// Whatever a run earns is told: as it happens, on the results, or after a quit.

import { setImmediate as settled } from 'node:timers/promises';
import { range } from '../../../src/core/physics/numbers';
import { MISSIONS } from '../../../src/core/progress/missions';
import { seconds } from '../../../src/core/rules/units';
import { NEWEST_RULESET } from '../../../src/core/rulesets/look-up';
import { stretchesUnder } from '../../support/endless';
import { fakeGame, network, onSeed, type Game } from '../fakes';
import { firstLines, runFrom } from '../modes/playing';

const FIRST_MISSION = { told: 'Done: Run 150 m', metres: 150 };
const LINE = stretchesUnder(NEWEST_RULESET, 1, 250).flatMap(({ presses }) => presses);

afterEach(() => (network.isDown = false));

async function running(): Promise<Game> {
  const game = fakeGame(onSeed(1, NEWEST_RULESET));
  await game.choose('Run');
  return game;
}

function runTo(game: Game, metres: number): void {
  const { state } = game.session.current.run;
  while (state.metres < metres && game.session.isPlaying) game.play(LINE, state.tick + 1);
}

const named = ({ display }: Game) => display.showDone.mock.calls.flatMap(([text]) => text ?? []);
const news = ({ display }: Game) => display.notifyInMenu.mock.calls.flat();

describe('a mission', () => {
  test('is named as it is done, once, and for a while', async () => {
    const game = await running();
    runTo(game, FIRST_MISSION.metres - 1);
    expect(named(game)).not.toContain(FIRST_MISSION.told);
    runTo(game, FIRST_MISSION.metres + 2);
    expect(game.display.showDone).toHaveBeenLastCalledWith(FIRST_MISSION.told);
    game.play(LINE, game.session.current.run.state.tick + seconds(4));
    expect(game.display.showDone).not.toHaveBeenLastCalledWith(FIRST_MISSION.told);

    game.runOut();
    const credited = MISSIONS.filter(({ id }) => game.save().missions.done.includes(id));
    expect(named(game).sort()).toEqual(credited.map(({ text }) => `Done: ${text}`).sort());
  });

  test('is named even if the part that does so comes half-way through the run', async () => {
    network.isDown = true;
    const game = await running();
    runTo(game, FIRST_MISSION.metres / 2);
    network.isDown = false;
    game.session.goOn();
    await settled();
    runTo(game, FIRST_MISSION.metres + 2);
    expect(named(game)).toContain(FIRST_MISSION.told);
  });
});

describe('the results', () => {
  test('show the nearest reward after a run that won nothing', async () => {
    const game = await running();
    game.runOut();
    expect(game.text()).toMatch(/Next: Velvet cushion .*0\/1 Mission: Run 150 m \(best: \d+\)/);
  });

  test('lead to what was won, which is new in the room just once', async () => {
    const game = await running();
    runTo(game, FIRST_MISSION.metres);
    game.runOut();
    expect(game.text()).toMatch(/Done: Run 150 m .*Won: Velvet cushion.* Next: /);
    expect(news(game)).toEqual([]);
    await game.choose('See');
    expect(game.text()).toContain('Velvet cushion. New! Won');
    await game.choose('Back');
    expect(game.screen()).toBe('over');
    await game.choose('See');
    expect(game.text()).toContain('Velvet cushion. Won');
  });

  test("tell of Roam opening and of a stage's new best, each when it happens", async () => {
    const game = await runFrom('Stages');
    game.play(firstLines.start);
    expect(game.text()).toContain('Roam is open');
    expect(game.text()).not.toContain('New best for this stage');
    await game.choose('Run again');
    game.play(firstLines.score);
    expect(game.text()).toContain('New best for this stage');
    expect(game.text()).not.toContain('Roam is open');
  });

  test('name medals as the way on once missions have nothing left to win', async () => {
    const game = await running();
    const done = MISSIONS.map(({ id }) => id);
    const record = { medals: ['finish' as const], score: 0, keepsake: false };
    const { assists } = game.session.current.recording();
    const stages = range(1, 4).map((n) => [n, { ...record, assists }]);
    game.session.profile.update((save) => ({
      ...save,
      missions: { done, progress: {} },
      stages: Object.fromEntries(stages),
    }));
    game.runOut();
    expect(game.text()).toMatch(/Next: Silver tabby look .*4\/5 Win 5 medals/);
  });
});

describe('a run that is given up', () => {
  test.each(['Quit', 'Restart'])('by %s tells what it earned in the next menu', async (way) => {
    const game = await running();
    const done = MISSIONS.slice(-2).map(({ id }) => id);
    game.session.profile.update((save) => ({ ...save, missions: { done, progress: {} } }));
    runTo(game, FIRST_MISSION.metres);
    game.session.pause();
    await game.choose(way);
    expect(news(game)).toEqual([
      expect.stringMatching(/Run 150 m\..* New at home: .*Ginger tabby/),
    ]);
    expect(game.save().unseen).toContain('ginger');
  });

  test('says nothing if it earned nothing, and tells of a new best', async () => {
    const game = await running();
    for (const metres of [10, 60]) {
      expect(news(game)).toEqual([]);
      runTo(game, metres);
      game.session.pause();
      await game.choose('Restart');
    }
    expect(news(game)).toEqual([expect.stringMatching(/^New best: \d+ points, 60 m\.$/)]);
  });
});
