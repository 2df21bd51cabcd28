// One level open in two tabs, which may hear of each other's changes late.

import { setImmediate as settled } from 'node:timers/promises';
import { DRAFT_ROOM } from '../../../src/core/progress/drafts';
import { atBlankLevel, atShelf, draftOf } from './editing';

async function twoTabs() {
  const a = await atBlankLevel();
  const b = await atShelf(a.game.storage);
  await b.game.choose('Level 1');
  async function hear({ game }: typeof b) {
    game.hearOtherTab();
    await settled();
  }
  function workInB() {
    b.draw('Fish', [5, 6]);
    b.editorShown().doc.set('title', 'Theirs');
    return b.drafts()[0]!;
  }
  async function deleteInB() {
    b.game.shell.back();
    await b.remove('Level 1');
  }
  async function finishInA() {
    a.game.play([]);
    await a.game.choose('Edit');
  }
  return { a, b, hear, workInB, deleteInB, finishInA };
}

test("a tab shows another's work, and cannot undo it", async () => {
  const { a, b, hear, workInB } = await twoTabs();
  a.draw('Fish', [9, 6]);
  await hear(b);
  const { text } = workInB();
  await hear(a);
  expect(a.doc).toMatchObject({ text, canUndo: false });
  expect(a.game.text()).toContain('Theirs');
  expect([a.titles(), a.game.notices()]).toEqual([['Theirs'], []]);
});

test("a playtest is of the other tab's work, even before word of it has come", async () => {
  const { a, workInB, finishInA } = await twoTabs();
  const theirs = workInB();
  await a.game.choose('Play');
  await finishInA();
  expect(a.doc.text).toBe(theirs.text);
  expect(a.drafts()).toEqual([{ ...theirs, run: expect.objectContaining({ presses: [] }) }]);
});

test.each([true, false])(
  'a level that changes during a playtest does not get its run (word comes: %s)',
  async (isHeard) => {
    const { a, hear, workInB, finishInA } = await twoTabs();
    await a.game.choose('Play');
    const theirs = workInB();
    if (isHeard) await hear(a);
    await finishInA();
    expect([a.drafts(), a.doc.text, a.editor.runTicks]).toEqual([[theirs], theirs.text, null]);
  },
);

test("an edit keeps the run that another tab's playtest stored", async () => {
  const { a, b, finishInA } = await twoTabs();
  await a.game.choose('Play');
  await finishInA();
  b.draw('Fish', [5, 6]);
  await settled();
  expect(b.drafts()).toHaveLength(1);
  expect(b.editorShown().runTicks).toBe(a.drafts()[0]!.run!.ticks);
});

test('a deleted level stays deleted through a playtest, and an edit brings it back', async () => {
  const { a, deleteInB, finishInA } = await twoTabs();
  await deleteInB();
  await a.game.choose('Play');
  await finishInA();
  expect([a.titles(), a.binned()]).toEqual([[], ['Level 1']]);
  expect(a.game.text()).toContain('Deleted in another tab');
  a.draw('Fish', [9, 6]);
  expect([a.drafts(), a.binned()]).toMatchObject([[{ text: a.doc.text }], []]);
  expect(a.game.text()).not.toContain('Deleted');
});

test('what was drawn before the deleting stays in the bin when an edit brings the level back', async () => {
  const { a, b, deleteInB } = await twoTabs();
  b.draw('Fish', [5, 6]);
  await deleteInB();
  a.draw('Fish', [9, 6]);
  expect([a.titles(), a.game.save().bin]).toEqual([['Level 1'], b.game.save().bin]);
});

test('if both change it, both forms are kept, and each tab goes on with its own', async () => {
  const { a, b, hear } = await twoTabs();
  b.draw('Fish', [5, 6]);
  const [theirs] = b.drafts();
  a.draw('Spikes', [9, 3]);
  await settled();
  expect(a.game.notices()).toEqual([expect.stringMatching(/Both are kept.*"Level 1 \(2\)"/)]);
  a.draw('Spikes', [10, 3]);
  await hear(b);
  expect(b.titles()).toEqual(['Level 1 (2)', 'Level 1']);
  expect(b.drafts()).toMatchObject([{ text: a.doc.text }, theirs]);
  expect(a.doc.text).toContain('.^^.');
  expect(b.editorShown().doc.text).toBe(theirs!.text);
});

test('edits that could not be stored at the time make one fork between them', async () => {
  const { a, hear, workInB } = await twoTabs();
  const { storage } = a.game;
  storage.isFull = true;
  for (const column of [9, 10, 11]) a.draw('Spikes', [column, 3]);
  await settled();
  storage.isFull = false;
  const theirs = workInB();
  await hear(a);
  expect(a.drafts()).toMatchObject([{ text: expect.stringContaining('.^^^.') }, theirs]);
  expect(a.doc.text).toBe(a.drafts()[0]!.text);
});

test('room is counted in the save as it is stored', async () => {
  const { a, b, deleteInB } = await twoTabs();
  const large = draftOf(1, 'Large', DRAFT_ROOM - 2000);
  b.game.session.profile.update((save) => ({ ...save, drafts: [...save.drafts, large] }));
  a.draw('Finish', [900, 3]);
  expect(a.game.text()).toContain('no room');
  a.game.shell.back();
  await deleteInB();
  await b.remove('Large');
  a.draw('Finish', [900, 3]);
  expect([a.titles(), a.doc.canUndo]).toEqual([['Level 1'], true]);
});
