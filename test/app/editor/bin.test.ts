// Deleting a level and bringing it back, and what a save's file does with the bin.

import { withOwnTitle } from '../../../src/core/editing/titles';
import { LEVEL_LIMITS } from '../../../src/core/level/limits';
import { titleOf } from '../../../src/core/level/read-settings';
import { DRAFT_ROOM, type Draft } from '../../../src/core/progress/drafts';
import { withLevelInBin, withNewLevel } from '../../../src/core/progress/level-changes';
import { NEW_SAVE, readSave } from '../../../src/core/progress/save';
import { exportSave, importSave } from '../../../src/core/progress/save-file';
import { atShelf, draftOf, titlesOf } from './editing';

const [ONE, TWO, THREE] = [draftOf(1, 'One'), draftOf(2, 'Two'), draftOf(3, 'Three')];
const large = (id: number) => draftOf(id, `Large ${id}`, DRAFT_ROOM * 0.3);
const saveOf = (drafts: Draft[], bin: Draft[] = []) => ({ ...NEW_SAVE, drafts, bin });

async function shelfWith(...drafts: Draft[]) {
  const shelf = await atShelf();
  shelf.game.session.profile.update(() => saveOf(drafts));
  return shelf;
}

test('a deleted level comes back at once, and after a restart', async () => {
  const { game, remove, titles } = await shelfWith(ONE, TWO, THREE);
  await remove('Two');
  expect([titles(), game.shell.depth]).toEqual([['One', 'Three'], 1]);
  await game.choose('Undo');
  expect([game.save().drafts, game.save().bin]).toEqual([[TWO, ONE, THREE], []]);
  await remove('One');
  const later = await atShelf(game.storage);
  await later.game.choose('Restore One');
  expect([later.drafts(), later.binned()]).toEqual([[ONE, TWO, THREE], []]);
});

test('it takes neither the id nor the title of a level made since', async () => {
  const { game, remove, drafts, titles } = await shelfWith(ONE);
  await remove('One');
  const since = draftOf(ONE.id, 'One', 5);
  game.session.profile.update((save) => ({ ...save, drafts: [since] }));
  await game.choose('Restore One');
  expect(titles()).toEqual(['One (2)', 'One']);
  expect(drafts()).toMatchObject([{ id: 2 }, since]);
});

test('a title at its limit gives up its end for the number', () => {
  const { text } = draftOf(0, '🐈'.repeat(LEVEL_LIMITS.textLength));
  expect(titleOf(withOwnTitle(text, [text]))).toBe(
    `${'🐈'.repeat(LEVEL_LIMITS.textLength - 4)} (2)`,
  );
});

test('two tabs that both restore it make one level', async () => {
  const a = await shelfWith(ONE);
  await a.remove('One');
  const b = await atShelf(a.game.storage);
  for (const { game } of [a, b]) await game.choose('Restore One');
  expect(b.drafts()).toEqual([ONE]);
});

test('emptying the bin spares what another tab has put there since', async () => {
  const a = await shelfWith(ONE, TWO);
  await a.remove('One');
  await a.game.choose('Empty the bin');
  expect(a.game.text()).toContain('One level will be gone for good');
  await (await atShelf(a.game.storage)).remove('Two');
  await a.game.choose('Empty it');
  expect(a.binned()).toEqual(['Two']);
});

test('the bin has the room that the levels leave, and loses its oldest first', () => {
  const deleted = [1, 2, 3].reduce(withLevelInBin, saveOf([1, 2, 3].map(large)));
  expect(titlesOf(withNewLevel(deleted, ONE).bin)).toEqual(['Large 3', 'Large 2', 'Large 1']);
  expect(titlesOf(withNewLevel(deleted, large(4)).bin)).toEqual(['Large 3', 'Large 2']);
});

test.each([
  [0, 'will go to the bin', ['Full']],
  [1, 'gone for good', []],
])('with levels %i past their room, deleting says "%s"', async (excess, words, bin) => {
  const padding = DRAFT_ROOM + excess + 1 - JSON.stringify([draftOf(1, 'Full', 1)]).length;
  const { game, binned } = await shelfWith(draftOf(1, 'Full', padding));
  await game.choose('Delete Full');
  expect(game.text()).toContain(words);
  await game.choose('Delete');
  expect(binned()).toEqual(bin);
});

describe("a save's file", () => {
  test('leaves the bin behind', () => {
    expect(readSave(exportSave(saveOf([ONE], [TWO])))).toEqual(saveOf([ONE]));
  });

  test('does not undo a deletion, but brings a form that was not deleted', () => {
    const changed = draftOf(2, 'Two', 5);
    const joined = importSave(saveOf([], [TWO, ONE]), exportSave(saveOf([ONE, changed])));
    expect(joined).toEqual(saveOf([changed], [ONE, TWO]));
  });

  test('loses none of its levels to the room that it needs', () => {
    const file = exportSave(saveOf([large(1), large(4)]));
    const joined = importSave(saveOf([], [3, 2, 1].map(large)), file);
    expect(titlesOf([...joined.drafts, ...joined.bin])).toEqual(['Large 4', 'Large 1', 'Large 3']);
    expect(importSave(joined, file)).toEqual(joined);
    expect(() => importSave(saveOf([large(2), large(3)], [large(1)]), file)).toThrow(/no room/);
  });
});
