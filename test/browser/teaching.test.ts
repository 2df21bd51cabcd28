// A first run teaches by a few words over the running game.

import { EndlessCourse } from '../../src/core/courses/endless/endless-course';
import { seconds } from '../../src/core/rules/units';
import type { Press } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';
import type { Phone } from './support/phone';
import { firstSeedWith, provenUntil, reload, runOut, useGames } from './support/playing';
import { stored } from './support/saves';

const open = useGames();

const OPENING_TICKS = seconds(22);

/** The safe line need not graze or jump in the air, but this course's opening does both. */
const { seed, found: line } = firstSeedWith((candidate) => {
  const presses = provenUntil(OPENING_TICKS, candidate);
  const run = new Run(new EndlessCourse(candidate));
  const events = new Set<string>();
  run.world.listener = (event) => run.state.tick < OPENING_TICKS && events.add(event);
  run.play(presses);
  return events.has('graze') && events.has('airJump') ? presses : undefined;
});

/** Starts a run, and gives the hints that it showed. Nothing may stop it on the way. */
async function hintsOf(phone: Phone, presses: Press[]): Promise<string[]> {
  const hints = await phone.page.evaluateHandle(() => {
    const seen = new Set<string>();
    const box = document.querySelector('.hint')!;
    const note = () => box.textContent && seen.add(box.textContent);
    new MutationObserver(note).observe(box, { childList: true, subtree: true });
    return seen;
  });
  await phone.tap();
  await phone.play(presses);
  await runOut(phone);
  return hints.evaluate((seen) => [...seen]);
}

test('a first run teaches tap, hold, graze and air jump, and none once learned', async () => {
  const phone = await open({ query: `seed=${seed}` });
  const lessons = [/tap to jump/i, /hold/i, /near miss/i, /in the air/i].map((words) =>
    expect.stringMatching(words),
  );
  // Seeing a lesson is not learning it.
  expect(await hintsOf(phone, [])).toContainEqual(lessons[0]);
  expect(await hintsOf(phone, line)).toEqual(lessons);
  const { learned } = JSON.parse((await stored(phone))!);
  expect(learned.sort()).toEqual(['airJump', 'graze', 'hold', 'tap']);
  await reload(phone);
  expect(await hintsOf(phone, line)).toEqual([]);
});
