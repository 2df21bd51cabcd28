// The level editor by real touches, and by mouse and keys.

import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { LevelCourse } from '../../src/core/courses/level-course';
import { cellOf, type Site } from '../../src/core/editing/brushes';
import { LEVEL_LIMITS } from '../../src/core/level/limits';
import { readLevel } from '../../src/core/level/read-level';
import { readSketch } from '../../src/core/level/read-sketch';
import { symbolAt } from '../../src/core/level/sketch';
import { proveLevel } from '../../src/core/prover/prove';
import { writeLevelLink } from '../../src/core/replay/shared';
import { TILE_PIXELS } from '../../src/core/rules/units';
import { levelText } from '../core/level/level-text';
import { WWW } from './support/build';
import { boardOf, drafts, press, verdictIs } from './support/editing';
import type { Phone, PhoneOptions } from './support/phone';
import { COUNTDOWN_FRAMES, playByTouch, reload, runOut, useGames } from './support/playing';

const open = useGames();

async function atBlankLevel(options?: PhoneOptions) {
  const phone = await open(options);
  await press(phone, 'Editor');
  await press(phone, 'New level');
  await verdictIs(phone, /Fair No tight jumps/);
  return { phone, board: await boardOf(phone) };
}

async function textOf(phone: Phone) {
  return (await drafts(phone))[0]!.text;
}

async function symbolsAt(phone: Phone, ...sites: Site[]) {
  const [area] = readSketch(await textOf(phone)).areas;
  return sites.map((site) => symbolAt(area, cellOf(area, site))).join('');
}

/** In a profile of its own, on a server of its own. */
async function openLink(link: string, options?: PhoneOptions) {
  return open({ ...options, query: `seed=1${link.slice(link.indexOf('#'))}` });
}

test('a level is drawn, turns from impossible to fair, and is finished in a fresh profile', async () => {
  const { phone, board } = await atBlankLevel();
  await board.touch({ column: 5, storey: 15 });
  await verdictIs(phone, /Impossible This wall is \d+ tiles too high/);
  await press(phone, 'Eraser');
  await board.stroke({ column: 5, storey: 15 }, { column: 5, storey: 4 });
  await verdictIs(phone, /Fair Tightest jump: \d+ ms/);
  await press(phone, 'Gap');
  await board.stroke({ column: 10, storey: 2 }, { column: 12, storey: 2 });
  await press(phone, 'Details');
  await phone.page.getByLabel('Title').fill('<img src=x> up');
  await press(phone, 'The Harbour');
  await press(phone, '2');
  await press(phone, 'Done');
  await verdictIs(phone, /Fair Tightest jump/);
  const verdict = await phone.page.locator('.ruling').innerText();
  await press(phone, 'Share');
  const link = await phone.page.getByRole('textbox', { name: 'Link' }).inputValue();

  const text = await textOf(phone);
  const course = new LevelCourse(readLevel(text));
  expect(course.level).toMatchObject({ title: '<img src=x> up', district: 'harbour', tiers: [2] });
  const friend = await openLink(link, { size: 'sideways' });
  await verdictIs(friend, new RegExp(verdict));
  expect(await friend.text()).toContain('<img src=x> up');
  await press(friend, 'Play');
  await friend.advanceUntil(({ screen }) => screen === 'play', { maxFrames: COUNTDOWN_FRAMES });
  await playByTouch(friend, proveLevel(course).presses);
  expect(await runOut(friend)).toMatchObject({
    hits: 0,
    district: 'harbour',
    hero: { state: 'won' },
  });
  await press(friend, 'Back');
  await press(friend, 'Keep and edit');
  await friend.page.getByRole('application').waitFor();
  expect(await textOf(friend)).toBe(text);
});

test('two fingers move and zoom without drawing, and a playtest returns to the same view', async () => {
  const { phone, board } = await atBlankLevel({ size: 'sideways' });
  const blank = await textOf(phone);
  const { viewport, onScreen } = board;
  const line = (from: number, to: number): [{ x: number; y: number }, { x: number; y: number }] => [
    onScreen({ x: from, y: 200 }),
    onScreen({ x: to, y: 200 }),
  ];
  await phone.look();
  // The first finger has begun to draw by the time that the second lands.
  await phone.touchDown(onScreen({ x: 440, y: 150 }));
  await phone.touchMove(onScreen({ x: 400, y: 200 }));
  await phone.touchDown({ ...onScreen({ x: 500, y: 200 }), finger: 1 });
  await phone.touchUp(1);
  await phone.touchMove(onScreen({ x: 300, y: 100 }));
  await phone.touchUp();
  await board.dragFingers(line(400, 200), line(500, 400));
  viewport.zoom(2, { x: 450, y: 200 });
  viewport.slide(-150, 0);
  await press(phone, 'Move');
  await board.dragFingers(line(400, 100));
  viewport.slide(-300, 0);
  expect(await textOf(phone)).toBe(blank);

  const site = viewport.siteAt({ x: 300, y: 100 });
  await press(phone, 'Fish');
  await board.touch(site);
  expect(await symbolsAt(phone, site)).toBe('o');
  await verdictIs(phone, /Fair/);
  await press(phone, 'Play from a spot');
  const view = await board.picture();
  await board.touch(site);
  expect(await phone.state()).toMatchObject({
    screen: 'play',
    hero: { x: (site.column + 0.5) * TILE_PIXELS },
  });
  await runOut(phone);
  await press(phone, 'Edit');
  await expect(board.settlesOn(view)).resolves.toBe(true);
  await press(phone, 'Back');
  expect(await phone.text()).toContain('Your levels');
});

test('a mouse and keys draw, zoom and undo, and the draft outlasts a reload and a file', async () => {
  const phone = await open({ size: 'desktop' });
  const { page } = phone;
  const click = async (name: string) => {
    await phone.look();
    await page.getByRole('button', { name, exact: true }).click();
  };
  // By what they hold, since Parcel names the first scripts after the project's folder.
  const hasFetchedEditor = async () => {
    const urls = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    return urls
      .filter((url) => url.endsWith('.js'))
      .some((url) => readFileSync(join(WWW, basename(url)), 'utf8').includes('Copy a stage'));
  };
  expect(await hasFetchedEditor()).toBe(false);
  await click('Editor');
  await click('New level');
  expect(await hasFetchedEditor()).toBe(true);
  const { viewport, onScreen, at } = await boardOf(phone);

  const pointer = onScreen({ x: 200, y: 600 });
  await phone.look();
  await page.mouse.move(pointer.x, pointer.y);
  await page.mouse.wheel(0, -400);
  viewport.zoom(2, { x: 200, y: 600 });
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(pointer.x - 96, pointer.y - 48, { steps: 2 });
  await page.mouse.up({ button: 'right' });
  viewport.slide(-96, -48);

  await click('Spikes');
  await page.mouse.move(at(12, 3).x, at(12, 3).y);
  await page.mouse.down();
  await page.mouse.move(at(14, 3).x, at(14, 3).y, { steps: 2 });
  await page.mouse.up();
  const row = [11, 12, 13, 14, 15].map((column) => ({ column, storey: 3 }));
  expect(await symbolsAt(phone, ...row)).toBe('.^^^.');
  await page.keyboard.press('Control+z');
  expect(await symbolsAt(phone, ...row)).toBe('.....');
  await page.keyboard.press('Control+Shift+z');

  await click('Hint');
  await page.getByRole('application').press('ArrowLeft');
  await page.keyboard.press('Enter');
  await page.keyboard.type('Up a paw!');
  await page.keyboard.press('Enter');
  await verdictIs(phone, /Fair Tightest/);
  expect(await page.locator(':focus').getAttribute('role')).toBe('application');
  const text = await textOf(phone);
  expect(text).toMatch(/\nhint Up a paw!\n[^]*\.\^\^\^\./);

  await reload(phone);
  await click('Editor');
  await click('Level 1');
  await click('Share');
  const [download] = await Promise.all([page.waitForEvent('download'), click('Save file')]);
  expect(download.suggestedFilename()).toBe('level-1.level');
  expect(readFileSync(await download.path(), 'utf8')).toBe(text);

  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await page.locator('[type=file]').setInputFiles(await download.path());
  await page.getByRole('application').waitFor();
  expect((await drafts(phone)).map((draft) => draft.text)).toEqual([
    text.replace('Level 1', 'Level 1 (2)'),
    text,
  ]);
});

test('one thumb stamps, repeats and travels, and a half-typed title and Undo outlast a reload', async () => {
  const { phone } = await atBlankLevel({ size: 'small', deviceScaleFactor: 1 });
  const { page } = phone;
  await press(phone, 'Stamps');
  await press(phone, 'With toys');
  await press(phone, 'Slack wire 5 s');
  const stamped = await textOf(phone);
  await press(phone, 'Repeat');
  expect((await textOf(phone)).match(/_+/g)).toHaveLength(2 * stamped.match(/_+/g)!.length);

  const slider = page.getByRole('slider');
  const middle = async () => Number(await slider.getAttribute('aria-valuenow'));
  const [strip, before] = [(await slider.boundingBox())!, await middle()];
  await phone.tap({ x: strip.x + 1, y: strip.y + strip.height / 2 });
  expect(await middle()).toBeLessThan(before / 2);

  await press(phone, 'Details');
  await page.getByLabel('Title').fill('Wires');
  await reload(phone);
  await press(phone, 'Editor');
  await press(phone, 'Wires');
  await press(phone, 'Undo', 2);
  expect(await textOf(phone)).toBe(stamped);
});

test('a Tiled map opens in the editor, and is judged', async () => {
  const phone = await open({ size: 'small' });
  await press(phone, 'Editor');
  await phone.page
    .locator('[type=file]')
    .setInputFiles(join(__dirname, '../../assets/tiled/starter.tmx'));
  await phone.page.getByRole('application').waitFor();
  await verdictIs(phone, /Fair/);
});

test('the largest level opens, plays and is drawn on while the prover is still busy', async () => {
  const { columns, rows } = LEVEL_LIMITS;
  const sky = Array<string>(rows - 2).fill('.'.repeat(columns - 2) + '#');
  const hint = '<script>alert(1)</script>';
  const text = levelText(
    `hint ${hint}`,
    'map',
    ...sky,
    `${'.@?'.padEnd(columns - 2, '.')}#f`,
    '#'.repeat(columns),
  );
  const phone = await openLink(writeLevelLink(text, 'x'));
  await press(phone, 'Play');
  await phone.advanceFrames(COUNTDOWN_FRAMES + 30);
  expect(await phone.text()).toContain(hint);
  await phone.page.keyboard.press('Escape');
  await press(phone, 'Back');
  await press(phone, 'Keep and edit');
  await phone.page.getByRole('application').waitFor();
  const site = { column: 6, storey: 2 };
  await (await boardOf(phone)).touch(site);
  expect(await symbolsAt(phone, site)).toBe('#');
  expect(await phone.page.locator('.verdict').innerText()).toMatch(/Checking|Blocked/);
});
