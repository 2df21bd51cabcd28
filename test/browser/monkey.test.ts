// Thousands of seeded, random steps must give no error, no dead end and no lost progress.
// support/monkey.js takes the quick ones in the page; those that need the browser are taken here.

import { join } from 'node:path';
import { readSave, type Save } from '../../src/core/progress/save';
import { scoredRules, scoresUnder } from '../../src/core/progress/scores';
import { writeLink } from '../../src/core/replay/link';
import { played } from '../core/replay/recordings';
import { sweep } from '../support/sweep';
import type { Phone } from './support/phone';
import { useGames } from './support/playing';
import { saveWith, stored, UNASSISTED } from './support/saves';

const open = useGames();
// Only there to end a hang: each monkey is many tests' worth of steps.
jest.setTimeout(400_000);

const SEEDS = (process.env.MONKEY_SEEDS ?? '1,2').split(',').map(Number);
/** The sample has a round for each of the browser's moves. */
const OUTINGS = {
  sample: { seeds: SEEDS.slice(0, 1), rounds: 4, stepsARound: 50 },
  full: { seeds: SEEDS, rounds: 8, stepsARound: 130 },
};
const STEPS_TO_REPORT = 30;
const NOW = Date.parse('2027-03-01T12:00:00Z');
const LINK = writeLink(played({}), '');
const LINKS = [LINK, LINK.slice(0, -3)];
/** So that a second stage and Roam are open. */
const FIRST_STAGE = { medals: ['finish'], score: 1, assists: UNASSISTED, keepsake: false } as const;

interface Step {
  screen: string;
  move: string;
  detail?: string;
}

/** Everything earned, as numbers that may only rise. */
function recordsIn(text: string | null): Record<string, number> {
  const save = readSave(text ?? '');
  if (typeof save === 'string') throw new Error(`The save is ${save}: ${text}`);
  const { best, learned, stages, missions, figures }: Save = save;
  const scores = scoredRules(save).map((rules) => [rules, scoresUnder(save, rules)] as const);
  const held = (names: readonly string[], kind: string) =>
    names.map((name) => [`${kind} ${name}`, 1]);
  return Object.fromEntries([
    ['best score', best?.score ?? 0],
    ['best metres', best?.metres ?? 0],
    ...held(learned, 'lesson'),
    ...held(missions.done, 'mission'),
    ...Object.entries(figures),
    ...Object.entries(stages).flatMap(([number, { keepsake, medals }]) =>
      held(keepsake ? [...medals, 'keepsake'] : medals, `stage ${number}`),
    ),
    ...scores.flatMap(([rules, { stages, days }]) => [
      ...Object.entries(stages).map(([number, { score }]) => [
        `rules ${rules} stage ${number}`,
        score,
      ]),
      ...Object.entries(days).flatMap(([day, { score, ticks }]) => [
        [`rules ${rules} day ${day} score`, score],
        ...(ticks ? [[`rules ${rules} day ${day} pace`, 1 / ticks]] : []),
      ]),
    ]),
  ]);
}

/** Leaves the page and comes back. A run of the player's own must be waiting where it was. */
async function awayAndBack(phone: Phone, travel: () => Promise<unknown>): Promise<void> {
  const { screen, purpose, tick, score, course } = await phone.state();
  // A link that is still in the address would be opened in the run's place.
  const hasLink = () => phone.page.url().includes('#');
  const hadLink = hasLink();
  await travel();
  await phone.state();
  // A run is not kept before its first tick.
  const wasUnderWay =
    purpose === 'own' && tick > 0 && ['play', 'pause', 'countdown'].includes(screen);
  if (!wasUnderWay || hadLink || hasLink()) return;
  const resumed = await phone.waitForState((state) => state.screen !== 'title');
  expect(resumed).toMatchObject({ tick, score, course });
}

const BROWSER_MOVES: Record<string, (phone: Phone) => Promise<unknown>> = {
  reload: (phone) => awayAndBack(phone, () => phone.page.reload()),
  // Links add entries to the history, so Back may or may not leave the game.
  back: (phone) =>
    awayAndBack(phone, async () => {
      await phone.page.goBack();
      if (phone.page.url() === 'about:blank') await phone.page.goForward();
    }),
  leave: (phone) =>
    awayAndBack(phone, async () => {
      await phone.page.goto('about:blank');
      await phone.page.goBack();
    }),
  rotate({ page }) {
    const { width, height } = page.viewportSize()!;
    return page.setViewportSize({ width: height, height: width });
  },
};

sweep(OUTINGS, ({ seeds, rounds, stepsARound }) => {
  test.each(seeds)('monkey %d breaks nothing, and loses nothing', async (seed) => {
    const phone = await open({
      size: 'small',
      deviceScaleFactor: 1,
      isSilent: false,
      query: `seed=${seed}`,
      initScript: `Date.now = () => ${NOW};
      if (location.host) ${saveWith({}, { stages: { 1: FIRST_STAGE } })}`,
      beforeLoad: (page) => page.addInitScript({ path: join(__dirname, 'support/monkey.js') }),
    });
    const { page } = phone;
    // Listening keeps the real file picker shut.
    page.on('filechooser', () => undefined);

    let random = seed;
    const below = (limit: number) => {
      random = (Math.imul(random, 22695477) + 1) >>> 0;
      return Math.floor((random / 2 ** 32) * limit);
    };
    const steps: Step[] = [];
    let records = recordsIn(await stored(phone));
    function expectNoLoss(text: string | null) {
      const now = recordsIn(text);
      const lost = Object.entries(records).filter(([name, value]) => (now[name] ?? 0) < value);
      expect(lost).toEqual([]);
      records = now;
    }

    const moves = Object.entries(BROWSER_MOVES);
    try {
      for (let round = 0; round < rounds; round++) {
        const options = JSON.stringify({ seed: below(2 ** 32), steps: stepsARound, links: LINKS });
        const done = await page.evaluate<{ steps: Step[]; saves: string[] }>(
          `monkey.play(${options})`,
        );
        steps.push(...done.steps);
        done.saves.forEach(expectNoLoss);

        const { width, height } = page.viewportSize()!;
        steps.push({ screen: await phone.screen(), move: 'real touch' });
        await phone.tap({ x: below(width), y: below(height), holdMs: below(200) });

        const [move, make] = moves[round % moves.length]!;
        steps.push({ screen: await phone.screen(), move });
        await make(phone);
        expect([...new Set(phone.takeErrors())]).toEqual([]);
      }
      await page.evaluate('monkey.startRun()');
      expectNoLoss(await stored(phone));
    } catch (error) {
      const last = steps.slice(-STEPS_TO_REPORT).map((step) => Object.values(step).join(' '));
      throw new Error(`After ${steps.length} steps, ending:\n${last.join('\n')}\n\n${error}`, {
        cause: error,
      });
    }

    // A monkey that never got about would prove nothing.
    expect([...new Set(steps.map(({ screen }) => screen))]).toEqual(
      expect.arrayContaining(['title', 'play', 'pause', 'countdown', 'over', 'settings']),
    );
    expect(records['best score']).toBeGreaterThan(0);
  });
});
