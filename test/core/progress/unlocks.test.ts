// What earns each look.

import { LOOKS } from '../../../src/core/progress/looks';
import { MISSIONS } from '../../../src/core/progress/missions';
import { MEDALS, NEW_SAVE, type Save } from '../../../src/core/progress/save';
import { isUnlocked, REQUIREMENTS, unlockedLooks } from '../../../src/core/progress/unlocks';
import { PLAIN } from './runs';

function saveWith(missions: number, medals: number): Save {
  const stages = Array.from({ length: Math.ceil(medals / MEDALS.length) }, (_, index) => {
    const won = MEDALS.slice(0, medals - index * MEDALS.length);
    return [index + 1, { medals: won, score: 0, assists: PLAIN, keepsake: false }];
  });
  const done = MISSIONS.slice(0, missions).map(({ id }) => id);
  return { ...NEW_SAVE, stages: Object.fromEntries(stages), missions: { done, progress: {} } };
}

test('a new player has only the first look, and one who has done everything has them all', () => {
  expect(unlockedLooks(NEW_SAVE)).toEqual([LOOKS[0]]);
  expect(unlockedLooks(saveWith(MISSIONS.length, 60))).toEqual(LOOKS);
});

test.each(LOOKS.slice(1))('%s is unlocked by just what its text says', (look) => {
  const [, count, unit] = /(\d+) (missions|medals)/.exec(REQUIREMENTS[look]!.text)!;
  const having = (some: number) => (unit === 'missions' ? saveWith(some, 0) : saveWith(0, some));
  expect(isUnlocked(having(Number(count) - 1), look)).toBe(false);
  expect(isUnlocked(having(Number(count)), look)).toBe(true);
});

test('repeated and unknown missions do not count', () => {
  const { id } = MISSIONS[0]!;
  const missions = { done: [id, id, id, 'a', 'b', 'c'], progress: {} };
  expect(unlockedLooks({ ...NEW_SAVE, missions })).toEqual([LOOKS[0]]);
});
