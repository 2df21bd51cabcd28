// A save with something in every field, for the golden fixtures.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LESSONS } from '../../src/core/courses/endless/pacing';
import { creditFeats } from '../../src/core/progress/credit';
import { featsOf } from '../../src/core/progress/feats';
import { LOOKS } from '../../src/core/progress/looks';
import { readSave, writeSave, type Save } from '../../src/core/progress/save';
import { withBest } from '../../src/core/progress/scores';
import type { Settings } from '../../src/core/progress/settings';
import type { Recording } from '../../src/core/replay/recording';

/** None is the default, so that a setting which is dropped shows. */
const SETTINGS: Settings = {
  musicPercent: 35,
  effectsPercent: 100,
  haptics: false,
  motion: 'reduced',
  highContrast: true,
  speedPercent: 85,
  autoHold: true,
  keys: { jump: ['KeyJ', 'Space'], left: ['KeyH'], right: ['KeyL'], pause: ['Backspace'] },
};

const FIRST_RELEASE = join(__dirname, '../../test/golden/v1/saves.jsonl');
const LATE_EVERY = 3;

function opened(text: string): Save {
  const save = readSave(text);
  if (typeof save === 'string') throw new Error(`The full save reads as ${save}.`);
  return save;
}

function afterRun(save: Save, run: Recording): Save {
  const { course, rules, assists } = run;
  const feats = featsOf(run);
  const isLate = course.kind === 'daily' && course.day % LATE_EVERY === 0;
  const credited = creditFeats(save, run, feats, 0, isLate).save;
  const { score, metres } = feats;
  return course.kind === 'endless'
    ? withBest(credited, rules, { score, metres, assists })
    : credited;
}

/** That of a player since the first release, who has earned the rest by these runs. */
export function fullSave(
  runs: readonly Recording[],
  levelTexts: readonly string[],
  deletedText: string,
): Save {
  const old = opened((JSON.parse(readFileSync(FIRST_RELEASE, 'utf8')) as { text: string }).text);
  const earned = runs.filter(({ course }) => course.kind !== 'level').reduce(afterRun, old);
  const drafts = levelTexts.map((text, id) => {
    const made = runs.find(({ course }) => course.kind === 'level' && course.text === text);
    if (!made) return { id, text, run: null };
    const { rules, presses, ticks, assists } = made;
    return { id, text, run: { rules, presses, ticks, assists } };
  });
  const steered = runs.find(({ turns }) => turns) as Recording;
  const daily = runs.find(({ course }) => course.kind === 'daily') as Recording;
  return opened(
    writeSave({
      ...earned,
      learned: LESSONS,
      teachingRuns: 2,
      met: ['rat', 'cable'],
      settings: SETTINGS,
      look: LOOKS[1],
      name: 'Zoë',
      unseen: [LOOKS[2]],
      interrupted: { ...steered, id: 1 },
      uncredited: [{ ...daily, id: 2, isLate: true }],
      counted: [[2, daily.ticks >> 1]],
      drafts,
      bin: [{ id: drafts.length, text: deletedText, run: null }],
    }),
  );
}
