// Takes the manual's pictures from ordinary play of the production build.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { PNG } from 'pngjs';
import { DISTRICTS } from '../../src/core/level/districts';
import { seconds, TICKS_PER_SECOND } from '../../src/core/rules/units';
import { NEWEST_RULESET } from '../../src/core/rulesets/look-up';
import { launchChromium } from '../../test/browser/support/chromium';
import { FLAT_COLOURS } from '../assets/png';
import { animatedPng } from './animated-png';
import { shootEditor } from './editor-picture';
import { liveliest, survey } from './highlights';
import { Sitting, type Screen } from './sitting';

const FOLDER = join(__dirname, '../../docs/pictures');
const SEED = 12;
const QUERY = `seed=${SEED}&rules=${NEWEST_RULESET.rules.id}`;
/** Each shows a pixel of the game as two by two. */
const UPRIGHT = { width: 584, height: 1264 };
const SIDEWAYS = { width: 864, height: 416 };
const FILM = { setPiece: 'restaurant', ticks: seconds(3), fps: 30, mostBytes: 1_500_000 };
/** A still is taken in the middle of a stretch, so that it shows what was done and what is ahead. */
const STILL_TICKS = seconds(1);
const TITLE_TICKS = seconds(2);
const STRIP_GAP = 16;

const { presses, moments } = survey(SEED);

async function sit<Pictures>(
  browser: Browser,
  screen: Screen,
  take: (sitting: Sitting) => Promise<Pictures>,
): Promise<Pictures> {
  const sitting = await Sitting.open(browser, screen, QUERY);
  try {
    return await take(sitting);
  } finally {
    await sitting.close();
  }
}

/** The title, and each district's set piece in the order that the run meets them. */
async function takeStills(sitting: Sitting): Promise<PNG[]> {
  const starts = DISTRICTS.map((wanted) =>
    liveliest(moments, STILL_TICKS, ({ district, setPiece }) => district === wanted && !!setPiece),
  );
  await sitting.wait(TITLE_TICKS);
  const pictures = [await sitting.picture()];
  await sitting.start(presses);
  for (const start of starts.sort((a, b) => a - b)) {
    await sitting.playTo(start + STILL_TICKS / 2);
    pictures.push(await sitting.picture());
  }
  return pictures;
}

async function takeFilm(sitting: Sitting): Promise<PNG[]> {
  const start = liveliest(moments, FILM.ticks, ({ setPiece }) => setPiece === FILM.setPiece);
  await sitting.start(presses);
  const frames: PNG[] = [];
  for (let tick = start; tick < start + FILM.ticks; tick += TICKS_PER_SECOND / FILM.fps) {
    await sitting.playTo(tick);
    frames.push(await sitting.picture());
  }
  return frames;
}

/** Side by side, with clear gaps between them. */
function strip(pictures: readonly PNG[]): Buffer {
  const width = pictures.reduce((sum, picture) => sum + picture.width + STRIP_GAP, -STRIP_GAP);
  const sheet = new PNG({ width, height: Math.max(...pictures.map(({ height }) => height)) });
  let left = 0;
  for (const picture of pictures) {
    PNG.bitblt(picture, sheet, 0, 0, picture.width, picture.height, left, 0);
    left += picture.width + STRIP_GAP;
  }
  return PNG.sync.write(sheet, FLAT_COLOURS);
}

function save(name: string, bytes: Buffer): void {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, name), bytes);
  console.log(`docs/pictures/${name}: ${bytes.length} bytes`);
}

async function takePictures(browser: Browser): Promise<void> {
  save('districts.png', strip(await sit(browser, UPRIGHT, takeStills)));
  save('editor.png', strip([await shootEditor(browser)]));
  const film = animatedPng(await sit(browser, SIDEWAYS, takeFilm), FILM.fps);
  if (film.length > FILM.mostBytes) {
    throw new Error(`The animation takes ${film.length} bytes. Keep it to ${FILM.mostBytes}.`);
  }
  save('play.png', film);
}

async function main(): Promise<void> {
  const browser = await launchChromium();
  try {
    await takePictures(browser);
  } finally {
    await browser.close();
  }
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
