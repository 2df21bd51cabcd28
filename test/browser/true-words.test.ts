// What the game says is true, and what it shows can be seen.

import { readLines, stageFiles } from '../../scripts/stages/stage-files';
import { advise } from '../../src/core/coach/advise';
import { dailyCourse, dailySeed } from '../../src/core/courses/daily';
import { provenLine } from '../../src/core/courses/endless/endless-course';
import { LevelCourse } from '../../src/core/courses/level-course';
import { stageOf } from '../../src/core/courses/campaign';
import { NEW_SAVE } from '../../src/core/progress/save';
import { exportSave } from '../../src/core/progress/save-file';
import type { Recording } from '../../src/core/replay/recording';
import { writeLink } from '../../src/core/replay/link';
import { writeLevelLink } from '../../src/core/replay/shared';
import { PIXEL } from '../../src/core/rules/units';
import type { Course } from '../../src/core/sim/course';
import type { Press } from '../../src/core/sim/presses';
import { Run } from '../../src/core/sim/run';
import { levelText } from '../core/level/level-text';
import { sweep } from '../support/sweep';
import { press } from './support/editing';
import { HASTY_HZ, type Phone, type PhoneOptions } from './support/phone';
import { reload, resume, runOut, screenIs, textAppears, useGames } from './support/playing';
import { saveWith, UNASSISTED } from './support/saves';

const open = useGames();

function recordingOn(
  course: Recording['course'],
  presses: readonly Press[],
  ticks: number,
): Recording {
  const played = presses
    .filter(([down]) => down < ticks)
    .map(([down, up]): Press => [down, Math.min(up, ticks)]);
  return { rules: 1, course, checkpoint: 0, presses: played, ticks, assists: UNASSISTED };
}

function openRun(
  id: Recording['course'],
  course: Course,
  presses: readonly Press[],
  initScript?: string,
) {
  const { tick } = new Run(course).play(presses);
  const query = `seed=1#${writeLink(recordingOn(id, presses, tick), '')}`;
  return open({ size: 'small', query, initScript });
}

async function begin(phone: Phone, button: string) {
  await press(phone, button);
  await phone.advanceUntil(({ screen }) => screen === 'play');
}

test('a finish beats a death with more points, and the link outlasts the race and a reload', async () => {
  const lines = readLines(stageFiles()[0]!);
  const phone = await openRun(
    { kind: 'stage', number: 1 },
    new LevelCourse(stageOf(1).level),
    lines.start,
  );
  await begin(phone, 'Race');
  await phone.play(lines.score.slice(0, -3));
  await runOut(phone);
  expect(await phone.text()).toMatch(/They win by finishing/);
  await reload(phone);
  await begin(phone, 'Watch');
  expect(await phone.state()).toMatchObject({ course: 'stage', purpose: 'link' });
});

test("a won daily's link gives the time to beat, and is not assisted by the viewer's speed", async () => {
  const day = 20_819;
  const presses: Press[] = [];
  const { tick } = new Run(dailyCourse(day)).play(provenLine(dailySeed(day)));
  for (const each of provenLine(dailySeed(day))) {
    if (each[0] >= tick) break;
    presses.push(each);
  }
  const slow = saveWith({ speedPercent: 70 });
  const phone = await openRun({ kind: 'daily', day }, dailyCourse(day), presses, slow);
  await phone.page.getByRole('img', { name: `Time to beat ${(tick / 60).toFixed(2)} s` }).waitFor();
  await begin(phone, 'Watch');
  await phone.advanceUntil(({ screen }) => screen === 'over', {
    hz: HASTY_HZ,
    stride: 60,
    maxFrames: tick,
  });
  expect(await phone.text()).toMatch(/^(?!.*Assisted).*Their run/);
});

test('the coach goes by the speed that was set at the death', async () => {
  const phone = await open({
    size: 'small',
    query: 'seed=72',
    initScript: saveWith({ speedPercent: 50 }),
  });
  await phone.tap();
  await phone.advanceToTick(10);
  await phone.tapButton('Pause');
  await press(phone, 'Settings');
  await phone.page.getByRole('slider', { name: /speed/i }).fill('100');
  await phone.page.keyboard.press('Escape');
  await resume(phone);
  await phone.play(LONG_MISTAKE);
  await runOut(phone);
  await textAppears(phone, 'Jump 70 ms later');
});

test('a hint that lies behind a checkpoint does not show on a restart there', async () => {
  const text = levelText(
    'hint Left behind',
    'map',
    `@.?${'.'.repeat(10)}+${'.'.repeat(30)}f`,
    `${'#'.repeat(24)}${'.'.repeat(4)}${'#'.repeat(17)}`,
  );
  const phone = await open({ size: 'small', query: `seed=1#${writeLevelLink(text, '')}` });
  await begin(phone, 'Play');
  await phone.advanceFrames(40);
  expect(await phone.text()).toContain('Left behind');
  await runOut(phone);
  await press(phone, 'Checkpoint');
  await phone.advanceUntil(({ tick }) => tick > 5);
  expect(await phone.text()).not.toContain('Left behind');
});

test('a bad paste keeps its text, a save may follow a line of words, and the merge is explained', async () => {
  const phone = await open({ size: 'small' });
  const field = phone.page.getByRole('textbox');
  for (const name of ['Journal', 'Save']) await press(phone, name);
  await textAppears(phone, 'Totals are not added up: the larger is kept');
  await press(phone, 'Code');
  await field.fill('run=oops');
  await press(phone, 'Open');
  await screenIs(phone, 'bad-link');
  await press(phone, 'Back');
  expect(await field.inputValue()).toBe('run=oops');
  await field.fill(`Here is my save:\n${exportSave(NEW_SAVE)}`);
  await press(phone, 'Open');
  await textAppears(phone, 'was imported');
});

/** On seed 72. The jump to mend comes two jumps before the death. */
// prettier-ignore
const LONG_MISTAKE: Press[] = [
  [258, 276], [342, 360], [446, 464], [528, 546], [632, 650], [719, 737], [816, 834], [843, 858],
  [960, 978], [1056, 1074], [1153, 1171], [1405, 1446], [1599, 1616], [1642, 1660], [1699, 1721],
  [1758, 1777],
];

sweep<PhoneOptions['size'][]>(
  { sample: ['upright'], full: ['upright', 'sideways', 'small'] },
  (sizes) => {
    test.each(sizes)(
      "%s, the coach's whole line is on the screen and under nothing",
      async (size) => {
        const phone = await open({ size, query: 'seed=72' });
        await phone.tap();
        await phone.play(LONG_MISTAKE);
        const { tick } = await runOut(phone);
        const { real, better, words } = advise(
          recordingOn({ kind: 'endless', seed: 72, metres: null }, LONG_MISTAKE, tick),
        )!;
        await textAppears(phone, words);
        await phone.advanceFrames(30, HASTY_HZ);

        const { view } = await phone.state();
        const fork = better.findIndex(({ y }, at) => y !== real[at]?.y);
        const shares = [...better.slice(fork), real[real.length - 1]!].map(({ x, y }) => ({
          x: (x / PIXEL - view.x) / view.width,
          y: (y / PIXEL - view.y) / view.height,
        }));
        const hidden = await phone.page.evaluate(
          (points) =>
            points.filter(({ x, y }) => {
              const top = document.elementFromPoint(x * innerWidth, y * innerHeight);
              return !top || top.closest('.panel, .advice p, button');
            }),
          shares,
        );
        expect([shares.length > 60, hidden]).toEqual([true, []]);
      },
    );
  },
);
