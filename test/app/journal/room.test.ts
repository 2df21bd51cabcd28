// The cat's room: its floor plan, and what it says of a save.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BAY, BAYS, MOST_STAGES, targetOf } from '../../../src/app/journal/floor-plan';
import { SAVE_KEY } from '../../../src/app/profile/save-store';
import { STAGE_COUNT } from '../../../src/core/courses/campaign';
import { overlaps } from '../../../src/core/physics/box';
import { ALL_FURNISHINGS, FURNISHINGS } from '../../../src/core/progress/furnishings';
import { NEW_SAVE, writeSave } from '../../../src/core/progress/save';
import { fakeGame, FakeStorage, onSeed } from '../fakes';

async function roomOf(text: string) {
  const storage = new FakeStorage();
  storage.write(SAVE_KEY, text);
  const game = fakeGame(onSeed(1), storage);
  game.session.open('journal');
  await new Promise(setImmediate);
  return game;
}

test('everything has one place, within the walls, where no other takes its touches', () => {
  const placed = BAYS.flatMap(({ furnishings }) => furnishings.map(([id]) => id));
  expect(placed.sort()).toEqual([...ALL_FURNISHINGS].sort());
  for (const { furnishings, collections } of BAYS) {
    const targets = [...furnishings.map((it) => [it[0], targetOf(it)] as const), ...collections];
    for (const [name, box] of targets) {
      const touching = targets.filter(([, other]) => overlaps(box, other)).map(([id]) => id);
      expect(touching).toEqual([name]);
      expect(box.x + box.width).toBeLessThanOrEqual(BAY.width);
      expect(box.y + box.height).toBeLessThanOrEqual(BAY.height);
    }
  }
});

test('the wall and the shelf have space for every stage', () => {
  expect(STAGE_COUNT).toBeLessThanOrEqual(MOST_STAGES);
});

test('each outline says how it is won, and each stage is listed close up', async () => {
  const game = await roomOf(writeSave(NEW_SAVE));
  for (const { name, requirement } of Object.values(FURNISHINGS))
    expect(game.buttons()).toContain(`${name}. ${requirement.text}: 0 of ${requirement.goal}`);
  await game.choose('Medals');
  expect(game.text().match(/: not won/g)).toHaveLength(3 * STAGE_COUNT);
  await game.choose('Back');
  await game.choose('Keepsakes');
  expect(game.text().match(/Finish it to open Roam/g)).toHaveLength(STAGE_COUNT);
});

test('a save of release 1 finds its room furnished, and is not changed by the visit', async () => {
  const [line] = readFileSync(join(__dirname, '../../golden/v1/saves.jsonl'), 'utf8').split('\n');
  const { text, save } = JSON.parse(line!);
  const game = await roomOf(text);
  expect(game.text()).toMatch(/Velvet cushion\. Won.*Supper bowl\. Won/);
  await game.choose('Missions');
  expect(game.text()).toContain(` ${save.missions.done.length} of `);
  expect(game.save()).toMatchObject(save);
});

test('a new thing that this release does not know is passed over', async () => {
  const game = await roomOf(writeSave({ ...NEW_SAVE, unseen: ['toString', 'piano'] }));
  expect(game.text()).not.toContain('New!');
  expect(game.save().unseen).toBeUndefined();
});
