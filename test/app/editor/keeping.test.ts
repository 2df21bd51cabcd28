// Nothing that a maker has done goes by accident, and what Undo does is seen.

import { setImmediate as settled } from 'node:timers/promises';
import { SPARE_KEY } from '../../../src/app/host/host';
import { FakeStorage, type Game } from '../fakes';
import { atBlankLevel, atShelf } from './editing';

/** The level as a game that is started afresh opens it. */
async function afterReload({ storage }: Game, title = 'Level 1') {
  const shelf = await atShelf(storage);
  await shelf.game.choose(title);
  return shelf.editorShown().doc;
}

describe('what is precious', () => {
  test('is passed over by a drag of any tool, and a touch of the eraser says what it took', async () => {
    const { game, doc, draw } = await atBlankLevel();
    draw('Checkpoint', [4, 3]);
    draw('Door', [6, 3]);
    const walk = () => doc.area.rows[7]!.slice(0, 9);
    draw('Fish', [0, 3], [8, 3]);
    expect(walk()).toBe('o@oo+onoo');
    draw('Eraser', [1, 3], [8, 3]);
    expect(walk()).toBe('o@..+.n..');
    draw('Shrink', [6, 9]);
    expect(game.text()).toContain('The door stays');
    draw('Eraser', [6, 3]);
    expect(game.text()).toMatch(/Removed a door and its room\. Undo/);
    await game.choose('Undo');
    expect([walk(), doc.sketch.areas.length]).toEqual(['o@..+.n..', 2]);
  });

  test('a hint on the cat goes over it, and Cancel leaves no trace', async () => {
    const { game, doc, draw, type } = await atBlankLevel();
    draw('Hint', [1, 3]);
    type('Never mind');
    await game.choose('Cancel');
    expect(doc.canUndo).toBe(false);
    draw('Hint', [1, 3]);
    type('Off we go');
    await game.choose('Done');
    expect(doc.text).toMatch(/hint Off we go\n[^]*\n\.\?\.+\n\.@/);
  });
});

describe('Undo', () => {
  test('goes to the room that it changes, and marks the cells', async () => {
    const { game, doc, draw } = await atBlankLevel();
    draw('Door', [6, 3]);
    doc.enter(1);
    draw('Fish', [19, 5], [20, 5]);
    doc.enter(0);
    doc.undo();
    expect(doc.patch).toEqual({ area: 1, first: 19, end: 21, bottom: 5, top: 6 });
    expect([doc.areaIndex, doc.viewport.shows(doc.patch!)]).toEqual([1, true]);
    expect(game.text()).toContain('in room 1');
  });

  test('keeps the picture still as the map grows left and shrinks again', async () => {
    const { doc, draw } = await atBlankLevel();
    const catOnBoard = () =>
      doc.viewport.pointOf({ column: doc.area.rows[7]!.indexOf('@'), storey: 3 });
    const before = catOnBoard();
    draw('Fish', [-1, 4]);
    expect([doc.area.rows[7]!.indexOf('@'), catOnBoard()]).toEqual([3, before]);
    doc.undo();
    expect([doc.area.rows[7]!.indexOf('@'), catOnBoard()]).toEqual([1, before]);
  });

  test('and Redo outlast another level and a reload, and a typed title is one step', async () => {
    const { game, doc, draw } = await atBlankLevel();
    const blank = doc.text;
    for (const typed of ['U', 'Up', 'Up top']) doc.set('title', typed);
    draw('Fish', [5, 4]);
    const drawn = doc.text;
    doc.undo();
    game.shell.back();
    await game.choose('New level');
    draw('Rat', [5, 4]);
    const again = await afterReload(game, 'Up top');
    again.undo();
    expect([again.text, again.canUndo]).toEqual([blank, false]);
    again.redo();
    again.redo();
    expect(again.text).toBe(drawn);
  });

  test.each<[string, (notes: string) => string]>([
    ['cut short', (notes) => notes.slice(0, -9)],
    ['changed', (notes) => notes.replace(/"packed":"./, '"packed":"x')],
  ])('is all that is lost when its notes are %s', async (_, damage) => {
    const { game, doc, draw } = await atBlankLevel();
    draw('Fish', [5, 4]);
    game.storage.write(SPARE_KEY, damage(game.storage.read(SPARE_KEY)!));
    expect(await afterReload(game)).toMatchObject({ text: doc.text, canUndo: false });
  });

  test('gives up its room to the save', async () => {
    const storage = new FakeStorage();
    const { game, draw, editorShown } = await atShelf(storage);
    await game.choose('New level');
    draw('Fish', [5, 4]);
    const write = storage.write.bind(storage);
    storage.write = (key, text) => {
      if (key !== SPARE_KEY && storage.read(SPARE_KEY)) throw new Error('Full');
      write(key, text);
    };
    draw('Fish', [6, 4]);
    expect((await afterReload(game)).text).toBe(editorShown().doc.text);
    expect(game.notices()).toEqual([]);
  });
});

test("the maker's best run is kept, not the latest", async () => {
  const { game, editor, draw, drafts } = await atBlankLevel();
  draw('Fish', [8, 3], [14, 3]);
  const kept = [];
  for (const presses of [[[45, 65]], [], [[46, 66]]] as const) {
    editor.play();
    game.play(presses);
    game.session.quit();
    await settled();
    kept.push(drafts()[0]!.run!.presses.length);
  }
  expect(kept).toEqual([1, 0, 0]);
});

test('the list gives a verdict and a length, and duplicates and renames', async () => {
  const { game, draw, titles, type } = await atBlankLevel();
  draw('Roof', [2, 15]);
  game.shell.back();
  await settled();
  expect(game.text()).toMatch(/Level 1 Impossible 5 s/);
  await game.choose('Duplicate Level 1');
  await game.choose('Rename Level 1 (2)');
  type('Oops');
  await game.choose('Cancel');
  await game.choose('Rename Level 1 (2)');
  type('Tower');
  expect(titles()).toEqual(['Tower', 'Level 1']);
  await game.choose('Done');

  const later = await atShelf(game.storage);
  expect(later.game.text()).toMatch(/Tower Impossible 5 s.*Level 1 Impossible 5 s/);
  expect(later.game.workers.review).not.toHaveBeenCalled();
});
