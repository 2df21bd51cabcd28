// What fills the cat's room, and which reward is the nearest.

import { SET_PIECES } from '../../../src/core/content/set-pieces';
import { creditFeats, creditRun } from '../../../src/core/progress/credit';
import { featsOf } from '../../../src/core/progress/feats';
import {
  ALL_FURNISHINGS,
  FURNISHINGS,
  furnishingsOf,
} from '../../../src/core/progress/furnishings';
import { missionsUnder } from '../../../src/core/progress/mission-lists';
import { withDay } from '../../../src/core/progress/records';
import { furnishingReward, nearestReward, standingOf } from '../../../src/core/progress/rewards';
import { exportSave, importSave } from '../../../src/core/progress/save-file';
import { NEW_SAVE, type Save } from '../../../src/core/progress/save';
import { streakOf } from '../../../src/core/progress/streak';
import { seconds } from '../../../src/core/rules/units';
import { NEWEST_RULESET } from '../../../src/core/rulesets/look-up';
import { PLAIN, recorded, stage } from './runs';

// The crane, and then a chase that ends only beyond the finish.
jest.mock('../../../src/generated/stages', () => ({
  STAGE_SOURCES: [
    {
      number: 1,
      proof: [],
      text: `whisker level 2
medal 120
map
.....22222222222222222222.....555555555555
.@....................................f...
##########################################
`,
    },
  ],
}));

const TODAY = 21_000;
const NEWEST = NEWEST_RULESET.rules.id;
const RESULT = { ticks: null, score: 1, assists: PLAIN };

function afterMissions(count: number, save = NEW_SAVE): Save {
  const done = missionsUnder(NEWEST_RULESET).map(({ id }) => id);
  return { ...save, missions: { done: done.slice(0, count), progress: {} } };
}

function playedAgo(...daysAgo: number[]): Save {
  return daysAgo.reduce((save, ago) => withDay(save, NEWEST, TODAY - ago, RESULT), NEW_SAVE);
}

function playedFor(days: number): Save {
  return playedAgo(...Array(days).keys());
}

const FULL: Save = {
  ...afterMissions(Infinity, playedFor(30)),
  figures: { nights: 25, ...Object.fromEntries(SET_PIECES.map((name) => [name, 1])) },
};

describe('a furnishing', () => {
  const counted = ALL_FURNISHINGS.filter((id) => FURNISHINGS[id].requirement.kind !== 'setPiece');

  test.each(counted)('%s is won by just what its text says', (id) => {
    const { text } = FURNISHINGS[id].requirement;
    const count = Number(/\d+/.exec(text) ?? 1);
    const having = (some: number): Save =>
      text.includes('mission')
        ? afterMissions(some)
        : text.includes('daily')
          ? playedFor(some)
          : { ...NEW_SAVE, figures: { nights: some } };
    expect(furnishingsOf(having(count - 1))).not.toContain(id);
    expect(furnishingsOf(having(count))).toContain(id);
  });

  test('each set piece wins one of its own', () => {
    const won = SET_PIECES.flatMap((name) =>
      furnishingsOf({ ...NEW_SAVE, figures: { [name]: 1 } }),
    );
    expect(new Set(won).size).toBe(SET_PIECES.length);
  });

  test('all can be won under the newest rules, and go with an exported save', () => {
    expect(furnishingsOf(NEW_SAVE)).toEqual([]);
    expect(furnishingsOf(importSave(NEW_SAVE, exportSave(FULL)))).toEqual(ALL_FURNISHINGS);
  });
});

describe('a set piece', () => {
  const run = recorded(stage(1), [], { rules: NEWEST });

  test('counts once it is left or the run is finished in it, and is news once', () => {
    expect(featsOf({ ...run, ticks: seconds(1.5) }).setPieces).toEqual([]);
    const { save, news } = creditRun(NEW_SAVE, run);
    expect(news.furnishings).toEqual(expect.arrayContaining(['crane', 'bone']));
    const again = creditRun(save, run);
    expect(again.save.figures).toMatchObject({ crane: 2, chase: 2 });
    expect(again.news.furnishings).not.toContain('crane');
  });

  test('is not counted again for a copy of the run in another tab', () => {
    const feats = featsOf(run);
    const { save } = creditRun(NEW_SAVE, { ...run, ticks: feats.ticks - 1 });
    expect(save.figures.chase).toBeUndefined();
    const { figures } = creditFeats(save, run, feats, feats.ticks - 1).save;
    expect(figures).toMatchObject({ crane: 1, chase: 1 });
  });
});

describe('a streak', () => {
  test('can go on until a whole day has been missed', () => {
    const save = playedAgo(1, 2, 4, 5, 6);
    expect(streakOf(save, TODAY)).toEqual({ longest: 3, current: 2 });
    expect(streakOf(save, TODAY + 1)).toEqual({ longest: 3, current: 0 });
  });

  test('that breaks keeps what it won, and begins again towards the rest', () => {
    const save = playedAgo(0, 4, 5, 6);
    const standing = (id: 'fern' | 'portrait') => standingOf(furnishingReward(id), save, TODAY);
    expect(standing('fern').isWon).toBe(true);
    expect(standing('portrait')).toMatchObject({ isWon: false, steps: 1 });
  });
});

test('the nearest reward is the one that is the fewest runs away', () => {
  const nearest = (save: Save) => nearestReward(save, TODAY);
  expect(nearest(NEW_SAVE)).toMatchObject({ id: 'cushion', steps: 0 });
  expect(nearest(afterMissions(2))).toMatchObject({ id: 'ginger', steps: 2 });
  const inTurn = (missions: number) => {
    const save = { ...afterMissions(missions, FULL), figures: { ...FULL.figures, nights: 24 } };
    return nearestReward(save, TODAY, ALL_FURNISHINGS.map(furnishingReward))?.id;
  };
  // One more night is nearer than seven missions, but not than two.
  expect([inTurn(24), inTurn(29)]).toEqual(['train', 'tree']);
});
