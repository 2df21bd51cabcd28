// The campaign, links, the coach, resuming and the save file.

import { readFileSync } from 'node:fs';
import { stageOf } from '../../src/core/courses/campaign';
import { LevelCourse } from '../../src/core/courses/level-course';
import { MISSIONS } from '../../src/core/progress/missions';
import { seconds } from '../../src/core/rules/units';
import { NEWEST_RULESET as ruleset } from '../../src/core/rulesets/look-up';
import type { Press } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';
import { sweep } from '../support/sweep';
import { setHidden } from './support/devices';
import type { Phone } from './support/phone';
import {
  COUNTDOWN_FRAMES,
  picture,
  playByTouch,
  provenUntil,
  reload,
  runOut,
  SEED,
  sharedHash,
  textAppears,
  useGames,
} from './support/playing';
import { saveWith, stored } from './support/saves';

const open = useGames();

const playAtOnce = (phone: Phone, presses: readonly Press[]) => phone.play(presses);

const SHORT_RUN = provenUntil(seconds(8));

async function afterShortRun() {
  const phone = await open();
  await phone.tap();
  await phone.play(SHORT_RUN);
  return { phone, end: await runOut(phone) };
}

// Whole courses, for which real touches are slow.
sweep({ sample: playAtOnce, full: playByTouch }, (play) => {
  test('a stage is finished from the map, which then opens the next, and Roam', async () => {
    const phone = await open({ size: 'sideways' });
    const { level, proof } = stageOf(1);
    await phone.tapButton('Stages');
    await phone.page.getByRole('button', { name: /^Stage 2: .*locked/ }).waitFor();
    await phone.tapButton('Run');
    await play(phone, proof);
    const expected = new Run(new LevelCourse(level, undefined, ruleset.rules)).play(proof);
    expect(await runOut(phone)).toMatchObject({ score: expected.score, hero: { state: 'won' } });
    await phone.page.getByRole('img', { name: 'Finish: just won' }).waitFor();

    await reload(phone);
    await phone.tapButton('Stages');
    await phone.page.getByRole('button', { name: /^Stage 2: .*0 of 3 medals/ }).waitFor();
    await phone.page.getByRole('button', { name: /^Stage 1: .*[12] of 3 medals/ }).tap();
    await phone.tapButton('Roam');
    await phone.advanceFrames(30);
    expect(await phone.state()).toMatchObject({
      screen: 'play',
      course: 'stage',
      hero: { state: 'idle' },
    });
  });
});

test('a link opens in a fresh profile with the same score, and racing it stores nothing', async () => {
  const { phone: sender, end } = await afterShortRun();
  const hash = await sharedHash(sender);

  // As a chat app might hand it over.
  const receiver = await open({ query: `seed=99${hash.replace('=', '%3D')}).` });
  await receiver.page
    .getByRole('img', { name: `Score to beat ${end.score}`, exact: true })
    .waitFor();
  await receiver.tapButton('Watch');
  expect(await runOut(receiver)).toMatchObject({ score: end.score, tick: end.tick });
  await receiver.tapButton('Race it');
  await receiver.advanceFrames(COUNTDOWN_FRAMES);
  const racing = await receiver.advanceToTick(SHORT_RUN[0]![0] + 5);
  expect((racing.ghost as { y: number }).y).toBeLessThan(racing.hero.y);
  await runOut(receiver);
  expect(await receiver.text()).toContain(`Rival ${end.score} `);
  expect(await stored(receiver)).toBeNull();

  await receiver.page.evaluate((cut) => (location.hash = cut), hash.slice(0, -5));
  await textAppears(receiver, 'cut short');
});

test('a message that is signed and pasted onto the title is raced after one touch', async () => {
  const NAME = '<b>Mia</b> & co';
  const phone = await open({ context: { permissions: ['clipboard-read', 'clipboard-write'] } });
  const { page } = phone;
  await phone.tap();
  await runOut(phone);
  await phone.tapButton('Share');
  await textAppears(phone, 'Copied.');
  await page.getByRole('textbox', { name: 'Your name' }).pressSequentially(NAME);
  await phone.tapButton('Copy');
  await textAppears(phone, 'Copied.');
  await phone.tapButton('Back');
  await phone.tapButton('Menu');

  await page.keyboard.press('ControlOrMeta+V');
  await textAppears(phone, `Race ${NAME}!`);
  await phone.look();
  await phone.tap({ y: 20 });
  expect(await phone.state()).toMatchObject({ screen: 'countdown', purpose: 'link' });
});

test('the coach advises from its worker, and Practise goes back a few seconds', async () => {
  const { phone, end } = await afterShortRun();
  await phone.page.getByRole('status').getByText(/jump/i).waitFor();
  expect(phone.page.workers()).toHaveLength(1);
  await phone.tapButton('Practise');
  const practice = await phone.waitForState(({ screen }) => screen !== 'over');
  expect(practice).toMatchObject({ screen: 'countdown', purpose: 'practice', hearts: 3 });
  expect(practice.hero.x).toBeGreaterThan(0);
  expect(practice.hero.x).toBeLessThan(end.hero.x - 200);
});

test('a run that is closed in mid-jump resumes there, paused, and ends as it would have', async () => {
  const { end } = await afterShortRun();
  const phone = await open();
  await phone.tap();
  await phone.play(SHORT_RUN.slice(0, 1));
  const { tick, score, hero } = await phone.state();
  expect(hero.state).toBe('jump');
  await setHidden(phone, true);

  await phone.page.goto(phone.page.url().replace(`&seed=${SEED}`, ''));
  expect(await phone.waitForState(({ screen }) => screen === 'pause')).toMatchObject({
    tick,
    score,
    hero,
  });
  await phone.tapButton('Resume');
  await phone.advanceUntil(({ screen }) => screen === 'play');
  await phone.play(SHORT_RUN.slice(1));
  expect(await runOut(phone)).toMatchObject({ tick: end.tick, score: end.score });
  await reload(phone);
  expect((await phone.state()).screen).toBe('title');
});

test('a save goes out as a file and into another profile; a bad file changes nothing', async () => {
  const { phone: old, end } = await afterShortRun();
  await old.tapButton('Menu');
  await old.tapButton('Journal');
  await old.tapButton('Save');
  const [download] = await Promise.all([
    old.page.waitForEvent('download'),
    old.tapButton('Export save'),
  ]);
  const buffer = readFileSync(await download.path());

  const phone = await open();
  const give = (bytes: Buffer) =>
    phone.page
      .locator('[type=file]')
      .setInputFiles({ name: 'save.json', mimeType: 'application/json', buffer: bytes });
  await phone.tapButton('Journal');
  await phone.tapButton('Save');
  await give(buffer.subarray(0, -20));
  await textAppears(phone, 'cut short');
  expect(await stored(phone)).toBeNull();
  await give(buffer);
  await textAppears(phone, 'was imported');
  await reload(phone);
  expect(await phone.page.locator('.record').innerText()).toContain(String(end.score));
});

test('a look is worn once it is unlocked, and is remembered', async () => {
  const done = MISSIONS.slice(0, 3).map(({ id }) => id);
  const phone = await open({ initScript: saveWith({}, { missions: { done, progress: {} } }) });
  const before = await picture(phone);
  await phone.tapButton('Journal');
  await phone.tapButton('Looks');
  await phone.page.locator('.look.locked').first().tap({ force: true });
  expect(JSON.parse((await stored(phone))!).look).toBe('cream');
  await phone.tapButton('Ginger tabby');
  await reload(phone);
  await phone.page.waitForLoadState('networkidle');
  await phone.advanceFrames(1, Infinity);
  expect(await picture(phone)).not.toBe(before);
});
