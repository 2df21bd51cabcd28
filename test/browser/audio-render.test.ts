// Renders the sound offline through the real engine, and measures what ears would complain of.

import type { Browser, Page } from 'playwright-core';
import { EFFECT_NAMES } from '../../scripts/assets/sound-format';
import { clicksOf, loudnessOf, peakOf, SAMPLE_RATE } from '../../scripts/audio/meter';
import type { Take } from '../../scripts/audio/page';
import * as takes from '../../scripts/audio/studio';
import { DISTRICTS } from '../../src/core/level/districts';
import { sweep } from '../support/sweep';
import { launchChromium } from './support/chromium';
import { LEAN_FEATURES } from './support/use-phones';

jest.setTimeout(180_000);

/** In dBFS. The meter's own test shows that cutting off even a quiet note is louder. */
const CLICK = -58;
const SILENCE = -60;

let browser: Browser;
let studios: Page[];

/** Renders two takes side by side. */
function measure(first: Take, second: Take) {
  const figuresOf = async (take: Take, i: number) =>
    (await takes.record(studios[i]!, take)).figures;
  return Promise.all([figuresOf(first, 0), figuresOf(second, 1)]);
}

const noiseless = (take: Take): Take => ({ ...take, isNoiseless: true });

beforeAll(async () => {
  browser = await launchChromium([LEAN_FEATURES]);
  studios = [await takes.openStudio(browser), await takes.openStudio(browser)];
});

afterAll(() => browser.close());

test('the meter reads a known tone rightly, and hears it being cut off', () => {
  const tone = Float32Array.from({ length: SAMPLE_RATE }, (_, i) => {
    return 0.03 * Math.sin((2 * Math.PI * 1000 * i) / SAMPLE_RATE);
  });
  expect(peakOf([tone])).toBeCloseTo(-30.5, 1);
  expect(loudnessOf([tone, tone]).mean).toBeCloseTo(-30.5, 1);
  expect(peakOf(clicksOf([tone]))).toBeLessThan(CLICK);
  const crest = SAMPLE_RATE / 1000 / 4;
  expect(peakOf(clicksOf([tone.fill(0, SAMPLE_RATE / 2 + crest)]))).toBeGreaterThan(CLICK);
});

test('every effect is heard, about as loud as the others, and free of clicks', async () => {
  const [heard, clean] = await measure(takes.effectsTake(), noiseless(takes.effectsTake()));
  const faulty = EFFECT_NAMES.filter((name, i) => {
    const [least, most] = name === 'grazing' ? [-30, -22] : [-22, -12];
    const { loudest, peak } = heard[i]!;
    return !(loudest > least && loudest < most && peak < -3 && clean[i]!.click < CLICK);
  });
  expect(faulty).toEqual([]);
});

sweep({ sample: DISTRICTS.slice(0, 1), full: DISTRICTS }, (districts) => {
  test.each(districts)('%s is as loud as the other pieces, and loops cleanly', async (district) => {
    const [[bare], [full, seam, firstBar, firstBarAgain]] = await measure(
      takes.pieceTake(district, 1),
      noiseless(takes.pieceTake(district, takes.TOP_MULTIPLIER)),
    );
    expect(Math.abs(bare!.loudness - -18.3)).toBeLessThan(1);
    expect(bare!.loudness - bare!.onPhone).toBeLessThan(3.5);
    expect(full!.loudness - bare!.loudness).toBeGreaterThan(1);
    expect(full!.loudness - bare!.loudness).toBeLessThan(3);
    expect(full!.peak).toBeLessThan(-3);
    expect(full!.click).toBeLessThan(CLICK);
    expect(seam!.click).toBeLessThan(CLICK);
    expect(Math.abs(firstBarAgain!.loudness - firstBar!.loudness)).toBeLessThan(1.5);
  });
});

test('nothing clips in a pile-up, and pausing, moving on and stopping make no click', async () => {
  const [[pile], [journey, paused, resumed, stopped]] = await measure(
    takes.pileTake(),
    noiseless(takes.journeyTake()),
  );
  expect(pile!.loudness).toBeGreaterThan(-13);
  expect(pile!.peak).toBeLessThan(-0.5);
  expect(journey!.click).toBeLessThan(CLICK);
  expect(paused!.peak).toBeLessThan(SILENCE);
  expect(resumed!.loudness).toBeGreaterThan(-20);
  expect(stopped!.peak).toBeLessThan(SILENCE);
});
