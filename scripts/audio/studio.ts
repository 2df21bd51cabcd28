// Puts the engine in a blank page, and holds the takes that the report and the tests measure.

import { buildSync } from 'esbuild';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { DISTRICTS, type District } from '../../src/core/level/districts';
import { RULES } from '../../src/core/rules/rules';
import { PIECES } from '../../src/generated/music';
import { EFFECT_NAMES } from '../assets/sound-format';
import type { Cue, Recorder, Result, Take } from './page';

export const TOP_MULTIPLIER = RULES.score.topMultiplier;
/** Chromium's limiter fades in when it is new. */
const SETTLE_SECONDS = 0.5;
const EFFECT_SECONDS = 2.5;
const SEAM_SECONDS = 0.3;

export async function openStudio(browser: Browser): Promise<Page> {
  const entryPoints = [join(__dirname, 'page.ts')];
  const [bundle] = buildSync({ entryPoints, bundle: true, write: false }).outputFiles;
  const page = await browser.newPage();
  await page.addScriptTag({ content: bundle?.text });
  return page;
}

export function record(studio: Page, take: Take): Promise<Result> {
  return studio.evaluate((it) => (globalThis as unknown as Recorder).record(it), take);
}

/** Spans: the whole piece; the loop's seam; the loop's first bar; and that bar come round again. */
export function pieceTake(district: District, multiplier: number): Take {
  const { stepSeconds, stepsPerBar, loopBar, barCount } = PIECES[district];
  const bar = stepSeconds * stepsPerBar;
  const [start, seam] = [loopBar * bar, barCount * bar];
  return {
    seconds: seam + bar,
    cues: [{ at: 0, wishes: { tune: district, multiplier } }],
    spans: [
      [0, seam],
      [seam - SEAM_SECONDS, seam + SEAM_SECONDS],
      [start, start + bar],
      [seam, seam + bar],
    ],
  };
}

/** One span for each of EFFECT_NAMES. */
export function effectsTake(): Take {
  const cues = EFFECT_NAMES.map((effect, i) => ({
    at: SETTLE_SECONDS + i * EFFECT_SECONDS,
    effect,
  }));
  return {
    seconds: SETTLE_SECONDS + cues.length * EFFECT_SECONDS,
    cues,
    spans: cues.map(({ at }) => [at, at + EFFECT_SECONDS]),
  };
}

/** Every effect at once, five times a second, over every layer of every piece in turn. */
export function pileTake(): Take {
  const secondsEach = 5;
  const seconds = DISTRICTS.length * secondsEach;
  const cues = DISTRICTS.map((district, i): Cue => {
    return { at: i * secondsEach, wishes: { tune: district, multiplier: TOP_MULTIPLIER } };
  });
  for (let step = 0, at = SETTLE_SECONDS; at < seconds - SETTLE_SECONDS; at += 0.2, step++) {
    cues.push(...EFFECT_NAMES.map((effect) => ({ at, effect, step: step % 12 })));
  }
  return { seconds, cues, spans: [[0, seconds]] };
}

/** Spans: all of it; while paused; once resumed; and after the stop. */
export function journeyTake(): Take {
  return {
    seconds: 22,
    cues: [
      { at: 0, wishes: { tune: 'heights', multiplier: TOP_MULTIPLIER } },
      { at: 3.1, wishes: { isPlaying: false } },
      // Long enough for everything to have been unplugged.
      { at: 10.5, wishes: { isPlaying: true } },
      { at: 12.2, wishes: { tune: 'harbour' } },
      { at: 15.3, wishes: { multiplier: 1 } },
      { at: 16.4, wishes: { music: 40 } },
      { at: 17.7, wishes: { tune: undefined } },
    ],
    spans: [
      [0, 22],
      [7, 10.5],
      [10.6, 16],
      [21.3, 22],
    ],
  };
}
