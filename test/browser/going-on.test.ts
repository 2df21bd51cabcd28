// A waiting run is resumed or credited, and "again" means the right course.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLines, stageFiles } from '../../scripts/stages/stage-files';
import { seconds } from '../../src/core/rules/units';
import type { Phone } from './support/phone';
import {
  openPage,
  playByTouch,
  provenUntil,
  reload,
  resume,
  runOut,
  screenIs,
  SEED,
  textAppears,
  useGames,
} from './support/playing';
import { storedSave, storing } from './support/saves';

const open = useGames();

/** Closes the page in a run, and opens it again with no seed. */
async function reopen(phone: Phone, hash = '') {
  await phone.page.goto(phone.page.url().replace(`&seed=${SEED}`, '') + hash);
  await phone.state();
  await phone.advanceFrames(1);
}

async function inRun() {
  const phone = await open({ size: 'small' });
  await phone.tap();
  await phone.play(provenUntil(seconds(12)));
  return { phone, left: await phone.state() };
}

test('a waiting run that gives way to another is credited and announced', async () => {
  const { phone, left } = await inRun();
  await reopen(phone, '#run=abc');
  await screenIs(phone, 'bad-link');
  await phone.tapButton('Back');
  await phone.tapButton('Run');
  await phone.advanceToTick(30);
  await phone.tapButton('Pause');
  await textAppears(phone, `${left.score} points, ${left.metres} m`);
  expect(await storedSave(phone)).toMatchObject({
    figures: { runs: 1, metres: left.metres },
    interrupted: { ticks: 30 },
  });
});

test('a resumed run keeps its lessons, and after it Run again is a new course', async () => {
  const { phone } = await inRun();
  await reopen(phone);
  expect(await screenIs(phone, 'pause')).toMatchObject({ seed: SEED, day: null });
  await resume(phone);
  await runOut(phone);
  expect((await storedSave(phone)).learned).toEqual(expect.arrayContaining(['tap', 'hold']));

  await phone.tapButton('Same course');
  expect(await runOut(phone)).toMatchObject({ seed: SEED });
  await phone.tapButton('Run again');
  expect(await phone.state()).toMatchObject({ screen: 'play', seed: expect.any(Number) });
  expect((await phone.state()).seed).not.toBe(SEED);
});

test('a run of 57 minutes that goes on is still there after a reload', async () => {
  const save = readFileSync(join(__dirname, 'cases/paused-57min.save.json'), 'utf8');
  const phone = await open({ size: 'small', query: '', initScript: storing(save) });
  const { tick } = await screenIs(phone, 'pause');
  await resume(phone);
  await playByTouch(
    phone,
    [2, 6, 10].map((after) => [tick + after, tick + after + 2] as const),
  );
  await phone.tapButton('Pause');
  const left = await phone.state();
  await reload(phone);
  expect(await screenIs(phone, 'pause')).toMatchObject({ tick: left.tick, score: left.score });
});

test('a checkpoint is still offered after Practise', async () => {
  const phone = await open({ size: 'small' });
  await openPage(phone, 'Stages');
  await phone.tapButton('Run');
  await phone.play(readLines(stageFiles()[0]!).start.slice(0, -5));
  await runOut(phone);
  await phone.tapButton('Practise');
  await screenIs(phone, 'countdown');
  await runOut(phone);
  await phone.tapButton('Checkpoint');
  const { purpose, tick, hero } = await phone.state();
  expect([purpose, tick, hero.x > 500]).toEqual(['own', 0, true]);
});

test('a jump that is held through a pause and the countdown ends as it would have', async () => {
  const heights = [];
  for (const isPaused of [false, true]) {
    const phone = await open({ size: 'small' });
    await phone.tap();
    await phone.play(provenUntil(470));
    await phone.advanceToTick(478);
    await phone.touchDown();
    await phone.advanceToTick(481);
    if (isPaused) {
      await phone.tapButton('Pause', 1);
      await phone.touchUp();
      await phone.tapButton('Resume');
      await phone.touchDown();
      await phone.advanceUntil(({ screen }) => screen === 'play');
    }
    heights.push((await phone.advanceToTick(498)).hero.y);
  }
  expect(heights[1]).toBe(heights[0]);
});
