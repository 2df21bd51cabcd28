// Links to runs and levels, through the real session and pages.

import { setImmediate as settled } from 'node:timers/promises';
import { review } from '../../../src/app/workers/review';
import { startOfDay } from '../../../src/core/courses/daily';
import { NO_ASSISTS } from '../../../src/core/replay/assists';
import { writeLevelLink } from '../../../src/core/replay/shared';
import { rulesetOf } from '../../../src/core/rulesets/look-up';
import type { Press } from '../../../src/core/sim/presses';
import { pressesFor } from '../../support/endless';
import { COUNTDOWN_FRAMES, fakeGame, onSeed, type Game } from '../fakes';
import { afterShortRun, firstLines, runFrom, SHORT_RUN } from './playing';

const lastSent = ({ sharing }: Game): string => (sharing.send as jest.Mock).mock.lastCall[0];

/** Shares the run that has just ended, and opens its link on another device. */
async function received(sender: Game) {
  await sender.choose('Share');
  const link = lastSent(sender);
  const receiver = fakeGame(onSeed(2), undefined, link);
  await settled();
  return receiver;
}

async function race(receiver: Game, presses: Iterable<Press>) {
  await receiver.choose('Race');
  receiver.frames(COUNTDOWN_FRAMES - 3);
  return receiver.play(presses);
}

describe('a level', () => {
  const text = 'whisker level 1\nmap\n@..................f\n#####.....##########';

  test.each([1, 2])('from a link for rules %d is judged and played under them', async (rules) => {
    const link = writeLevelLink(text, '', { ruleset: rulesetOf(rules) });
    const game = fakeGame(undefined, undefined, link);
    await settled();
    expect(game.workers.review.mock.lastCall![0]).toMatchObject({ rules });
    expect(game.text().includes('under the old rules')).toBe(rules === 1);
    await game.choose('Play');
    expect(game.session.current.run.course.rules.id).toBe(rules);
  });

  test("keeps its maker's run while that finishes under its own rules", () => {
    const finishes = (rules: number, presses: Press[]) => {
      const run = { rules, presses, ticks: 0, assists: NO_ASSISTS };
      return review({ text, run }, () => undefined).runTicks !== null;
    };
    expect(
      finishes(1, [
        [33, 55],
        [62, 80],
      ]),
    ).toBe(true);
    // Only rules 2 catch the cat that does not jump.
    expect([1, 2, 99].map((rules) => finishes(rules, []))).toEqual([false, true, false]);
  });
});

describe('sharing', () => {
  test('without a share sheet, one press copies the message and says so', async () => {
    const { game, end } = await afterShortRun();
    Object.assign(game.sharing, { send: null, copy: jest.fn().mockResolvedValue(true) });
    await game.choose('Share');
    expect(game.sharing.copy.mock.calls).toEqual([
      [expect.stringContaining(`I scored ${end.score}`)],
    ]);
    expect(game.text()).toContain('Copied.');
  });

  test('a named run is raced after one touch, and answered with who won and by how much', async () => {
    const { game: sender, end } = await afterShortRun();
    sender.session.profile.update((save) => ({ ...save, name: 'Mia' }));
    const receiver = await received(sender);
    expect(receiver.text()).toContain('Race Mia!');
    receiver.session.jumpDown(1);
    receiver.session.jumpUp(1);
    await settled();
    receiver.frames(COUNTDOWN_FRAMES - 3);
    const { score } = receiver.play(pressesFor(1, 300));
    const margin = `by ${(score - end.score).toLocaleString('en')} points`;
    expect(receiver.scene.showGhost.mock.lastCall![0]).toMatchObject({ name: 'Mia' });
    expect(receiver.text()).toContain(`You win! ${margin} You ${score} Mia ${end.score} `);
    await receiver.choose('Send back');
    expect(lastSent(receiver)).toContain(`Beat Mia ${margin}`);
  });

  test("a race leads on to the daily only while it is today's", async () => {
    const sender = await runFrom('Daily');
    sender.runOut();
    const receiver = await received(sender);
    await race(receiver, []);
    receiver.clock.now += startOfDay(1);
    expect(receiver.buttons()).not.toContain("Today's daily");
    receiver.clock.now -= startOfDay(1);
    await receiver.choose("Today's daily");
    expect(receiver.screen()).toBe('daily');
  });

  test("one's own best is raced in the same way", async () => {
    const { game, end } = await afterShortRun();
    await game.choose('Same course');
    const { score } = game.play([]);
    expect(game.scene.showGhost.mock.lastCall![0]).toMatchObject({ name: 'Your best' });
    expect(game.text()).toContain(`Your best run won by ${end.score - score} points`);
  });
});

describe('a link', () => {
  test('shows the score worked out again, and watching it ends the same way', async () => {
    const { game: sender, end } = await afterShortRun();
    const receiver = await received(sender);
    expect(receiver.text()).toContain(`Score to beat ${end.score} `);
    expect(receiver.text()).not.toMatch(/seed|http|run=/i);
    await receiver.choose('Details');
    expect(receiver.text()).toMatch(new RegExp(` ${end.metres} m .* Game over Seed 1 `));
    await receiver.choose('Back');
    await receiver.choose('Watch');
    receiver.runOut();
    expect(receiver.session.current.run.state).toEqual(end);
    await sender.choose('Back');
    expect(sender.screen()).toBe('over');
  });

  test('can be raced and beaten without a thing being stored, and then watched', async () => {
    const receiver = await received((await afterShortRun()).game);
    await race(receiver, pressesFor(1, 300));
    expect(receiver.text()).toContain('You win!');
    await receiver.choose('Back');
    await receiver.choose('Watch');
    expect(receiver.session.current.isAutomatic).toBe(true);
    expect(receiver.storage.items.size).toBe(0);
  });

  test.each([
    ["It's a tie!", SHORT_RUN],
    ['They win', []],
  ])('a race that is not won says "%s"', async (words, presses) => {
    const receiver = await received((await afterShortRun()).game);
    await race(receiver, presses);
    expect(receiver.text()).toContain(words);
  });

  test('a finish beats a death with more points', async () => {
    const sender = await runFrom('Stages');
    const theirs = sender.play(firstLines.start);
    const receiver = await received(sender);
    const ours = await race(
      receiver,
      firstLines.score.filter(([down]) => down < theirs.tick * 0.75),
    );
    expect([ours.outcome, ours.score > theirs.score]).toEqual(['dead', true]);
    expect(receiver.text()).toMatch(/They win by finishing Rival \d+ You/);
  });

  test.each([
    [100, 70, /^(?!.*Assisted)/],
    [60, 100, /Assisted: 60% speed/],
  ])("watched, it has the sender's %d%% speed, not the viewer's %d%%", async (sent, own, words) => {
    const sender = fakeGame();
    sender.setSettings({ speedPercent: sent });
    await sender.choose('Run');
    sender.runOut();
    const receiver = await received(sender);
    receiver.setSettings({ speedPercent: own });
    await receiver.choose('Watch');
    receiver.runOut();
    expect(receiver.text()).toMatch(words);
  });

  test('to a daily gives its number, its twist and the score to beat', async () => {
    const sender = await runFrom('Daily');
    const end = sender.play([]);
    expect((await received(sender)).text()).toMatch(RegExp(`Daily #425: .*to beat ${end.score}`));
  });

  test('that is damaged is explained, and leaves a paused run as it was', async () => {
    const game = fakeGame();
    await game.choose('Run');
    game.frames(30);
    game.session.openLink('#run=abc');
    await settled();
    expect([game.screen(), game.text()]).toEqual([
      'bad-link',
      expect.stringContaining('This link'),
    ]);
    await game.choose('Back');
    expect([game.screen(), game.session.current.run.state.tick]).toEqual(['pause', 30]);
  });
});
