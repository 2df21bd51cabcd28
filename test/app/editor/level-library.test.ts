// Making, keeping and trying levels, through the real session.

import { setImmediate as settled } from 'node:timers/promises';
import type { Sendable } from '../../../src/app/host/sharing';
import { verdictWords } from '../../../src/app/ui/verdict-words';
import { UNDO_STEPS } from '../../../src/core/editing/history';
import { NEW_SAVE } from '../../../src/core/progress/save';
import { TILE } from '../../../src/core/rules/units';
import { COUNTDOWN_FRAMES, fakeGame } from '../fakes';
import { atBlankLevel, atShelf, draftOf as draft } from './editing';

describe('drawing', () => {
  test('a stroke leaves no holes, is one step to undo, and is stored at once', async () => {
    const { game, doc, draw } = await atBlankLevel();
    const blank = doc.text;
    draw('Fish', [5, 4], [9, 4]);
    const drawn = doc.text;
    expect(drawn).toContain('.....ooooo...');
    expect((await atShelf(game.storage)).drafts()).toMatchObject([{ text: drawn }]);
    doc.undo();
    expect([doc.text, doc.canUndo]).toEqual([blank, false]);
    expect((await atShelf(game.storage)).drafts()).toMatchObject([{ text: blank }]);
    doc.redo();
    expect([doc.text, doc.canRedo]).toEqual([drawn, false]);
  });

  test('a drag carries one rat, and a cancelled stroke leaves nothing', async () => {
    const { doc, draw } = await atBlankLevel();
    draw('Rat', [5, 6], [9, 6]);
    expect(doc.area.rows.join('').match(/r/g)).toHaveLength(1);
    const { area } = doc;
    doc.drawTo({ column: 12, storey: 3 });
    doc.cancelStroke();
    doc.endStroke();
    expect(doc.area).toBe(area);
  });

  test('the history is bounded, and a new edit drops what was undone', async () => {
    const { doc, draw } = await atBlankLevel();
    for (let column = 0; column <= UNDO_STEPS; column++) draw('Fish', [column, 6]);
    while (doc.canUndo) doc.undo();
    expect(doc.area.rows.join('').match(/o/g)).toHaveLength(1);
    draw('Spikes', [5, 3]);
    expect(doc.canRedo).toBe(false);
  });

  test('touching a door goes in, and undoing the door comes out', async () => {
    const { doc, draw } = await atBlankLevel();
    draw('Door', [8, 5]);
    draw('Door', [8, 4]);
    expect(doc.area.name).toBe('room 1');
    doc.undo();
    expect([doc.areaIndex, doc.sketch.areas.length]).toEqual([0, 1]);
  });

  test('a mistake is placed, is told in the names of tools, and stops play', async () => {
    const { game, editor, draw } = await atBlankLevel();
    draw('Gap', [1, 2]);
    await settled();
    expect(editor.review).toMatchObject({ mistake: { cell: { area: 0, column: 1, row: 7 } } });
    editor.play();
    expect(game.text()).toMatch(/Hairball.* Start has nothing/);
    expect(editor.link(false)).toMatch(/^Start has nothing/);
    expect(game.screen()).toBe('editor');
  });

  test('a dead end is told in metres from the start, as the run counts them', async () => {
    const { editor, draw } = await atBlankLevel();
    draw('Start', [20, 3]);
    draw('Roof', [22, 15]);
    await settled();
    expect(verdictWords(editor.review).detail).toMatch(/too high\. No unhurt cat gets past 1 m\.$/);
  });

  test('touching the verdict of a prover that failed asks it again', async () => {
    const { editor } = await atBlankLevel();
    await settled();
    editor.review = 'failed';
    editor.followVerdict();
    await settled();
    expect(verdictWords(editor.review).word).toBe('Fair');
  });

  test('the Door tool says why it does nothing', async () => {
    const { doc, draw } = await atBlankLevel();
    // Without a start there is nothing to prove, which keeps this quick.
    draw('Eraser', [1, 3]);
    for (let column = 3; column < 20; column++) draw('Door', [column, 3]);
    expect(doc.help).toMatch(/No more/);
    draw('Door', [3, 3]);
    expect(doc.help).toMatch(/no doors/);
  });

  test('a level that was left by mistake still has its history, unless it has changed', async () => {
    const { game, draw, drafts, editorShown } = await atBlankLevel();
    draw('Fish', [5, 4]);
    game.session.goHome();
    await game.choose('Editor');
    await game.choose('Level 1');
    expect(editorShown().doc.canUndo).toBe(true);
    game.shell.back();
    const changed = draft(drafts()[0]!.id, 'Other');
    game.session.profile.update((save) => ({ ...save, drafts: [changed] }));
    await game.choose('Other');
    expect(editorShown().doc).toMatchObject({ text: changed.text, canUndo: false });
  });

  test('a dialog, the level and the list are each a screen, and Back climbs them', async () => {
    const { game } = await atBlankLevel();
    await game.choose('Details');
    expect(game.shell.top.isOverlay).toBe(true);
    for (const [index, words] of ['District', 'Undo', 'Your levels'].entries()) {
      expect([game.screen(), game.shell.depth]).toEqual(['editor', 3 - index]);
      expect(game.text()).toContain(words);
      game.session.escape();
    }
    expect(game.screen()).toBe('title');
  });

  test('closing a dialog does not begin the review again', async () => {
    const { game, draw } = await atBlankLevel();
    game.workers.review.mockClear();
    draw('Hint', [5, 4]);
    expect(game.text()).toContain('Its words');
    game.shell.back();
    expect(game.workers.review).not.toHaveBeenCalled();
  });
});

describe('a playtest', () => {
  const GAP_FOR_EACH_HEART = [14, 22, 30];

  test('from a spot begins on the floor before a gap, and returns to the same document', async () => {
    const { game, editor, editorShown, draw, drafts } = await atBlankLevel();
    draw('Gap', [20, 2], [21, 2]);
    draw('Play from a spot', [21, 9]);
    expect(game.session.current.run.state.hero).toMatchObject({ x: 19.5 * TILE, y: 8 * TILE });
    game.play([[2, 14]]);
    await settled();
    expect(game.buttons()).toContain('Edit');
    game.session.quit();
    await settled();
    expect(editorShown()).toBe(editor);
    expect(editor.review).toMatchObject({ judgement: { verdict: 'fair', isFinal: true } });
    expect(game.session.profile.save).toEqual({
      ...NEW_SAVE,
      drafts: [{ ...drafts()[0], run: null }],
    });
    game.shell.back();
    expect([game.shell.depth, game.text()]).toEqual([1, expect.stringContaining('Your levels')]);
  });

  test('a death past a checkpoint goes on from there', async () => {
    const { game, editor, draw } = await atBlankLevel();
    draw('Checkpoint', [10, 3]);
    for (const from of GAP_FOR_EACH_HEART) draw('Gap', [from, 2], [from + 2, 2]);
    editor.play();
    game.play([]);
    await settled();
    game.session.jumpDown(1);
    expect(game.session.current.run.state.hero.x).toBe(10.5 * TILE);
    game.session.pause();
    expect(game.buttons()).toContain('Edit');
  });

  test("the maker's run goes with the link for as long as it still finishes", async () => {
    const { game, editor, doc, draw } = await atBlankLevel();
    draw('Fish', [5, 3], [9, 3]);
    editor.play();
    game.play([]);
    await settled();
    game.session.quit();
    draw('Fish', [10, 3]);
    await settled();
    const { link } = editor.link(true) as Sendable;

    const friend = fakeGame();
    friend.session.openLink(link);
    await settled();
    expect(friend.text()).toMatch(/Fair.*Finished/);
    const sent = friend.text();
    await friend.choose('Race');
    expect(friend.session.current.setup.id).toMatchObject({ text: doc.text });
    friend.frames(COUNTDOWN_FRAMES);
    expect(sent).toContain(` ${friend.play([]).score} points`);
    await friend.choose('Back');
    expect(friend.storage.items.size).toBe(0);
    await friend.choose('Keep and edit');
    expect(friend.session.profile.save.drafts).toMatchObject([{ text: doc.text }]);

    for (const from of GAP_FOR_EACH_HEART) draw('Gap', [from, 2], [from + 2, 2]);
    await settled();
    expect((editor.link(true) as Sendable).link).toContain('#level=');
  });
});
