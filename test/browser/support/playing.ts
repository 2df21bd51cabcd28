// Steps that many tests share, and the same run in Node to compare the page with.

import { join } from 'node:path';
import { EndlessCourse, provenLine } from '../../../src/core/courses/endless/endless-course';
import { PIXEL } from '../../../src/core/rules/units';
import type { UnderRules } from '../../../src/core/rulesets/ruleset';
import { RUNNING } from '../../../src/core/sim/input';
import { PressPlayer, type Press } from '../../../src/core/sim/presses';
import { Run } from '../../../src/core/sim/run';
import { HASTY_HZ, type GameState, Phone, type PhoneOptions } from './phone';
import { usePhones } from './use-phones';

export const SEED = 1;
const SEEDS_TO_TRY = 200;
/** A little more than each takes at 60 Hz. */
const GUARD_FRAMES = 23;
export const COUNTDOWN_FRAMES = 76;

/** Like `usePhones`, but each has loaded the game under ?debug, silent and on the manual clock. */
export function useGames(chromiumArgs?: string[]): (options?: PhoneOptions) => Promise<Phone> {
  const open = usePhones(chromiumArgs);
  return async ({ query = `seed=${SEED}`, ...options } = {}) => {
    const phone = await open({
      manualClock: true,
      isSilent: true,
      query: `debug&${query}`,
      ...options,
    });
    await untilLoaded(phone);
    return phone;
  };
}

async function untilLoaded(phone: Phone): Promise<void> {
  await phone.state();
  // The first frame only sets the game's clock.
  await phone.advanceFrames(1);
}

/** Another page with the same storage. It closes with the first, which is given its errors. */
export async function otherTab(first: Phone): Promise<Phone> {
  const context = first.page.context();
  const page = await context.newPage();
  page.on('pageerror', (error) => first.errors.push(error.stack || error.message));
  await page.addInitScript({ path: join(__dirname, 'frame-clock.js') });
  await page.addInitScript('delete window.AudioContext');
  await page.goto(first.page.url());
  const sharedServer = { port: 0, close: async () => {} };
  const tab = new Phone(page, await context.newCDPSession(page), sharedServer, true);
  await untilLoaded(tab);
  return tab;
}

export async function reload(phone: Phone): Promise<void> {
  await phone.page.reload();
  await untilLoaded(phone);
}

/** Touches nothing until the run ends, and then waits for the results to take input. */
export async function runOut(phone: Phone): Promise<GameState> {
  await phone.advanceUntil(({ screen }) => screen === 'over', { hz: HASTY_HZ, stride: 10 });
  await phone.advanceFrames(GUARD_FRAMES);
  return phone.state();
}

export async function playByTouch(
  phone: Phone,
  presses: Iterable<Press>,
  hz?: number,
): Promise<void> {
  for (const [down, up] of presses) {
    await phone.advanceToTick(down, hz);
    await phone.touchDown();
    await phone.advanceToTick(up, hz);
    await phone.touchUp();
  }
}

/** The proven presses that begin before a tick. */
export function provenUntil(tick: number, seed = SEED, under: UnderRules = {}): Press[] {
  const presses: Press[] = [];
  for (const press of provenLine(seed, under)) {
    if (press[0] >= tick) break;
    presses.push(press);
  }
  return presses;
}

/** The first seed for which `find` finds something, so that no test rests on the course's tuning. */
export function firstSeedWith<Found>(find: (seed: number) => Found | undefined) {
  for (let seed = 0; seed < SEEDS_TO_TRY; seed++) {
    const found = find(seed);
    if (found) return { seed, found };
  }
  throw new Error(`No seed below ${SEEDS_TO_TRY} satisfies ${find}`);
}

/** What the page's state must match at a tick, or at the run's end if that comes first. */
export function stateInNode(presses: Iterable<Press>, untilTick = Infinity, seed = SEED) {
  const run = new Run(new EndlessCourse(seed));
  const player = new PressPlayer(presses);
  while (run.state.tick < untilTick && run.state.outcome === 'running') {
    run.step(RUNNING[player.jumpAt(run.state.tick)]);
  }
  const { tick, score, metres, hits, hero } = run.state;
  const { state, airJumps } = hero;
  return {
    tick,
    score,
    metres,
    hits,
    hero: { x: hero.x / PIXEL, y: hero.y / PIXEL, state, airJumps },
  };
}

/** Advances to a tick, and checks that the page has taken its input for exactly these presses. */
export async function expectPresses(phone: Phone, presses: Press[], tick: number): Promise<void> {
  expect(await phone.advanceToTick(tick)).toMatchObject(stateInNode(presses, tick));
}

export function picture(phone: Phone): Promise<string> {
  return phone.page.evaluate(() => document.querySelector('canvas')!.toDataURL());
}

export async function textAppears({ page }: Phone, text: string | RegExp): Promise<void> {
  await page.getByText(text).first().waitFor();
}

export function screenIs(phone: Phone, wanted: string): Promise<GameState> {
  return phone.waitForState(({ screen }) => screen === wanted);
}

/** From the pause, through the countdown. */
export async function resume(phone: Phone): Promise<void> {
  await phone.tapButton('Resume');
  await phone.advanceUntil(({ screen }) => screen === 'play');
}

/** Presses Share or the like in a browser with no share sheet, and gives the message that is copied. */
export async function copiedBy({ page }: Phone, press: () => Promise<unknown>): Promise<string> {
  await page.evaluate(
    'void (navigator.clipboard.writeText = async (text) => (window.copied = text))',
  );
  await press();
  await page.getByText('Copied.').waitFor();
  return page.evaluate('copied');
}

export function hashIn(message: string): string {
  return message.slice(message.lastIndexOf('#'));
}

/** The fragment of the link to the run whose results are showing. */
export async function sharedHash(phone: Phone): Promise<string> {
  return hashIn(await copiedBy(phone, () => phone.tapButton('Share')));
}

/** From the title, whose own Run is still there while the page loads. */
export async function openPage(phone: Phone, label: 'Stages' | 'Daily' | 'Journal'): Promise<void> {
  await phone.tapButton(label);
  await screenIs(phone, label.toLowerCase());
}
